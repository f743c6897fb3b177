package play

import (
	"context"
	"errors"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Table is a board that one player has open: a game, a round or a drill. It is not safe for
// concurrent use. A request that is repeated takes effect once.
type Table interface {
	// Setting is what stays the same while the board is open, but for the fog that Look has seen lift.
	Setting() Setting
	// Look returns the board as it is now. It asks the database only after a change, or if told to.
	Look(ctx context.Context, afresh bool) (View, error)
	// Take stores a turn, and returns what there is to say about it, if anything.
	Take(ctx context.Context, request string, turn game.Turn) (string, error)
	// Hint returns the stages of a hint, and charges for it.
	Hint(ctx context.Context, request string) (coach.Help, error)
	// Check looks for mistakes.
	Check(ctx context.Context) (coach.Help, error)
	// Pick answers a drill, and GiveUp ends it with its answer.
	Pick(ctx context.Context, request string, pick scene.Candidate) (coach.Help, error)
	GiveUp(ctx context.Context, request string) (coach.Help, error)
	// Point shows the player's selection to those who share the board.
	Point(cells variant.Cells)
	// Clock takes the page's own count of the time at the board. The next turn stores it, or else KeepClock.
	Clock(played time.Duration)
	KeepClock(ctx context.Context) error
	// Another starts a game or a drill like this one.
	Another(ctx context.Context, request string) (store.BoardID, error)
	Close()
}

// Format is how a table is played.
type Format string

// The formats.
const (
	Alone    Format = "alone"
	Against  Format = "race"
	Together Format = "coop"
	Quiz     Format = "quiz"
	Drill    Format = "drill"
	Lobby    Format = "lobby" // a night without a board to play on
)

// Setting describes a table. It holds nothing of the solution.
type Setting struct {
	Format Format
	// Round is the number of a night's round, or 0.
	Round int
	// Heading, Usual and Notice are in our words. Title and Author are the setter's own, and Rules may be.
	Heading, Usual, Notice string
	Title, Author, Rules   string
	// Elsewhere is a link to SudokuPad, if that shows something that Scene lacks.
	Elsewhere string
	Scene     scene.Scene
	// ToFill is what the progress in a round is a share of.
	ToFill  int
	Repeats game.Repeats
	// Zero is set if 0 can be entered, and Pauses if the clock counts only the time at the board.
	Zero, Pauses bool
	// Distinct are the cages, diagonals and extra regions, in which no digit repeats.
	Distinct [][]scene.Cell
	// HintCost and CheckCost say what these cost. They are empty for what costs no points, and
	// in a round for what it does not offer.
	HintCost, CheckCost string
	// Question is that of a drill or a quiz.
	Question string
}

// View is a table at one moment.
type View struct {
	// Log holds the player's own turns, and Shared the digits of a board that several fill, or a quiz's answer.
	Log    []game.Turn
	Shared variant.Grid
	Hints  int
	// HintPaid is set if a hint, which would otherwise cost something, is free on this board.
	HintPaid bool
	// Ends is zero where there is no time limit, and Stopped while the clock runs.
	Started, Ends, Stopped time.Time
	// Played is the time on a clock that pauses.
	Played time.Duration
	// Covered are the cells under fog.
	Covered variant.Cells
	// Result says how it ended. Solved is set if that is worth sharing, and Mosaic then tells
	// the story without a digit.
	Result, Mosaic string
	Solved         bool
	// Note goes with the Result, but is not shared. Wait says what will happen at Until.
	Note, Wait string
	Until      time.Time
	// Team names the player's own.
	Team string
	// Players are the first few of a round, and this one. Teams are those with a shared board each.
	Players, Teams []Player
	Standings      *Standings
	// Next is set if the table is out of date. It is the board to open in its place.
	Next store.BoardID
	// Pointers are the selections that have changed since the last look.
	Pointers []Pointer
}

// Player is how someone is doing in a round.
type Player struct {
	// Key tells players apart, without saying who they are outside the round.
	Key, Name string
	Me        bool
	// Progress counts the cells that they have filled. Time is set once they have finished a race.
	Progress int
	Time     time.Duration
}

// Pointer is another player's selection.
type Pointer struct {
	Key, Name string
	Cells     variant.Cells
}

// Open returns the table of a pass. changed is called, from any goroutine, when there is something
// new to look at. It must not wait.
func (s *Service) Open(ctx context.Context, pass store.Pass, changed func()) (t Table, err error) {
	at := seat{service: s, pass: pass, say: locale.For(pass.Language), changed: changed}
	switch {
	case pass.Board.Kind == store.OfGame:
		t, err = openGame(ctx, at)
	case pass.Board.Kind == store.OfRound:
		t, err = openRound(ctx, at)
	case pass.Board.Kind == store.OfDrill && s.Drills != nil:
		t, err = openDrill(ctx, at)
	default:
		err = game.Refusal(locale.Outdated)
	}
	return t, goneIfMissing(err)
}

func goneIfMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return game.Refusal(locale.GameGone)
	}
	return err
}

// seat is what all tables have. It refuses whatever a table does not offer.
type seat struct {
	service *Service
	pass    store.Pass
	say     locale.Voice
	changed func()
	setting Setting
}

var errNotOffered = game.Refusal(locale.Outdated)

func (s *seat) actor(request string) store.Actor { return s.pass.Actor(request, s.service.Now()) }

// payer asks for help at some point of a game. Its request is named after that point: with an id
// that the page chooses, a new hint could pass for the repeat of one that is paid.
func (s *seat) payer(point int) store.Actor { return s.actor("help/" + strconv.Itoa(point)) }

func (s *seat) Setting() Setting { return s.setting }

func (*seat) Take(context.Context, string, game.Turn) (string, error) { return "", errNotOffered }

func (*seat) Hint(context.Context, string) (coach.Help, error) { return coach.Help{}, errNotOffered }

func (*seat) Check(context.Context) (coach.Help, error) { return coach.Help{}, errNotOffered }

func (*seat) Pick(context.Context, string, scene.Candidate) (coach.Help, error) {
	return coach.Help{}, errNotOffered
}

func (*seat) GiveUp(context.Context, string) (coach.Help, error) { return coach.Help{}, errNotOffered }

func (*seat) Point(variant.Cells) {}

func (*seat) Clock(time.Duration) {}

func (*seat) KeepClock(context.Context) error { return nil }

func (*seat) Another(context.Context, string) (store.BoardID, error) {
	return store.BoardID{}, errNotOffered
}

func (*seat) Close() {}
