package game

import (
	"time"

	"example.com/sudokubot/solver/variant"
)

// Player is the id of someone who takes part in a night.
type Player string

// Outcome is what came of an act.
type Outcome string

// The outcomes. All but the first three are co-op moves that did not count, and cost nothing.
const (
	Right   Outcome = "right"
	Wrong   Outcome = "wrong"
	Hinted  Outcome = "hint"
	Taken   Outcome = "taken"    // the cell was filled already
	NoDigit Outcome = "no-digit" // it was not a digit for a cell
	TooLate Outcome = "late"
)

// Act is one thing that a player did in a round: an answer, a move or a hint. Scores and the co-op
// board are worked out from these alone.
type Act struct {
	// Sequence orders a night's acts as they were stored.
	Sequence int
	Round    int
	Player   Player
	Team     Team
	// Request is the id of what was sent, and At when it was sent.
	Request string
	At      time.Time
	Outcome Outcome
	// Move is a co-op move, a quiz answer, or the digit of a race's hint.
	Move variant.Candidate
	// Fingerprint tells a race's wrong answers apart, so that a repeat costs nothing more.
	Fingerprint string
	// Typed is set on a move from a posted message, which has no private reply.
	Typed bool
}
