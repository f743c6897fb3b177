package explain

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file has the words that people use for what they often meet, in place of a list or an equation.

// byOwnWords has no text if there are no such words for a step.
func (t *teller) byOwnWords(s logic.Step) argument {
	switch {
	case s.Technique == logic.TwoClues && s.Digits == 0 && t.asked.Empty():
		return t.twoPartners(s)
	case len(s.Clues) != 1 || s.Digits != 0:
		return argument{}
	case s.Clues[0].ID == variant.Thermo:
		return t.thermo(s)
	case s.Clues[0].ID == variant.Arrow && len(s.Clues[0].Cells) == 2:
		k := s.Clues[0]
		text := t.say("deduce.reason.one-cell", vars{"Circle": k.Cells[0], "Cell": k.Cells[1]})
		return argument{text: text, premises: s.Because, unsaid: s.Remove}
	}
	return t.partners(s)
}

// onlyPlace names a digit that all of a step's combinations have, if it fits only the one cell that this settles.
func (t *teller) onlyPlace(s logic.Step) string {
	cell, common := cmp.Or(t.asked, losing(s)), usedBy(s)
	for _, set := range s.Combinations {
		common &= set
	}
	for c := range s.Cells.Minus(cell).All() {
		common &^= t.before.Marks[c]
	}
	if common.Len() != 1 || cell.Len() > 1 || s.Cells.Len() < 2 {
		return ""
	}
	return t.say("deduce.reason.only-place", vars{"Digit": common.First(), "Cell": cell.First()})
}

// lonely says which digits go from a whisper line, since two neighbours would share their only partner.
func (t *teller) lonely(s logic.Step) string {
	k := s.Clues[0]
	var pairs []string
	for _, gone := range s.Remove {
		i := slices.Index(k.Cells, gone.Cell)
		if k.ID != variant.Whisper || s.Technique != logic.ClueFillings || i == 0 || i == len(k.Cells)-1 {
			continue
		}
		var partners variant.Digits
		for d := range (t.before.Marks[k.Cells[i-1]] | t.before.Marks[k.Cells[i+1]]).All() {
			if max(d, gone.Digit)-min(d, gone.Digit) >= variant.Digit(k.Value) {
				partners |= d.Set()
			}
		}
		if partners.Len() == 1 {
			pairs = append(pairs, t.say("deduce.reason.goes-with", vars{"Digit": gone.Digit, "Partner": partners.First()}))
		}
	}
	if slices.Sort(pairs); len(pairs) == 0 {
		return ""
	}
	return t.say("deduce.reason.one-partner", vars{"Pairs": t.voice.List(slices.Compact(pairs))})
}

// alikeSums tells once what is the same in several cages or arrows.
func (t *teller) alikeSums(parts []logic.Step) string {
	all := merged(parts)
	if parts[0].LeastLine() != 0 {
		return sentences(t.leastLines(parts), t.so(all.Remove))
	}
	var clues []logic.Clue
	for _, s := range parts {
		clues = append(clues, s.Clues[0])
	}
	text := t.say("deduce.sets.only", vars{"Clue": t.clues(clues), "Sets": t.sets(clues[0], all.Combinations)})
	if t.sought != 0 && usedBy(all)&t.sought == 0 {
		return sentences(text, t.say("deduce.sets.none-has", vars{"Digits": t.sought}))
	}
	return sentences(text, t.so(t.beyondCombinations(all)))
}

