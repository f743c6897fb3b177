package game

import (
	"slices"
	"time"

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

// Round is one puzzle of a night.
type Round struct {
	Number int
	State  RoundState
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
	// Told is the last act up to which refused moves have been reported, and Anchor the last act
	// before a co-op board was posted anew.
	Told, Anchor int
}

// Revealed reports whether the puzzle is no secret any more.
func (r Round) Revealed() bool { return r.State != Undealt && r.State != Ready }

// Takes reports whether something that was sent at a time is in time, however late it arrives.
func (r Round) Takes(at time.Time) bool { return r.Revealed() && at.Before(r.EndsAt) }

// Stop brings a running round's end forward.
func (r *Round) Stop(at time.Time) {
	if r.Takes(at) {
		r.EndsAt = at
	}
}

// Hint returns the digit that a race's nth hint gives away, counted from 0.
func (r Round) Hint(n int) variant.Candidate {
	cells := slices.Collect(r.Hard.All())
	c := cells[min(n, len(cells)-1)]
	return variant.Candidate{Cell: c, Digit: r.Solution[c]}
}
