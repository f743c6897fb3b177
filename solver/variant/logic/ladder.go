package logic

import (
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

type rung struct {
	difficulty solver.Difficulty
	find       func() *found
}

func (c *climb) rungs(technique.Level, solver.Difficulty) []rung {
	return []rung{{solver.Easy, c.fullHouse}, {solver.Easy, c.hiddenSingle}, {solver.Easy, c.nakedSingle}}
}
