package locale

import (
	"strings"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

// The command /check.
const (
	AboutCheck  Phrase = "check.about"
	CheckButton Phrase = "check.button"
	WhereButton Phrase = "check.where"
	MendButton  Phrase = "check.mend"
)

// CheckSummary says whether there are mistakes, but not where.
func (v Voice) CheckSummary(c *solver.Checked) string {
	switch n := c.Mistakes().Len(); {
	case n > 0 && c.Inferred:
		return v.Say("check.some-inferred", nil)
	case n > 0:
		return v.Say("check.some", Vars{"N": n})
	case c.Status == solver.Clash:
		return v.Clashes(c.Clashes)
	case c.Solutions == solver.None:
		return v.Say("check.hopeless", nil)
	case c.Status == solver.Solved:
		return v.Say("solve.complete", nil)
	case c.Solutions == solver.Many:
		return v.Say("check.none-of-many", nil)
	}
	return v.Say("check.none", Vars{"N": c.Board.Open().Len()})
}

// Mistakes says where the mistakes are, but not what is right there.
func (v Voice) Mistakes(c *solver.Checked) string {
	var lines []string
	add := func(key string, cells grid.Cells) {
		if !cells.Empty() {
			lines = append(lines, v.Say(key, Vars{"N": cells.Len(), "Cells": v.Cells(cells)}))
		}
	}
	if c.Inferred {
		add("check.probably-wrong", c.Wrong)
	} else {
		add("check.wrong", c.Wrong)
	}
	add("check.struck", c.Struck)
	if c.Inferred {
		lines = append(lines, v.Say("check.inference", nil))
		add("check.suspects", c.Suspects)
	}
	return strings.Join(lines, "\n")
}
