package locale

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// What goes with a solved or stuck board.
const (
	AboutLogicOption Phrase = "solve.logic"
	SolveButton      Phrase = "solve.button"
	DeeperButton     Phrase = "solve.deeper"
	AboutSolve       Phrase = "solve.about"
	RevealButton     Phrase = "solve.reveal"
	FoundBySearch    Phrase = "solve.by-search"
	NeedsItsMarks    Phrase = "solve.needs-marks"
	HasNoSolution    Phrase = "solve.no-solution"
)

// LevelChoice labels a level of logic in a list.
func LevelChoice(level technique.Level) Phrase { return Phrase("solve.level." + level.String()) }

// HasManyAnswers says that a puzzle has several solutions.
func (v Voice) HasManyAnswers(p *variant.Puzzle) string {
	return v.Say("solve.many", nil) + " " + v.WhatIsMissing(p)
}

// WhatIsMissing asks after the likeliest reason why a puzzle has several solutions.
func (v Voice) WhatIsMissing(p *variant.Puzzle) string {
	if len(p.Rules) > 0 {
		return v.Say("solve.clue-missing", nil)
	}
	return v.Say("solve.given-missing", nil)
}

// CountStopped says that the count of some puzzles' solutions ended at its limit.
func (v Voice) CountStopped(puzzles, limit int) string {
	return v.Say("solve.count-stopped", Vars{"N": puzzles, "Limit": limit})
}
