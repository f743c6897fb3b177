package locale

import "example.com/sudokubot/solver/technique"

// What goes with a solved or stuck board.
const (
	AboutLogicOption Phrase = "solve.logic"
	SolveButton      Phrase = "solve.button"
	DeeperButton     Phrase = "solve.deeper"
	AboutSolve       Phrase = "solve.about"
	RevealButton     Phrase = "solve.reveal"
	FoundBySearch    Phrase = "solve.by-search"
	HasNoSolution    Phrase = "solve.no-solution"
	HasManyAnswers   Phrase = "solve.many"
)

// LevelChoice labels a level of logic in a list.
func LevelChoice(level technique.Level) Phrase { return Phrase("solve.level." + level.String()) }

// CountStopped says that the count of some puzzles' solutions ended at its limit.
func (v Voice) CountStopped(puzzles, limit int) string {
	return v.Say("solve.count-stopped", Vars{"N": puzzles, "Limit": limit})
}
