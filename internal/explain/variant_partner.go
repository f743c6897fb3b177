package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells a clue that has two open cells, from the one to the other.

// partners has no text unless a step is about such a pair, and few digits.
func (t *teller) partners(s logic.Step) argument {
	k := s.Clues[0]
	open := variant.CellsOf(k.Cells...).And(t.before.Open())
	if len(s.Equations) == 1 {
		open = open.And(s.Cells)
	}
	isEqual := k.ID == variant.Palindrome || k.ID == variant.Clone
	if open.Len() != 2 || isEqual || k.ID == logic.Leftovers || t.asked.Empty() && len(s.Combinations) > 0 {
		return argument{}
	}
	if pair := t.onlyPair(k); pair != 0 && !t.asked.Empty() {
		sets := t.say("deduce.sets.only", vars{"Clue": t.name(k), "Sets": t.sets(k, []variant.Digits{pair})})
		kept := t.before.Marks[t.asked.First()] &^ lostBy(s, t.asked)
		if t.before.Marks[open.Minus(t.asked).First()]&kept == 0 {
			return argument{text: sentences(sets, t.lacking(open.Minus(t.asked), kept)), isWhole: true}
		}
	}
	if cell := cmp.Or(t.asked, losing(s)); cell.Len() == 1 && lostBy(s, cell).Len() > 1 {
		if a := t.fromPartner(s, cell.First(), open.Minus(cell).First()); a.text != "" {
			return a
		}
	}
	return t.wouldNeed(s, open)
}

// onlyPair returns the digits of a cage of two cells, if no others make its sum.
func (t *teller) onlyPair(k logic.Clue) variant.Digits {
	if k.ID != variant.Killer || len(k.Cells) != 2 {
		return 0
	}
	if pairs := t.setsMaking(2, k.Value); len(pairs) == 1 {
		return pairs[0]
	}
	return 0
}

// wouldNeed says what each of a few digits would need in the other cell.
func (t *teller) wouldNeed(s logic.Step, pair variant.Cells) argument {
	const most = 2
	var told []string
	for _, at := range s.Remove {
		other := pair.Minus(at.Cell.Set()).First()
		needed := t.partnersOf(s, at, other)
		switch {
		case !t.asked.Empty() && !t.asked.Has(at.Cell):
		case needed == 0 && len(s.Equations) > 0: // It is plainly too high or too low.
		case needed == at.Digit.Set() && len(s.Equations) > 0 && t.before.Marks[other].Has(at.Digit):
			told = append(told, t.say("deduce.reason.twice", vars{"Digit": at.Digit}))
		case needed == 0 || needed.Len() > most || needed&t.before.Marks[other] != 0:
			return argument{}
		default:
			told = append(told, t.say("deduce.reason.partner", vars{
				"Digit": at.Digit, "Cell": at.Cell, "Needed": t.anyDigit(needed), "Other": other,
				"Seen": needed&^t.inSight(other) == 0, "N": needed.Len(),
			}))
		}
	}
	if told = slices.Compact(told); len(told) == 0 || len(told) > most {
		return argument{}
	}
	return argument{text: sentences(t.demands(s), sentences(told...)), unsaid: s.Remove, isWhole: true}
}

// partnersOf returns the digits that a candidate needs in the other cell. In a sum, arithmetic alone gives that.
func (t *teller) partnersOf(s logic.Step, at variant.Candidate, other variant.Cell) variant.Digits {
	if len(s.Equations) != 1 {
		return logic.Partners(t.before, s.Clues[0], at, other)
	}
	e, times := t.withoutPlaced(s.Equations[0]), 0
	for _, term := range e.Terms {
		if term.Cell == at.Cell {
			e.Total -= term.Times * int(at.Digit)
		} else {
			times += term.Times
		}
	}
	for d := range t.before.AllDigits().All() {
		if times*int(d) == e.Total {
			return d.Set()
		}
	}
	return 0
}

// fromPartner goes from the few candidates of a clue's other open cell to those of a cell.
func (t *teller) fromPartner(s logic.Step, cell, other variant.Cell) argument {
	var allowed variant.Digits
	for d := range t.before.Marks[other].All() {
		allowed |= t.partnersOf(s, variant.Candidate{Cell: other, Digit: d}, cell)
	}
	isEnough := allowed&lostBy(s, cell.Set()) == 0
	if !isEnough || max(allowed.Len(), t.before.Marks[other].Len()) > fewDigits {
		return argument{}
	}
	exact := t.exact()
	switch {
	case t.asked.Empty():
		t.granted = nil
		return argument{text: t.demands(s), premises: other.Set(), unsaid: s.Remove}
	case allowed.Len() == 1:
		return argument{text: sentences(t.demands(s), exact.given(other.Set())), isWhole: true}
	}
	fact := t.say("deduce.fact.is", vars{"Cells": cell, "N": 1, "Digits": t.anyDigit(allowed)})
	lacks := t.lacking(t.asked, allowed&^t.before.Marks[cell])
	return argument{text: sentences(t.demands(s), exact.thus(other.Set(), fact), lacks), isWhole: true}
}

// twoPartners tells two dots on one cell, whose other cells see each other.
func (t *teller) twoPartners(s logic.Step) argument {
	a, b := variant.CellsOf(s.Clues[0].Cells...), variant.CellsOf(s.Clues[1].Cells...)
	middle, ends := a.And(b), a.Or(b).Minus(a.And(b))
	if a.Len() != 2 || b.Len() != 2 || middle.Len() != 1 || !ends.Or(middle).Within(t.before.Open()) ||
		len(t.housesOf(ends)) == 0 {
		return argument{}
	}
	after := *t
	after.pass(s)
	kept := after.before.Marks[middle.First()]
	text := t.say("deduce.reason.two-partners", vars{
		"Cell": middle.First(), "Clues": t.clues(s.Clues), "Cells": t.everyCell(ends), "Digits": t.anyDigit(kept),
	})
	isMiddle := func(at variant.Candidate) bool { return middle.Has(at.Cell) }
	return argument{text: text, unsaid: slices.DeleteFunc(slices.Clone(s.Remove), isMiddle)}
}
