package game

import (
	"context"
	"time"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// modes lists the modes, in the order in which they are offered.
var modes = []*Mode{Race, Coop, Quiz}

// ModeName is how a mode is stored, and named in commands, buttons and the catalogue.
type ModeName string

// Mode is one way to play a round. It holds all that tells it from the other ways.
type Mode struct {
	Name   ModeName
	Format Format
	// Form is where answers are typed. A mode without one is answered on a keypad.
	Form *Form
	// TakesGrids is set if an answer is a solved grid, which may also come as a link or a picture.
	TakesGrids bool
	// Shared is set if all players fill one board, and may type their moves into the chat.
	Shared bool
	// Sealed is set if nobody learns who is right until the round closes, which it does with the reason.
	Sealed bool

	// Answer judges what a player sent, and returns what to tell them.
	Answer func(e *Entry, answer string) (string, error)
	// Hint charges for a hint, and returns what to tell the player. It is nil if there are no hints.
	Hint func(*Entry) (string, error)
	// Show says what everyone sees of a round. clock tells when the round ends.
	Show func(say locale.Voice, r Round, acts []Act, clock string) Display

	// prepare chooses the cells that the round is about, given the order in which logic fills them.
	prepare func(ctx context.Context, r Round, path []placing) (Round, error)
	scoring
}

// Format is how a night goes unless its host says otherwise.
type Format struct {
	Rounds        int
	Length, Pause time.Duration
	Difficulty    solver.Difficulty
}

// Form names the button that opens a form, and the form's one field.
type Form struct{ Button, Field locale.Phrase }

// Display is a round's board, and the lines below it.
type Display struct {
	Position variant.Position
	Focus    variant.Cells
	Lines    []string
}

// Modes lists the modes.
func Modes() []*Mode { return modes }

// Mode returns the mode of this name, or nil if there is none.
func (name ModeName) Mode() *Mode {
	for _, m := range modes {
		if m.Name == name {
			return m
		}
	}
	return nil
}

// LiveStandings reports whether a round has standings of its own while it runs.
func (m *Mode) LiveStandings() bool { return !m.Shared && !m.Sealed }
