package locale

import (
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

// The command /rate.
const (
	AboutRate   Phrase = "rate.about"
	ExactButton Phrase = "rate.exact-button"
)

// Difficulty names a band of ratings.
func (v Voice) Difficulty(d solver.Difficulty) string {
	return v.Say("rate.difficulty."+string(d), nil)
}

// Rung names a technique as the rating scale means it.
func (v Voice) Rung(id technique.ID) string {
	switch id {
	case "direct-pointing", "direct-claiming", "direct-hidden-pair", "direct-hidden-triple",
		"unique-loop", technique.BUG, "aligned-pair-exclusion", "aligned-triple-exclusion":
		return v.Say("rate.rung."+string(id), nil)
	}
	return v.Technique(id)
}
