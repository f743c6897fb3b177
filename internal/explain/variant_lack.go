package explain

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells the facts that decide a step, and that lie outside its clue: the digits that its cells lack.

// seenBy returns the placed digits that all of some open cells see.
func (t *teller) seenBy(cells variant.Cells) variant.Digits {
	bare, err := logic.WithCandidates(t.before.Unmarked())
	if err != nil {
		return 0
	}
	seen := t.before.AllDigits()
	for c := range cells.All() {
		seen &^= bare.Marks[c]
	}
	return seen
}

// lacking says that some open cells can't take some digits and, if they see those, says so.
func (t *teller) lacking(cells variant.Cells, digits variant.Digits) string {
	if digits == 0 {
		return ""
	}
	values := vars{"Cells": t.everyCell(cells), "N": cells.Len(), "Digits": t.everyDigit(digits)}
	if digits&^t.seenBy(cells) == 0 {
		return t.say("deduce.reason.sees", values)
	}
	values["Digits"] = t.anyDigit(digits)
	return t.say("deduce.fact.not", values) + "."
}

// skipped says why the least or the greatest of a sum passes over a digit.
func (t *teller) skipped(shares []logic.Share) string {
	return t.lacking(logic.Skipping(shares, &t.before.Marks, t.before.Highest))
}

// loneLimits says what keeps single cells from the lowest or the highest digit, where a sum adds them to others.
func (t *teller) loneLimits(shares []logic.Share) string {
	var told []string
	for _, side := range sidesOf(shares) {
		for _, share := range side {
			passed := share.Digits - 1
			if share.Most {
				passed = t.before.AllDigits() &^ (share.Digits<<1 - 1)
			}
			if len(side) > 1 && share.Cells.Len() == 1 && passed.Len() <= fewDigits && !share.Cells.Within(t.fresh) {
				told = append(told, t.lacking(share.Cells, passed))
			}
		}
	}
	return sentences(told...)
}

// leftBy says which few digits a clue allows in the cell that is asked for, and which of those the cell sees.
// It says nothing unless that leaves just one.
func (t *teller) leftBy(s logic.Step, premises variant.Cells, lost variant.Digits) string {
	const mostAllowed = 5
	cell := t.asked.First()
	allowed, kept := logic.Allowed(t.before, s, cell), t.before.Marks[cell]&^lost
	others := allowed &^ kept
	if others == 0 || allowed.Len() > mostAllowed || premises.Has(cell) || lost.Len() == 1 && others.Len() > 2 {
		return ""
	}
	seen := others & t.seenBy(t.asked)
	if seen != others && !premises.Empty() {
		return ""
	}
	told, fact := "", t.say("deduce.fact.is", vars{"Cells": cell, "N": 1, "Digits": t.anyDigit(allowed)})
	if id := s.Clues[0].ID; id != variant.Even && id != variant.Odd {
		told = t.thus(premises, fact)
	}
	return sentences(told, t.lacking(t.asked, seen), t.lacking(t.asked, others&^seen))
}

// byParity gives the short reason for a naked single in an odd or an even cell.
func (t *teller) byParity(s logic.Step) string {
	if s.Technique != technique.NakedSingle {
		return ""
	}
	i := slices.IndexFunc(t.before.Rules, func(r variant.Rule) bool {
		return (r.ID == variant.Odd || r.ID == variant.Even) && slices.Contains(r.Cells, s.Place.Cell)
	})
	if i < 0 {
		return ""
	}
	var others variant.Digits
	for d := range t.before.AllDigits().All() {
		if d != s.Place.Digit && d%2 == s.Place.Digit%2 {
			others |= d.Set()
		}
	}
	if others == 0 || others&^t.seenBy(s.Place.Cell.Set()) != 0 {
		return ""
	}
	reason := t.say("deduce.reason."+string(t.before.Rules[i].ID), vars{"Digits": t.everyDigit(others)})
	return sentences(reason, t.apart(s))
}

// inSight returns the digits that are placed in a cell's row, column and region.
func (t *teller) inSight(cell variant.Cell) (seen variant.Digits) {
	for peer := range t.before.Peers(cell).All() {
		seen |= t.digits[peer].Set()
	}
	return seen
}
