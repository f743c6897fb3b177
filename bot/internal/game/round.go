package game

import (
	"slices"
	"time"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// RoundState is how far a round has got.
type RoundState string

// The states of a round, in order.
const (
	Undealt RoundState = "undealt" // it has no puzzle yet, or one that is not prepared
	Ready   RoundState = "ready"
	Opening RoundState = "opening" // its puzzle is being posted
	Live    RoundState = "live"
	Closed  RoundState = "closed"
)

// RoundID names a round and its puzzle within a night, wherever in the programme it is moved.
type RoundID string

// Wish is what the bot deals for a round. It is zero if the host brought the puzzle.
type Wish struct {
	Difficulty solver.Difficulty
	Kind
	// FromQueue asks for the next puzzle of the library's queue. The rest then holds only if that is empty.
	FromQueue bool
}

// Exhibit is what a host gave for a puzzle that the bot cannot draw or solve.
type Exhibit struct {
	// Link and Picture, a file's name, are shown in place of a board.
	Link, Picture string
	// Question tells the players what to answer, in the host's words.
	Question string
	// Key is the answer, where that is no grid. It is a secret, and is stored as KeyOf writes it.
	Key string
}

// Round is one puzzle of a night.
type Round struct {
	Number int
	ID     RoundID
	Mode   *Mode
	// Length is the planned one, which extending the round does not change.
	Length time.Duration
	Wish   Wish
	Exhibit
	// Split is set when the round opens. It is 0 in those from before points were comparable, which
	// score as they did. Any other is scored by its SplitAmong the whole programme.
	Split int
	State RoundState
	// Puzzle is what the players see. In a quiz that is a position on the way to the solution.
	// It is nil until the round is dealt.
	Puzzle   *variant.Puzzle
	Solution variant.Grid
	// Hard are the cells that are hardest to get: a race's hints, or the one that a quiz asks for.
	Hard variant.Cells
	// KeyRows are the two rows, counted from 1, that serve as a short answer.
	KeyRows variant.Digits
	// DueAt is when it should start. It is zero until the round before has closed.
	DueAt, StartsAt, EndsAt time.Time
	// Seen is when a process last saw it run, and Outage the time for which none did.
	Seen   time.Time
	Outage Outage
	// Told is the last act up to which refused moves have been reported, and Anchor the last act
	// before a co-op board was posted anew.
	Told, Anchor int
}

// Revealed reports whether the puzzle is no secret any more.
func (r Round) Revealed() bool { return r.State != Undealt && r.State != Ready }

// Drawn reports whether Puzzle is what the players see, and not a blank that stands for an exhibit.
func (r Round) Drawn() bool { return r.Puzzle != nil && r.Link == "" && r.Picture == "" }

// OnPage reports whether the round can be played on the web board.
func (r Round) OnPage() bool { return r.Drawn() && r.Key == "" }

// OnBoard reports whether the round can be played by filling in its grid.
func (r Round) OnBoard() bool {
	return r.OnPage() && (r.Mode.Shared || r.Mode.TakesGrids)
}

// Secret reports whether it must not be known yet who is right.
func (r Round) Secret(now time.Time) bool { return r.Mode.Sealed && r.Takes(now) }

// SplitAmong returns how many rounds of a programme share one round's points. Short rounds, of which their mode's format
// has several, are together worth one of the others.
func (r Round) SplitAmong(programme []Round) int {
	alike := 0
	for _, other := range programme {
		if other.Mode == r.Mode {
			alike++
		}
	}
	return min(alike, r.Mode.Format.Rounds)
}

// Takes reports whether something that was sent at a time is in time, however late it arrives.
func (r Round) Takes(at time.Time) bool { return r.Revealed() && at.Before(r.EndsAt) }

// GoLive gives a round its full length once it is posted, unless it was stopped meanwhile: the web board shows it sooner.
func (r *Round) GoLive(now time.Time) {
	wasStopped := r.EndsAt.Before(r.StartsAt.Add(r.Length))
	r.State, r.Seen = Live, now
	if !wasStopped {
		r.EndsAt = now.Add(r.Length)
	}
}

// Stop brings a running round's end forward.
func (r *Round) Stop(at time.Time) {
	if r.Takes(at) {
		r.EndsAt, r.Seen = at, at
	}
}

// Hint returns the digit of the nth of the hardest cells, counted from 0.
func (r Round) Hint(n int) variant.Candidate {
	cells := slices.Collect(r.Hard.All())
	c := cells[min(n, len(cells)-1)]
	return variant.Candidate{Cell: c, Digit: r.Solution[c]}
}
