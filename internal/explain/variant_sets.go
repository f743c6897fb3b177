package explain

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells what the open cells of a sum must still make, and the sets of digits that do so.

// owed counts up the digits that are placed in a cage, on a diagonal, or on an arrow whose sum is known.
func (t *teller) owed(k logic.Clue) string {
	const mostNamed = 4
	cells, total, opening := k.Cells, k.Value, ""
	switch {
	case k.ID == variant.Arrow && variant.CellsOf(cells[:k.Value]...).And(t.before.Open()).Empty():
		cells, total = cells[k.Value:], 0
		for _, c := range k.Cells[:k.Value] {
			total = 10*total + int(t.digits[c])
		}
		opening = t.say("deduce.owed.arrow", vars{"Clue": t.name(k), "Total": total})
	case k.ID != variant.Killer && k.ID != variant.LittleKiller || k.Value == 0:
		return ""
	}
	var placed []int
	for _, c := range cells {
		if d := int(t.digits[c]); d != 0 {
			placed, total = append(placed, d), total-d
		}
	}
	open := variant.CellsOf(cells...).And(t.before.Open())
	if open.Len()+len(placed) != len(cells) {
		return "" // A cell counts twice.
	}
	values := vars{"Clue": t.name(k), "Count": open.Len(), "Total": total, "IsArrow": opening != "", "Cells": ""}
	switch {
	case len(placed) == 0 && opening != "":
		return opening
	case len(placed) == 0:
		return t.rule(k)
	}
	values["Placed"] = addition(placed)
	if opening = sentences(opening, t.say("deduce.owed.so-far", values)); open.Len() == 1 {
		return opening
	}
	if open.Len() <= mostNamed {
		values["Cells"] = t.everyCell(open)
	}
	return sentences(opening, t.say("deduce.owed.leaves", values))
}

// combinations lists the sets of digits that fit a step's clue, after the reason why others do not.
func (t *teller) combinations(s logic.Step) string {
	k := s.Clues[0]
	values := vars{"Clue": t.name(k), "Sets": t.sets(k, s.Combinations)}
	if k.ID == variant.Arrow && t.before.Open().Has(k.Cells[0]) {
		return t.say("deduce.sets.on-arrow", values)
	}
	cells, others := variant.CellsOf(k.Cells...), t.otherSets(s)
	if len(s.Equations) == 1 {
		cells = s.Equations[0].Cells()
	}
	lacks, isExplained := t.setsLack(cells.And(t.before.Open()), others)
	key := "left"
	if len(others) == 0 {
		key = "only"
	} else if isExplained {
		key = "so"
	}
	isEmptyCage := k.ID == variant.Killer && t.placedIn(k) == 0
	switch {
	case k.ID == variant.Renban && t.placedIn(k) != 0:
		has := t.say("deduce.reason.has", vars{"Digits": t.everyDigit(t.placedIn(k))})
		return sentences(t.rule(k), has, lacks, t.say("deduce.reason.runs", vars{"Runs": values["Sets"]}))
	case isEmptyCage || k.ID == variant.Renban:
		return sentences(lacks, t.say("deduce.sets."+key, values))
	}
	values["Sets"] = t.sets(logic.Clue{}, s.Combinations)
	return sentences(t.demands(s), lacks, t.say("deduce.sets."+key+"-sum", values))
}

// noneHas names the digit that is sought, if no combination has it. Where a step has no other conclusion, it names the
// one or two digits that go.
func (t *teller) noneHas(s logic.Step, concludes bool) string {
	absent := t.sought &^ usedBy(s)
	if lost := lostBy(s, losing(s)); absent == 0 && concludes && len(s.Combinations) > 1 && lost.Len() <= 2 {
		absent = lost
	}
	if absent == 0 {
		return ""
	}
	return t.say("deduce.sets.none-has", vars{"Digits": t.anyDigit(absent)})
}

func (t *teller) placedIn(k logic.Clue) (placed variant.Digits) {
	for _, c := range k.Cells {
		placed |= t.digits[c].Set()
	}
	return placed
}

