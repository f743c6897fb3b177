package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// OnRemovals adds to the reason for a single which of the player's own removals it rests on, if
// any. The player gave start, and b is the board before the step.
func (w Words) OnRemovals(reason string, start grid.Position, b *grid.Board, s technique.Step) string {
	var groups []string
	for d, cells := range ownRemovals(start, b, s) {
		if !cells.Empty() {
			groups = append(groups, w.say("step.from", vars{"Digits": grid.Digit(d), "Cells": w.voice.Cells(cells)}))
		}
	}
	if len(groups) == 0 {
		return reason
	}
	return reason + " " + w.say("marks.rests-on", vars{"Groups": strings.Join(groups, "; ")})
}

// ownRemovals returns, by digit, the cells from which a single needs it gone, where only the
// player's marks have removed it.
func ownRemovals(start grid.Position, b *grid.Board, s technique.Step) (removed [10]grid.Cells) {
	if !start.HasMarks() || s.Family() != technique.SingleFamily {
		return removed
	}
	byDigits := grid.Position{Givens: b.Grid()}.Board()
	for c, needed := range s.Needs(b) {
		if start.Marks[c] != 0 {
			for d := range (needed & byDigits.Candidates(grid.Cell(c)) &^ start.Marks[c]).All() {
				removed[d] = removed[d].With(grid.Cell(c))
			}
		}
	}
	return removed
}

// RemovedSoFar lists what earlier hints have removed, if anything. A long list is left to the picture.
func (w Words) RemovedSoFar(removed []variant.Candidate) string {
	const mostNamed = 30
	if len(removed) == 0 || len(removed) > mostNamed {
		return ""
	}
	return w.say("seek.removed", vars{"Groups": w.removals(removed)})
}

// removals names together the digits that leave the same cells.
func (w Words) removals(removed []variant.Candidate) string {
	var lost [variant.MaxSize + 1]variant.Cells
	for _, c := range removed {
		lost[c.Digit] = lost[c.Digit].With(c.Cell)
	}
	var groups []string
	for d, cells := range lost {
		if cells.Empty() || slices.Index(lost[:], cells) < d {
			continue
		}
		var digits variant.Digits
		for other := range lost {
			if lost[other] == cells {
				digits |= variant.Digit(other).Set()
			}
		}
		groups = append(groups, w.say("step.from", vars{"Digits": w.everyDigit(digits), "Cells": w.everyCell(cells)}))
	}
	return strings.Join(groups, "; ")
}