// partners says what a few digits would need in the other open cell of a clue.
func (t *teller) partners(s logic.Step) argument {
	const most = 2
	k := s.Clues[0]
	open := variant.CellsOf(k.Cells...).And(t.before.Open())
	gone := slices.DeleteFunc(slices.Clone(s.Remove), func(at variant.Candidate) bool {
		return !t.asked.Empty() && !t.asked.Has(at.Cell)
	})
	isEqual := k.ID == variant.Palindrome || k.ID == variant.Clone
	if open.Len() != 2 || isEqual || k.ID == logic.Leftovers {
		return argument{}
	}
	told := []string{t.demands(s)}
	for _, at := range gone {
		other := open.Minus(at.Cell.Set())
		needed := logic.Partners(t.before, k, at, other.First())
		if needed == 0 && len(s.Equations) > 0 {
			continue // It is plainly too high or too low.
		}
		if needed == 0 || needed.Len() > most || len(told) > most || needed&t.before.Marks[other.First()] != 0 {
			return argument{}
		}
		told = append(told, t.say("deduce.reason.partner", vars{
			"Digit": at.Digit, "Cell": at.Cell, "Needed": t.anyDigit(needed), "Other": other.First(),
			"Seen": needed&^t.inSight(other.First()) == 0, "N": needed.Len(),
		}))
	}
	if len(told) == 1 {
		return argument{}
	}
	return argument{text: sentences(told...), unsaid: s.Remove, isWhole: true}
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

// thermo counts from both ends of a thermometer to the one cell that a step is about.
func (t *teller) thermo(s logic.Step) argument {
	const short, mostListed = 3, 5
	k, cells := s.Clues[0], cmp.Or(t.asked, losing(s))
	if len(k.Cells) == int(t.before.Highest) {
		text := t.say("deduce.thermo.full", vars{"Clue": t.name(k), "Highest": len(k.Cells)})
		return argument{text: text, isWhole: true}
	}
	i := slices.Index(k.Cells, cells.First())
	isPlain := len(k.Cells) <= short && s.Because.Empty() ||
		s.Because.Len() == 1 && s.Because.And(t.before.Open()).Empty() && neighbourly(k.Cells, s.Because, cells)
	if cells.Len() > 1 || i < 0 || isPlain {
		return argument{}
	}
	var lost variant.Digits
	for _, gone := range s.Remove {
		if cells.Has(gone.Cell) {
			lost |= gone.Digit.Set()
		}
	}
	fromTip := slices.Clone(k.Cells[i:])
	slices.Reverse(fromTip)
	told, allowed := []string{t.rule(k)}, t.before.AllDigits()
	for end, line := range [][]variant.Cell{k.Cells[:i+1], fromTip} {
		text, room := t.countAlong(line, end == 1)
		if own := t.before.Marks[cells.First()]; own&^room != 0 && (lost&^room != 0 || !t.asked.Empty()) {
			told, allowed = append(told, text), allowed&room
		}
	}
	others := allowed &^ t.before.Marks[cells.First()]
	if !t.asked.Empty() && others != 0 && others.Len() < mostListed && others&^t.seenBy(cells) == 0 {
		told = append(told, t.lacking(cells, others))
	}
	if lost&allowed != 0 {
		return argument{}
	}
	if t.asked.Empty() {
		return argument{text: sentences(told...), unsaid: t.settling(s)}
	}
	return argument{text: sentences(told...), isWhole: true}
}

// countAlong goes from an end of a thermometer to the last of some cells, and returns the digits left for that.
func (t *teller) countAlong(line []variant.Cell, down bool) (text string, room variant.Digits) {
	room = t.before.AllDigits()
	nearest, key := variant.Digits.First, "up"
	if down {
		nearest, key = highestOf, "down"
	}
	from, limit := -1, variant.Digit(0)
	for i, c := range line[:len(line)-1] {
		d := nearest((t.before.Marks[c] | t.digits[c].Set()) & room)
		if d != nearest(room) || t.digits[c] != 0 {
			from, limit = i, d
		}
		if room &= d.Set() - 1; !down {
			room = t.before.AllDigits() &^ (d.Set()<<1 - 1)
		}
	}
	values := vars{"Cell": line[len(line)-1], "N": len(line) - 2 - from, "Limit": nearest(room)}
	if from < 0 {
		return t.say("deduce.thermo."+key, values), room
	}
	values["From"], values["Digit"], values["Placed"] = line[from], limit, t.digits[line[from]] != 0
	values["N"] = len(line) - 1 - from
	return t.say("deduce.thermo."+key+"-from", values), room
}

func highestOf(digits variant.Digits) variant.Digit { return variant.Digit(bits.Len16(uint16(digits))) }
