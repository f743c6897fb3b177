package explain

import (
	"cmp"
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

// leftBy says which few digits a clue allows in the cell that is asked for, and which of those the cell sees.
// It says nothing unless that leaves just one.
func (t *teller) leftBy(s logic.Step, premises variant.Cells, lost variant.Digits) string {
	const mostAllowed = 5
	cell := t.asked.First()
	allowed, kept := logic.Allowed(t.before, s, cell), t.before.Marks[cell]&^lost
	others := allowed &^ kept
	if others == 0 || allowed.Len() > mostAllowed || premises.Has(cell) {
		return ""
	}
	seen := others & t.seenBy(t.asked)
	if seen != others && !premises.Empty() {
		return ""
	}
	fact := t.say("deduce.fact.is", vars{"Cells": cell, "N": 1, "Digits": t.anyDigit(allowed)})
	return sentences(t.thus(premises, fact), t.lacking(t.asked, seen), t.lacking(t.asked, others&^seen))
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

// runs returns those that have all the digits placed on a renban line, and the digits that none of its cells can take.
func (t *teller) runs(line []variant.Cell) (runs []variant.Digits, absent variant.Digits) {
	var placed variant.Digits
	absent = t.before.AllDigits()
	for _, c := range line {
		placed |= t.digits[c].Set()
		absent &^= t.before.Marks[c] | t.digits[c].Set()
	}
	for below := 0; below+len(line) <= int(t.before.Highest); below++ {
		if run := variant.Square(len(line)).AllDigits() << below; placed&^run == 0 {
			runs = append(runs, run)
		}
	}
	return runs, absent
}

// runLacks is the reason why a renban line loses some digits, if every run with them needs one that has no place then.
func (t *teller) runLacks(s logic.Step) string {
	line := s.Clues[0].Cells
	others := variant.CellsOf(line...).And(t.before.Open())
	if others.Len() < len(line) {
		return ""
	}
	var lost variant.Digits
	for _, gone := range s.Remove {
		lost |= gone.Digit.Set()
	}
	if lost.Len() > fewDigits {
		return ""
	}
	runs, needed := t.runs(line)
	if losing(s).Len() == 1 {
		others, needed = others.Minus(losing(s)), t.before.AllDigits()&^lost
		for c := range others.All() {
			needed &^= t.before.Marks[c]
		}
	}
	for _, run := range runs {
		if run&lost != 0 {
			needed &= run
		}
	}
	if needed == 0 {
		return ""
	}
	nearest := cmp.Or(needed&(lost<<1|lost>>1), needed).First()
	need := t.say("deduce.reason.run-needs", vars{"Digit": t.anyDigit(lost), "Needed": nearest})
	return sentences(need, t.lacking(others, nearest.Set()))
}

// whyRuns says what keeps a renban line to the first runs that its reasons list: its placed digits, the digits that
// it can't have, and the cells that some other run leaves without a candidate.
func (t *teller) whyRuns(s logic.Step, reasons []logic.Reason) string {
	i := slices.IndexFunc(reasons, func(r logic.Reason) bool { return len(r.Runs) > 0 })
	if i < 0 {
		return t.given(s.Because)
	}
	line := variant.CellsOf(s.Clues[0].Cells...)
	open := line.And(t.before.Open())
	runs, absent := t.runs(s.Clues[0].Cells)
	runs = slices.DeleteFunc(runs, func(run variant.Digits) bool { return slices.Contains(reasons[i].Runs, run) })
	cited, lacked := line.Minus(open), variant.Digits(0)
	for _, run := range runs {
		misfits := func(c variant.Cell) bool { return open.Has(c) && t.before.Marks[c]&run == 0 }
		switch at := slices.IndexFunc(s.Clues[0].Cells, misfits); {
		case run&lacked != 0 || slices.ContainsFunc(slices.Collect(cited.All()), misfits):
		case at >= 0:
			cited = cited.With(s.Clues[0].Cells[at])
		case run&absent != 0:
			lacked |= highestOf(run & absent).Set() // The highest also ends later runs.
		default:
			cited = cited.Or(s.Because)
		}
	}
	exact := *t
	exact.granted = nil
	var has string
	if placed := line.Minus(open); placed.Len() > 1 {
		var digits variant.Digits
		for c := range placed.All() {
			digits |= t.digits[c].Set()
		}
		has, cited = t.say("deduce.reason.has", vars{"Digits": t.everyDigit(digits)}), cited.Minus(placed)
	}
	return sentences(has, exact.given(cited), t.lacking(open, lacked))
}

// inSight returns the digits that are placed in a cell's row, column and region.
func (t *teller) inSight(cell variant.Cell) (seen variant.Digits) {
	for peer := range t.before.Peers(cell).All() {
		seen |= t.digits[peer].Set()
	}
	return seen
}

// runReach is the reason why a renban line loses one digit, if one of its cells is too far from that.
func (t *teller) runReach(s logic.Step) string {
	line, lost := s.Clues[0].Cells, s.Remove[0].Digit
	if slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool { return c.Digit != lost }) {
		return ""
	}
	var near variant.Digits
	for d := range t.before.AllDigits().All() {
		if int(max(d, lost)-min(d, lost)) < len(line) {
			near |= d.Set()
		}
	}
	for _, c := range slices.Concat(slices.Collect(variant.CellsOf(line...).Minus(t.before.Open()).All()), line) {
		if (t.before.Marks[c]|t.digits[c].Set())&near == 0 {
			exact := *t
			exact.granted, exact.fresh = nil, variant.Cells{}
			values := vars{"Premises": exact.premises(c.Set()), "Length": len(line), "Digit": lost}
			return t.say("deduce.reason.out-of-reach", values)
		}
	}
	return ""
}

// otherSets returns the sets of digits that make what a cage still needs, and that a step does not list.
func (t *teller) otherSets(s logic.Step) (others []variant.Digits) {
	k := s.Clues[0]
	open, total := variant.CellsOf(k.Cells...).And(t.before.Open()), k.Value
	var placed variant.Digits
	for _, c := range k.Cells {
		placed, total = placed|t.digits[c].Set(), total-int(t.digits[c])
	}
	for set := t.before.AllDigits(); set > 0; set-- {
		if set.Len() != open.Len() || set&placed != 0 || slices.Contains(s.Combinations, set) {
			continue
		}
		rest := total
		for d := range set.All() {
			rest -= int(d)
		}
		if rest == 0 {
			others = append(others, set)
		}
	}
	return others
}

// cageLacks says why some sets do not fit a cage, if a few facts are enough: digits that none of its open cells
// can take, and cells that can take no digit of a set.
func (t *teller) cageLacks(k logic.Clue, sets []variant.Digits) string {
	const mostFacts = 4
	open, absent := variant.CellsOf(k.Cells...).And(t.before.Open()), t.before.AllDigits()
	for c := range open.All() {
		absent &^= t.before.Marks[c]
	}
	var lacked variant.Digits
	var cited variant.Cells
	for _, set := range sets {
		switch misfits := open.Minus(t.placesOf(set, open)); {
		case set&lacked != 0 || !misfits.And(cited).Empty():
		case set&absent != 0:
			lacked |= (set & absent).First().Set()
		case !misfits.Empty():
			cited = cited.With(misfits.First())
		default:
			return ""
		}
	}
	if lacked.Len()+2*cited.Len() > mostFacts {
		return ""
	}
	exact := *t
	exact.granted, exact.fresh = nil, variant.Cells{}
	return sentences(t.lacking(open, lacked), exact.given(cited))
}

// blocked names the placed digits that decide a single by unusual rules, if they are few.
func (t *teller) blocked(s logic.Step) string {
	const most = 3
	if !s.Places() || len(s.Apart) == 0 {
		return ""
	}
	var told []string
	for _, block := range logic.Blocks(t.before, s) {
		told = append(told, t.say("deduce.reason.blocked", vars{
			"Cells": t.everyCell(block.Cells), "N": block.Cells.Len(), "Digit": t.digits[block.From],
			"From": block.From, "Clue": t.name(block.By),
		}))
	}
	if len(told) > most {
		return ""
	}
	return sentences(told...)
}
