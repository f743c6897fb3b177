package explain

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantWhereToLook is the gentlest nudge, with the cells that it points at. They hold the step's
// idea, and do not single out the cell that it fills.
func (w Words) VariantWhereToLook(before variant.Position, s logic.Step) (string, variant.Cells) {
	t, idea := w.teller(before), s.Idea()
	parts := s.Unfolded()
	motto := t.opening(parts)
	for _, part := range parts {
		if part.IsBookkeeping() && idea.Classic != nil {
			t.pass(part)
		}
	}
	words, cells := t.lookAt(idea)
	if idea.Digits.Len() == 1 && !idea.Places() && !idea.IsBookkeeping() && idea.Technique != logic.EveryCase {
		words = sentences(words, w.say("deduce.look.digit", vars{"Digit": idea.Digits}))
	}
	if s.Technique == logic.DigitPlaces {
		for _, r := range s.Named() {
			cells = cells.Or(variant.CellsOf(r.Cells...))
		}
		return w.say("deduce.look.places", vars{"Clues": t.clues(idea.Clues)}), cells
	}
	if idea.IsBookkeeping() || s.Places() {
		return words, cells
	}
	return sentences(motto, words), cells
}

// opening is the well-known sentence that covers all of a step's bookkeeping, if one does.
func (t *teller) opening(parts []logic.Step) string {
	ground := slices.DeleteFunc(slices.Clone(parts), func(s logic.Step) bool { return !s.IsBookkeeping() })
	if len(ground) == 0 || slices.ContainsFunc(ground,
		func(s logic.Step) bool { return !logic.SaidOnce(ground[0], s) }) {
		return ""
	}
	if key := t.motto(ground); key != "" {
		return t.say("deduce.look."+key, vars{"Digit": ground[0].Remove[0].Digit})
	}
	return ""
}

func (t *teller) lookAt(s logic.Step) (string, variant.Cells) {
	const mostNamed = 4
	if s.Classic != nil {
		focus := FocusOf(new(t.before.Classic().Board()), *s.Classic)
		return t.WhereToLook(focus), variant.SetOf(focus.Cells)
	}
	cells, named, key := s.Cells, slices.Clone(s.Clues), "clues"
	for _, chain := range append([][]logic.Link{s.Chain}, s.Cases...) {
		for _, link := range chain {
			cells = cells.With(link.Cell)
		}
	}
	switch {
	case len(s.Chain) > 0:
		return t.say("deduce.look.try", vars{"Claim": t.claim(s.Chain[0])}), cells
	case len(s.Cases) > 0:
		return t.say("deduce.look.cases", vars{"Cells": t.everyCell(s.Cells)}), cells
	case s.Technique == logic.EqualCells:
		values := vars{"Cell": s.Cells.First(), "Clues": t.clues(s.Cover)}
		return t.say("deduce.look.home", values), cells.Or(variant.CellsOf(s.Cover[0].Cells...))
	case s.Technique == logic.ClueTakes:
		named = append(slices.Clone(s.Cover), named...)
	case len(named) == 0:
		row := slices.Collect(t.before.Row(cells.First().Row()).All())
		named = []logic.Clue{{Rule: variant.Rule{ID: logic.Row, Value: row[0].Row() + 1, Cells: row}}}
	case named[0].ID == logic.HouseSum:
		sum := named[0].Sum
		if named, key = cluesOf(slices.Concat(sum.Houses, sum.Against)), "sum"; len(named) == 0 {
			named = cluesOf(sum.Clues)
		}
	}
	for _, k := range named {
		cells = cells.Or(variant.CellsOf(k.Cells...))
	}
	if len(named) > mostNamed && key != "sum" {
		return t.say("anypuzzle.look", nil), cells
	}
	return t.say("deduce.look."+key, vars{"Clues": t.clues(named)}), cells
}

// VariantRiddle gives the reason for a step that places a digit, and leaves the digit to the player.
func (w Words) VariantRiddle(before variant.Position, s logic.Step) string {
	t, parts := w.teller(before), s.Unfolded()
	single, told := parts[len(parts)-1], len(parts)-1
	values, key := vars{"Cell": single.Place.Cell}, "marks.naked-single"
	if len(single.Clues) > 0 {
		values["House"], key = t.name(single.Clues[0]), "hint.why."+string(single.Technique)
	}
	var held string
	if single.Technique == technique.NakedSingle && told > 0 {
		told, key = told-1, "deduce.what-is-left"
	}
	text := t.parts(parts[:told])
	if told < len(parts)-1 {
		held = t.withoutOutcome(parts[told], single.Place.Cell)
	}
	question := sentences(held, t.say(key, values), t.apart(parts[told:]...))
	if text != "" {
		question = text + t.between() + question
	}
	return w.Titled(s.Technique, question, "", 0)
}

// withoutOutcome is as much of a reason as does not say what it leaves of a cell.
func (t *teller) withoutOutcome(s logic.Step, cell variant.Cell) string {
	t.granted = s.Granted
	switch {
	case len(s.Chain) > 0:
		return t.refutation(s, longestStep)
	case len(s.Shares) > 0:
		return sentences(t.demands(s), t.limits(s))
	case settlesByHouses(s):
		return t.say("deduce.sum.settles", vars{"Clues": t.rules(s.Clues[0].Sources()), "Cell": cell})
	case s.IsBookkeeping() || s.Digits == 0 && len(s.Clues) > 0 && s.Technique != logic.EqualCells:
		premises := s.Because
		if len(s.Equations) > 0 {
			premises = premises.And(t.before.Open())
		}
		return sentences(t.demands(s), t.given(premises))
	}
	reason, _ := t.reason(s)
	return reason
}

// VariantPlaced announces a step's digit, with the end of its reason, which the riddle has held back.
func (w Words) VariantPlaced(before variant.Position, s logic.Step) string {
	t, parts := w.teller(before), s.Unfolded()
	last := len(parts) - 1
	placed := w.say("hint.placed", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	switch {
	case last == 0 || parts[last].Technique != technique.NakedSingle:
		return sentences(placed, t.parts(parts[last:]))
	case settlesByHouses(parts[last-1]):
		return sentences(placed, t.demands(parts[last-1]))
	}
	return placed
}

// settlesByHouses reports whether the rule of 45 leaves a sum of one open cell, which is as good as its digit.
func settlesByHouses(s logic.Step) bool {
	return len(s.Clues) == 1 && s.Clues[0].ID == logic.HouseSum && s.Cells.Len() == 1
}
