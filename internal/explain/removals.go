package explain

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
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

// OnRemovalsUntold is OnRemovals for a run of singles, and names no digit.
func (w Words) OnRemovalsUntold(reason string, start grid.Position, b grid.Board, steps ...technique.Step) string {
	for _, s := range steps {
		if ownRemovals(start, &b, s) != [10]grid.Cells{} {
			return reason + "\n" + w.say("marks.rests-on-untold", nil)
		}
		s.Apply(&b)
	}
	return reason
}

// WhySingleIn is WhySingle for the next step in a player's position, whose marks it may rest on.
func (w Words) WhySingleIn(p grid.Position, s technique.Step) string {
	b, why := p.Board(), w.WhySingle(s)
	if s.Technique == technique.NakedSingle && ownRemovals(p, &b, s) != [10]grid.Cells{} {
		// Its row, column and box would not tell.
		why = w.say("hint.titled", vars{"Technique": w.voice.Technique(s.Technique), "Text": w.say("marks.naked-single", vars{"Cell": s.Place.Cell})})
	}
	return w.OnRemovalsUntold(why, p, b, s)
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
