package solver

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/pencil"
)

// SortMarks is for pencil marks whose meaning nobody has stated, such as those in a screenshot.
// They stay Marks if their pattern is clearly that of lists of candidates, and else become Notes,
// which remove nothing and are never a mistake. Package notation does this as it reads.
//
// The unread cells are those that have marks, but too unclear to be in the position.
func SortMarks(p grid.Position, unread ...grid.Cell) grid.Position { return pencil.Sort(p, unread...) }
