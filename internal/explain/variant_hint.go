package explain

import (
	"slices"
	"unicode"
	"unicode/utf8"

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
	if i := slices.IndexFunc(parts, func(part logic.Step) bool { return part.Level > technique.Singles }); i >= 0 {
		idea = parts[i] // Of like ideas, the later may need the first.
	}
	words, cells := t.lookAt(idea)
	if idea.Digits.Len() == 1 && !idea.Places() && !idea.IsBookkeeping() && idea.Technique != logic.EveryCase &&
		idea.Technique != logic.EqualCells {
		words = sentences(words, w.say("deduce.look.digit", vars{"Digit": idea.Digits}))
	}
	if s.Technique == logic.DigitPlaces {
		for _, r := range s.Named() {
			cells = cells.Or(variant.CellsOf(r.Cells...))
		}
		return w.say("deduce.look.places", vars{"Clues": t.clues(idea.Clues)}), cells
	}
	if len(parts) == 1 && s.Places() && len(s.Apart) > 0 {
		return sentences(words, w.say("deduce.look.mind", vars{"Clues": t.clues(s.Apart)})), cells
	}
	if motto == "" && parts[0].IsBookkeeping() && t.clues(parts[0].Clues) != t.clues(idea.Clues) {
		return t.lookFirstAt(parts, words, cells)
	}
	if idea.IsBookkeeping() || s.Places() {
		return words, cells
	}
	return sentences(motto, words), cells
}

// lookFirstAt puts the clues with which a step starts before the nudge to its idea.
func (t *teller) lookFirstAt(parts []logic.Step, nudge string, cells variant.Cells) (string, variant.Cells) {
	var clues []logic.Clue
	for i, part := range parts {
		if i == 0 || logic.Alike(parts[0], part) {
			clues, cells = append(clues, part.Clues[0]), cells.Or(variant.CellsOf(part.Clues[0].Cells...))
		}
	}
	initial, size := utf8.DecodeRuneInString(nudge)
	next := string(unicode.ToLower(initial)) + nudge[size:]
	return t.say("deduce.look.first", vars{"Clues": t.clues(clues), "Next": next}), cells
}

// opening is the well-known sentence that covers all of a step's bookkeeping, if one does.
func (t *teller) opening(parts []logic.Step) string {
	ground := slices.DeleteFunc(slices.Clone(parts), func(s logic.Step) bool { return !s.IsBookkeeping() })
	isUnlike := func(s logic.Step) bool { return !logic.SaidOnce(ground[0], s) }
	if len(ground) == 0 || slices.ContainsFunc(ground, isUnlike) {
		return ""
	}
	keys, _ := t.mottos(ground)
	if len(keys) != 1 || ground[0].Clues[0].ID != variant.Thermo && ground[0].Clues[0].ID != variant.Arrow {
		return ""
	}
	return t.say("deduce.look."+keys[0], vars{"Highest": t.before.Highest})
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
	case s.IsEndless():
		return t.say("deduce.look.endless", vars{"Cell": s.Chain[0].Cell}), s.Chain[0].Cell.Set()
	case len(s.Chain) > 0:
		if t.technique = s.Technique; t.assumption(s.Chain[0]) != t.claim(s.Chain[0]) {
			return t.say("deduce.look.most-fail", vars{"Cell": s.Chain[0].Cell}), cells
		}
		if clues := s.Named(); len(clues) > 0 && len(clues) < mostNamed && !slices.ContainsFunc(clues, isEverywhere) {
			return t.say("deduce.look.try-at", vars{"Clues": t.rules(clues), "Claim": t.assumption(s.Chain[0])}), cells
		}
		return t.say("deduce.look.try", vars{"Claim": t.assumption(s.Chain[0])}), cells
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

func isEverywhere(r variant.Rule) bool { return len(r.Cells) == 0 }
