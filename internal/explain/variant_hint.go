package explain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudokubot/internal/locale"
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
	case len(s.Chain) > 0:
		t.technique = s.Technique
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

// VariantIdea names a step, and says what that means. One that only applies a rule is named for the rule.
func (w Words) VariantIdea(s logic.Step) (title, about string) {
	id, idea := s.Technique, s.Idea()
	if id != logic.ClueLimit && id != logic.ClueFillings && id != logic.PencilMarks {
		return w.voice.TechniqueTitle(id), w.voice.TechniqueAbout(id)
	}
	switch k := idea.Clues[0]; k.ID {
	case variant.Killer:
		id = logic.CageCombination
	case variant.Thermo, variant.SlowThermo:
		id = logic.ThermoRange
	case logic.HouseSum:
		id = logic.RuleOf45
	case logic.Leftovers:
		id = logic.LawOfLeftovers
	case variant.Diagonal, variant.ExtraRegion, variant.Disjoint:
	default:
		const enough = 65
		about = strings.ReplaceAll(w.voice.Meaning(locale.Term(k.ID)), "**", "")
		if end := strings.Index(about, ". "); end >= enough {
			about = about[:end+1]
		}
		return w.say("clue.title."+string(k.ID), nil), about
	}
	return w.voice.TechniqueTitle(id), w.voice.TechniqueAbout(id)
}

// VariantRiddle gives the reason for a step that places a digit, and leaves the digit to the player.
func (w Words) VariantRiddle(before variant.Position, s logic.Step) string {
	t, parts := w.tellerOf(before, s), s.Unfolded()
	single, told := parts[len(parts)-1], len(parts)-1
	values, key := vars{"Cell": single.Place.Cell, "Digit": single.Place.Digit}, "marks.naked-single"
	if len(single.Clues) > 0 {
		values["House"], key = t.name(single.Clues[0]), "hint.why."+string(single.Technique)
	}
	switch {
	case single.Technique == technique.NakedSingle && told > 0:
		told, key = told-1, "deduce.what-is-left"
	case single.Technique == technique.HiddenSingle && (told > 0 || len(single.Apart) > 0):
		key = "deduce.where-in"
	}
	text := t.parts(parts[:told])
	var held string
	if told < len(parts)-1 {
		t.asked = single.Place.Cell.Set()
		held = t.withoutOutcome(parts[told])
	}
	question := sentences(held, t.apart(parts[told:]...), t.say(key, values))
	if text != "" {
		question = text + t.between() + question
	}
	title, _ := w.VariantIdea(s)
	return w.Headed(title, question, "", 0)
}

// withoutOutcome is as much of a reason as does not say what it leaves of the cell that is asked for.
func (t *teller) withoutOutcome(s logic.Step) string {
	const fewLost = 2
	if settlesByHouses(s) {
		if k := s.Clues[0]; len(k.Cells) > 1 {
			return sentences(t.sources(k), t.say("deduce.sum.count-placed", nil))
		}
		return t.sources(s.Clues[0])
	}
	if s.Classic != nil {
		return t.part(s, longestStep)
	}
	a, cell := t.argue(s, longestStep), t.asked.First()
	var lost variant.Digits
	for _, gone := range s.Remove {
		if gone.Cell == cell {
			lost |= gone.Digit.Set()
		}
	}
	// A sum or a dot that is full but for one cell says what is there, and not what isn't.
	pairs := []variant.RuleID{variant.Ratio, variant.Difference, variant.Palindrome, variant.Clone}
	isDot := s.IsBookkeeping() && slices.Contains(pairs, s.Clues[0].ID)
	isFull := s.Cells.Len() == 1 && (len(s.Equations) > 0 || isDot)
	if a.isWhole {
		return a.text
	}
	if a.isPlain && !isFull {
		if left := t.leftBy(s, a.premises, lost); left != "" {
			return sentences(a.text, left)
		}
	}
	fact := t.say("deduce.fact.not", vars{"Cells": cell, "Digits": t.anyDigit(lost), "N": 1})
	if len(s.Shares) > 0 && s.Loner().Empty() && s.Spare > 0 && lost.Len() <= fewDigits {
		return sentences(a.text, t.thus(a.premises, fact))
	}
	if lost.Len() > fewLost || isFull || len(s.Shares) > 0 || s.Digits != 0 && len(s.Cases) == 0 {
		return sentences(a.text, t.given(a.premises))
	}
	return sentences(a.text, t.thus(a.premises, fact))
}

// VariantPlaced announces a step's digit, with the end of its reason, which the riddle has held back.
func (w Words) VariantPlaced(before variant.Position, s logic.Step) string {
	t, parts := w.teller(before), s.Unfolded()
	last := len(parts) - 1
	placed := w.say("hint.placed", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	if parity := t.byParity(s); parity != "" {
		return sentences(placed, parity)
	}
	switch {
	case last == 0 || parts[last].Technique != technique.NakedSingle:
		return sentences(placed, t.part(parts[last], longestStep))
	case settlesByHouses(parts[last-1]):
		return sentences(placed, t.remainder(parts[last-1].Clues[0]))
	}
	return placed
}

// settlesByHouses reports whether the rule of 45 leaves a sum of one open cell, which is as good as its digit.
func settlesByHouses(s logic.Step) bool {
	return len(s.Clues) == 1 && s.Clues[0].ID == logic.HouseSum && s.Cells.Len() == 1
}