// otherSets returns the digits that would do for the open cells of a sum or a renban line, and that a step does
// not list.
func (t *teller) otherSets(s logic.Step) (others []variant.Digits) {
	k, first := s.Clues[0], s.Combinations[0]
	if k.ID == variant.Renban {
		runs, _ := t.runs(k.Cells)
		for _, run := range runs {
			if !slices.Contains(s.Combinations, run) {
				others = append(others, run&^t.placedIn(k))
			}
		}
		return others
	}
	var used variant.Digits
	if k.ID == variant.Killer {
		used = t.placedIn(k)
	}
	return slices.DeleteFunc(t.setsMaking(first.Len(), first.Sum()), func(set variant.Digits) bool {
		return set&used != 0 || slices.Contains(s.Combinations, set)
	})
}

// setsMaking returns all sets of so many digits that have a total.
func (t *teller) setsMaking(count, total int) (sets []variant.Digits) {
	for set := t.before.AllDigits(); set > 0; set-- {
		if set.Len() == count && set.Sum() == total {
			sets = append(sets, set)
		}
	}
	return sets
}

// wouldLeave tells a sum whose combinations have no short reason by the one digit that a cell loses: what the other
// cells would then be, and why they can't.
func (t *teller) wouldLeave(s logic.Step) argument {
	cell := cmp.Or(t.asked, losing(s))
	if cell.Len() > 1 || len(s.Equations) != 1 || lostBy(s, cell).Len() != 1 {
		return argument{}
	}
	open, lost := s.Equations[0].Cells().And(t.before.Open()), lostBy(s, cell)
	if _, isExplained := t.setsLack(open, t.otherSets(s)); isExplained && usedBy(s)&lost == 0 {
		return argument{}
	}
	var rests []variant.Digits
	for _, set := range slices.Concat(s.Combinations, t.otherSets(s)) {
		if set&lost != 0 {
			rests = append(rests, set&^lost)
		}
	}
	why, isExplained := t.setsLack(open.Minus(cell), rests)
	if !isExplained || len(rests) == 0 || len(rests) > fewDigits {
		return argument{}
	}
	values := vars{"Digit": lost, "Cell": cell.First(), "Sets": t.sets(logic.Clue{}, rests)}
	text := sentences(t.demands(s), t.say("deduce.sets.would-leave", values), why)
	return argument{text: text, unsaid: s.Remove, isWhole: true}
}

// setsLack says why some sets do not fit some open cells, if a few facts are enough: digits that none of them
// can take, and cells that can take no digit of a set.
func (t *teller) setsLack(open variant.Cells, sets []variant.Digits) (why string, isEnough bool) {
	const mostFacts = 4
	exact := t.exact()
	absent := t.before.AllDigits()
	for c := range open.All() {
		absent &^= t.before.Marks[c]
	}
	if d := absent & logic.CommonTo(sets); d != 0 {
		return t.lacking(open, d.First().Set()), true
	}
	for c := range open.All() {
		if own := t.before.Marks[c]; len(sets) > 0 && own&logic.UnionOf(sets) == 0 && own.Len() <= fewDigits {
			return exact.given(c.Set()), true
		}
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
			return "", false
		}
	}
	if lacked.Len()+2*cited.Len() > mostFacts {
		return "", false
	}
	return sentences(t.lacking(open, lacked), exact.given(cited)), true
}

// sets writes the digits of a sum, in a cage with those that are placed, or the runs of a renban line.
func (t *teller) sets(k logic.Clue, sets []variant.Digits) string {
	var written []string
	for _, set := range sets {
		if k.ID == variant.Renban {
			written = append(written, run(set))
			continue
		}
		for _, c := range k.Cells {
			if k.ID == variant.Killer {
				set |= t.digits[c].Set()
			}
		}
		written = append(written, strings.Join(names(slices.Collect(set.All())), "+"))
	}
	return t.either(written)
}

func run(digits variant.Digits) string {
	return digits.First().String() + "–" + (digits.First() + variant.Digit(digits.Len()-1)).String()
}
