package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantStep says why a step holds in the position before it, and ends with what it places or removes.
func (w Words) VariantStep(before variant.Position, s logic.Step) string {
	if s.Classic != nil {
		return w.Step(new(before.Classic().Board()), *s.Classic)
	}
	t := teller{w, &before}
	outcome := t.outcome(s)
	return t.reason(s, max(longestStep-utf8.RuneCountInString(outcome), longestStep/2)) + " " + outcome
}

// teller has the words for the steps in one position.
type teller struct {
	Words
	before *variant.Position
}

func (t teller) reason(s logic.Step, room int) string {
	values := vars{
		"Cells": t.everyCell(s.Cells), "AnyCell": t.anyCell(s.Cells), "Count": s.Cells.Len(),
		"Digits": t.everyDigit(s.Digits), "Clues": t.clues(s.Clues), "Cover": t.clues(s.Cover),
	}
	switch s.Technique {
	case technique.FullHouse, technique.HiddenSingle, technique.NakedSingle, logic.CommonPeer:
		return t.say("deduce.why."+string(s.Technique), values)
	case technique.Pointing, technique.Claiming:
		return t.say("deduce.why.locked", values)
	case technique.NakedPair, technique.NakedTriple, technique.NakedQuad:
		return t.say("deduce.why.naked-subset", values)
	case technique.HiddenPair, technique.HiddenTriple, technique.HiddenQuad:
		return t.say("deduce.why.hidden-subset", values)
	case technique.XWing, technique.Swordfish, technique.Jellyfish:
		return t.say("deduce.why.fish", values)
	case logic.EveryCase:
		values["AnyDigit"] = t.anyDigit(s.Digits)
		if len(s.Cover) == 0 {
			return t.say("deduce.why.every-candidate", values) + t.citing(s.Clues)
		}
		return t.say("deduce.why.every-place", values) + t.citing(s.Clues)
	case technique.AIC:
		return t.alternation(s, room)
	case technique.DynamicForcingChain, technique.NestedForcingChain:
		return t.refutation(s.Chain, room)
	}
	var sentences []string
	for _, k := range s.Clues {
		sentences = append(sentences, t.rule(k))
	}
	return strings.TrimSpace(strings.Join(append(sentences, t.byClues(s, values)), " "))
}

// byClues argues from clues whose rules have just been told.
func (t teller) byClues(s logic.Step, values vars) string {
	switch s.Technique {
	case logic.CageCombination, logic.ClueLimit, logic.RuleOf45:
		return t.limit(s, values)
	case logic.ClueHolds, logic.ClueFillings, logic.ClueAndHouse, logic.TwoClues:
		if s.Digits != 0 {
			return t.say("deduce.why.holds", values)
		}
		if s.Technique == logic.ClueFillings {
			return t.reasons(s)
		}
		return t.say("deduce.why.fillings", values)
	case logic.ClueTakes:
		values["Cell"], values["Digit"] = s.Remove[0].Cell, s.Remove[0].Digit
		return t.say("deduce.why.clue-takes", values) + t.others(len(s.Remove)-1)
	}
	return t.say("deduce.why."+string(s.Technique), values)
}

func (t teller) limit(s logic.Step, values vars) string {
	const mostCombinations = 6
	k := s.Clues[0]
	switch {
	case len(k.Cells) == 1:
		return "" // the rule says it all
	case s.Cells.Len() == 1:
		return t.say("deduce.why.last-cell", values)
	case len(s.Combinations) > 0 && len(s.Combinations) <= mostCombinations:
		return t.combinations(s, values)
	case len(k.Cells) == 2:
		return t.say("deduce.why.partner", values)
	}
	return t.reasons(s)
}

func (t teller) combinations(s logic.Step, values vars) string {
	var sums []string
	var used variant.Digits
	for _, combination := range s.Combinations {
		sums, used = append(sums, strings.Join(names(slices.Collect(combination.All())), "+")), used|combination
	}
	values["Combinations"] = t.either(sums)
	text := t.say("deduce.why.combinations", values)
	if slices.ContainsFunc(s.Remove, func(gone variant.Candidate) bool { return used.Has(gone.Digit) }) {
		text += " " + t.say("deduce.why.completing", nil)
	}
	return text
}

// outcome says what a step places or removes, or what it leaves where that is shorter.
func (t teller) outcome(s logic.Step) string {
	if s.Places() {
		return t.say("deduce.place", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	}
	var lost, kept [len(variant.Grid{})]variant.Digits
	var cells variant.Cells
	for _, gone := range s.Remove {
		lost[gone.Cell] |= gone.Digit.Set()
		cells = cells.With(gone.Cell)
	}
	left := 0
	for c := range cells.All() {
		kept[c] = t.before.Marks[c] &^ lost[c]
		left += kept[c].Len()
	}
	if left > 0 && left < len(s.Remove) {
		return t.say("deduce.leave", vars{"Groups": t.groups("deduce.for", cells, kept[:], t.anyDigit)})
	}
	return t.say("deduce.remove", vars{"Groups": t.groups("deduce.from", cells, lost[:], t.everyDigit)})
}

// groups names the cells that have the same digits together.
func (t teller) groups(key string, cells variant.Cells, digits []variant.Digits, list func(variant.Digits) string) string {
	var groups []string
	for !cells.Empty() {
		var alike variant.Cells
		for c := range cells.All() {
			if digits[c] == digits[cells.First()] {
				alike = alike.With(c)
			}
		}
		groups = append(groups, t.say(key, vars{"Digits": list(digits[cells.First()]), "Cells": t.everyCell(alike)}))
		cells = cells.Minus(alike)
	}
	return strings.Join(groups, "; ")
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
	if n := len(all); n > 3 && int(all[n-1]-all[0]) == n-1 {
		return w.say("deduce.range", vars{"Low": all[0], "High": all[n-1]})
	}
	return w.either(names(all))
}
