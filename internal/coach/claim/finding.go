package claim

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Finding is what there is to say of a claim about candidates, in any kind of puzzle.
type Finding struct {
	logic.Goal
	Outcome Outcome
	// Wording, if set, is how the player put a claim that comes down to the Goal.
	Wording string
	// Wrong is the first candidate about which the claim is not true.
	Wrong variant.Candidate
	// Restored is set if a candidate that the player has struck was put back, to show why it goes.
	Restored bool
	// Steps outline the reason. Without any, a claim that holds is Evident on the board, or known by search.
	Steps     []Outline
	Evident   bool
	Witnesses map[variant.Candidate]logic.Witness
}

// Outline is a step's technique, and the digit that it places, if any.
type Outline struct {
	Technique technique.ID
	Place     variant.Candidate
}
