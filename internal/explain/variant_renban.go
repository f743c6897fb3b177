package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells why a renban line can't hold some runs.

// reach is the reason for a step whose digits are all too far from those that are placed on its renban line.
func (t *teller) reach(s logic.Step) argument {
	k := s.Clues[0]
	runs, _ := t.runs(k.Cells)
	placed, near := t.placedIn(k), logic.UnionOf(runs)
	isNear := func(gone variant.Candidate) bool {
		return near.Has(gone.Digit) && (t.asked.Empty() || t.asked.Has(gone.Cell))
	}
	if placed == 0 || slices.ContainsFunc(s.Remove, isNear) {
		return argument{}
	}
	values := vars{"Placed": t.everyDigit(placed), "Low": near.First(), "High": near.Last()}
	text := sentences(t.rule(k), t.say("deduce.reason.reach", values))
	if t.asked.Empty() {
		return argument{text: text, unsaid: s.Remove}
	}
	others := near &^ placed &^ t.before.Marks[t.asked.First()]
	return argument{text: sentences(text, t.lacking(t.asked, others)), isWhole: true}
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

// isInEveryRun reports whether a renban line needs a digit by its length alone.
func (t *teller) isInEveryRun(k logic.Clue, d variant.Digit) bool {
	return k.ID == variant.Renban && int(d) <= len(k.Cells) && int(t.before.Highest-d) < len(k.Cells)
}

// runLacks is the reason why a renban line loses some digits, if every run with them needs one that has no place then.
func (t *teller) runLacks(s logic.Step) string {
	line := s.Clues[0].Cells
	others := variant.CellsOf(line...).And(t.before.Open())
	if others.Len() < len(line) {
		return ""
	}
	lost := lostBy(s, others)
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
			lacked |= (run & absent).Last().Set() // The highest also ends later runs.
		default:
			cited = cited.Or(s.Because)
		}
	}
	exact := t.exact()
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
