package variants

import (
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// WhereToLook returns cells that hold a step's pattern, and do not single out the cell that it fills.
func WhereToLook(p variant.Position, step logic.Step) variant.Cells {
	cells := step.Cells
	for _, clue := range step.Clues {
		cells = cells.Or(variant.CellsOf(clue.Cells...))
	}
	for _, link := range step.Chain {
		cells = cells.With(link.Cell)
	}
	if step.Classic != nil {
		for _, part := range step.Classic.Parts {
			cells = cells.Or(variant.SetOf(part.Cells))
		}
		for _, house := range step.Classic.Houses {
			cells = cells.Or(variant.SetOf(house.Cells()))
		}
	}
	switch {
	case cells.Len() > 1:
		return cells
	case step.Places():
		return p.Row(step.Place.Cell.Row())
	}
	return p.Row(step.Remove[0].Cell.Row())
}
