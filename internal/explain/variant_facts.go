package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// fewDigits is as many candidates as are quicker to list than to describe.
const fewDigits = 3

// remark is something to say of a cell: a key under deduce.fact, and its digits.
type remark struct{ key, digits string }

// narrowing says in the fewest words what is left of a cell.
func (w Words) narrowing(kept, lost variant.Digits) remark {
	low, high := kept.First(), kept.Last()
	switch {
	case kept.Len() <= fewDigits:
		return remark{"is", w.anyDigit(kept)}
	case lost.Len() == 1:
		return remark{"not", w.anyDigit(lost)}
	case lost < low.Set():
		return remark{"least", low.String()}
	case lost.First() > high:
		return remark{"most", high.String()}
	case lost.Len() < kept.Len() && int(high-low) >= kept.Len():
		return remark{"not", w.anyDigit(lost)}
	}
	return remark{"is", w.anyDigit(kept)}
}

// facts says something of each of some cells, and names together those of which it is the same.
func (w Words) facts(cells variant.Cells, of func(variant.Cell) remark) (all []string) {
	for !cells.Empty() {
		var alike variant.Cells
		first := of(cells.First())
		for c := range cells.All() {
			if of(c) == first {
				alike = alike.With(c)
			}
		}
		all = append(all, w.say("deduce.fact."+first.key, vars{
			"Cells": w.everyCell(alike), "N": alike.Len(), "Digits": first.digits,
		}))
		cells = cells.Minus(alike)
	}
	return all
}

// joined lists clauses, which may hold lists themselves.
func (w Words) joined(clauses []string) string {
	if len(clauses) == 2 && !strings.Contains(clauses[0]+clauses[1], ",") {
		return w.say("deduce.both", vars{"First": clauses[0], "Second": clauses[1]})
	}
	return strings.Join(clauses, "; ")
}

// outcome says what some removals leave.
func (t *teller) outcome(removals []variant.Candidate) string {
	var lost variant.Marks
	var cells variant.Cells
	for _, gone := range removals {
		lost[gone.Cell] |= gone.Digit.Set()
		cells = cells.With(gone.Cell)
	}
	return t.joined(t.facts(cells, func(c variant.Cell) remark {
		kept := t.before.Marks[c] &^ lost[c]
		if lost[c] == t.sought && kept.Len() > 1 {
			return remark{"not", t.anyDigit(t.sought)}
		}
		return t.narrowing(kept, lost[c])
	}))
}

func (t *teller) so(removals []variant.Candidate) string {
	if len(removals) == 0 {
		return ""
	}
	return t.say("deduce.so", vars{"Facts": t.outcome(removals)})
}

// premises says what some cells hold, but for those that have just been told.
func (t *teller) premises(cells variant.Cells) string {
	const most = 4
	all := t.facts(cells.Minus(t.fresh), func(c variant.Cell) remark {
		own := t.before.Marks[c] | t.digits[c].Set() | t.granted[c]
		lacked := t.before.AllDigits() &^ own
		if own.Len() > fewDigits && lacked.Len() <= 2 && lacked&^t.inSight(c) == 0 {
			return remark{"sees", t.everyDigit(lacked)}
		}
		return t.narrowing(own, lacked)
	})
	if len(all) > most {
		return t.say("deduce.narrowed", vars{"Cells": t.everyCell(cells)})
	}
	return t.joined(all)
}

// exact returns a teller that gives premises as they are, and not as loosely as a step could have them.
func (t *teller) exact() *teller {
	exact := *t
	exact.granted = nil
	return &exact
}

// because goes from what some cells hold to what some removals leave.
func (t *teller) because(cells variant.Cells, removals []variant.Candidate) string {
	if cells.Within(t.fresh) || len(removals) == 0 {
		return t.so(removals)
	}
	facts := t.outcome(removals)
	// Premises show that a digit fails. They need not show that the one which is left is right.
	if gone := removals[0]; len(removals) == 1 && t.before.Marks[gone.Cell].Len() == 2 &&
		!cells.And(t.before.Open()).Empty() {
		kept := t.before.Marks[gone.Cell] &^ gone.Digit.Set()
		facts = t.say("deduce.not-but", vars{"Cell": gone.Cell, "Lost": gone.Digit, "Kept": kept})
	}
	return t.thus(cells, facts)
}

func (t *teller) thus(premises variant.Cells, facts string) string {
	if premises.Within(t.fresh) {
		return t.say("deduce.so", vars{"Facts": facts})
	}
	return t.say("deduce.because", vars{"Premises": t.premises(premises), "Facts": facts})
}

// given is a sentence with the premises alone.
func (t *teller) given(cells variant.Cells) string {
	if cells.Within(t.fresh) {
		return ""
	}
	return t.premises(cells) + "."
}

func (w Words) everyCell(cells variant.Cells) string {
	return w.voice.List(names(slices.Collect(cells.All())))
}

func (w Words) anyCell(cells variant.Cells) string {
	return w.either(names(slices.Collect(cells.All())))
}

func (w Words) everyDigit(digits variant.Digits) string {
	return w.voice.List(names(slices.Collect(digits.All())))
}

// anyDigit lists digits as in "1, 4 or 8", or "2 to 7".
func (w Words) anyDigit(digits variant.Digits) string {
	all := slices.Collect(digits.All())
	if n := len(all); n > fewDigits && int(all[n-1]-all[0]) == n-1 {
		return w.say("deduce.range", vars{"Low": all[0], "High": all[n-1]})
	}
	return w.either(names(all))
}
