package notation

import (
	"strings"

	"example.com/sudokubot/solver/grid"
)

// This file holds what the readers of apps' saved games have in common.

// document returns the current line with those after it, up to the one on which ends reports true.
// The lines stay unread. more is how many there are after the first.
func (r *reader) document(ends func(line string) bool) (text string, more int) {
	line := string(r.raw())
	var all strings.Builder
	for ; all.Len() < maxLine; more++ {
		all.WriteString(line + "\n")
		if ends(line) {
			break
		}
		var ok bool
		line, ok = r.peek(more)
		if !ok {
			break
		}
	}
	r.lookedAt = r.number + more
	return all.String(), more
}

// A savedCell is a cell that names its own place, counted from 0.
type savedCell struct {
	row, column, digit int
	given              bool
	marks              grid.Digits
}

func readSavedCells(cells []savedCell) (got reading) {
	for _, cell := range cells {
		if side := max(cell.row+1, cell.column+1); side > 9 {
			return refusal(&Error{Cause: Size, Count: widest(cells)})
		}
		if min(cell.row, cell.column, cell.digit) < 0 || cell.digit > 9 {
			return refusal(&Error{Cause: DamagedFile})
		}
		switch c := grid.CellAt(cell.row, cell.column); {
		case cell.digit == 0:
			got.Marks[c] = cell.marks
		case cell.given:
			got.Givens[c] = grid.Digit(cell.digit)
		default:
			got.Entries[c] = grid.Digit(cell.digit)
		}
	}
	if side := widest(cells); side == 4 || side == 6 {
		return refusal(&Error{Cause: Size, Count: side})
	}
	return got
}

func widest(cells []savedCell) (side int) {
	for _, cell := range cells {
		side = max(side, cell.row+1, cell.column+1)
	}
	return side
}
