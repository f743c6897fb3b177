package game

import (
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Mosaic tells how a solved board came about, without a digit. It has a square for each box: green
// if all went right at once, yellow if a digit was corrected, and blue if one followed a hint.
func (b Board) Mosaic() string {
	var corrected, helped variant.Cells
	solution, afterHint := b.Position().Entries, false
	for _, t := range b.Log {
		for _, m := range t {
			switch {
			case m.Action == Hint:
				afterHint = true
			case m.Action != Enter || solution[m.Cell] == 0:
			case m.Digit() != solution[m.Cell]:
				corrected = corrected.With(m.Cell)
			case afterHint:
				helped, afterHint = helped.With(m.Cell), false
			}
		}
	}
	if b.Puzzle.Rows != b.Puzzle.Columns {
		return ""
	}
	var squares strings.Builder
	for i, box := range b.Puzzle.Boxes() {
		if i > 0 && box.First().Column() == 0 {
			squares.WriteString("\n")
		}
		switch {
		case !box.And(helped).Empty():
			squares.WriteString("🟦")
		case !box.And(corrected).Empty():
			squares.WriteString("🟨")
		default:
			squares.WriteString("🟩")
		}
	}
	return squares.String()
}
