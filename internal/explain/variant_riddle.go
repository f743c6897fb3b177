package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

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
	case single.Technique == technique.HiddenSingle:
		key = "deduce.where-in"
	}
	text := t.parts(parts[:told])
	var held string
	switch {
	case told < len(parts)-1:
		t.asked = single.Place.Cell.Set()
		held = sentences(t.blocked(parts[told]), t.withoutOutcome(parts[told]))
	case single.Technique == technique.HiddenSingle:
		held = sentences(t.scanning(single, &before.Marks), t.blocked(single))
	default:
		held = t.blocked(single)
	}
	question := sentences(t.apart(parts[told:]...), held, cmp.Or(t.question, t.say(key, values)))
	if text != "" {
		question = text + t.between() + question
	}
	title, _ := w.VariantIdea(s)
	return w.Headed(title, question, "", 0)
}

// withoutOutcome is as much of a reason as does not say what it leaves of the cell that is asked for.
func (t *teller) withoutOutcome(s logic.Step) string {
	switch mottos, _ := t.mottos([]logic.Step{s}); {
	case settlesByHouses(s):
		return t.beforeRemainder(s.Clues[0])
	case s.Classic != nil:
		return t.part(s, longestStep)
	case len(mottos) > 0 && s.Clues[0].ID != variant.Even && s.Clues[0].ID != variant.Odd:
		return t.alike([]logic.Step{s})
	}
	a := t.argue(s, longestStep)
	if a.isWhole {
		return a.text
	}
	return sentences(a.text, t.lastLink(s, a))
}

// lastLink leads from an argument to the cell that is asked for.
func (t *teller) lastLink(s logic.Step, a argument) string {
	cell, lost := t.asked.First(), lostBy(s, t.asked)
	if offered := offeredTo(cell, s); offered != 0 && offered&lost == 0 {
		return t.lacking(t.asked, offered&^t.before.Marks[cell]&^t.placedIn(s.Clues[0]))
	}
	kept := t.before.Marks[cell] &^ lost
	for _, share := range s.Shares {
		if others := share.Cells.Minus(t.asked); s.Spare == 0 && share.Cells.Has(cell) && !others.Empty() &&
			t.placesOf(kept, others).Empty() {
			t.question = t.say("deduce.where", vars{"Digit": kept})
			return t.lacking(others, kept)
		}
	}
	if a.isPlain {
		if left := t.leftBy(s, a.premises, lost); left != "" {
			return left
		}
	}
	// A sum or a dot that is full but for one cell says what is there, and not what isn't.
	pairs := []variant.RuleID{variant.Ratio, variant.Difference, variant.Palindrome, variant.Clone}
	isDot := s.IsBookkeeping() && slices.Contains(pairs, s.Clues[0].ID)
	isFull := s.Cells.Len() == 1 && (len(s.Equations) > 0 || isDot)
	endsInLimit := len(s.Shares) > 0 && s.Loner() == t.asked
	endsInLoss := s.Digits != 0 && len(s.Cases) == 0 && s.Technique != logic.ClueTakes
	if fact := t.loss(s, lost); fact != "" && !isFull && !endsInLimit && !endsInLoss {
		return t.thus(a.premises, fact)
	}
	return t.given(a.premises)
}

func lostBy(s logic.Step, cells variant.Cells) (lost variant.Digits) {
	for _, gone := range s.Remove {
		if cells.Has(gone.Cell) {
			lost |= gone.Digit.Set()
		}
	}
	return lost
}

// offeredTo returns the digits that a step lists for a cell and its fellows, in combinations or in a tight sum.
func offeredTo(cell variant.Cell, s logic.Step) variant.Digits {
	for _, share := range s.Shares {
		if s.Spare == 0 && share.Cells.Has(cell) && share.Cells.Len() > 1 {
			return share.Digits
		}
	}
	if s.Digits != 0 && s.Technique != logic.ClueTakes {
		return 0
	}
	return usedBy(s)
}

// loss says which digits the cell that is asked for loses, without naming the one that stays.
func (t *teller) loss(s logic.Step, lost variant.Digits) string {
	const fewLost = 2
	cell := t.asked.First()
	allowed := logic.Allowed(t.before, s, cell) &^ lost
	if allowed.Len() == 1 && len(s.Shares) > 0 {
		allowed = t.before.AllDigits() // The sum's limit is looser than what the clue leaves.
	}
	switch kept := (t.before.Marks[cell] &^ lost).First(); {
	case lost.Len() > fewLost && allowed.Len() == 1:
		return ""
	case lost.Len() > fewLost && kept < lost.First():
		return t.bounded(cell, "most", int(min(allowed.Last(), lost.First()-1)))
	case lost.Len() > fewLost && kept > lost.Last():
		return t.bounded(cell, "least", int(max(allowed.First(), lost.Last()+1)))
	case lost.Len() > fewDigits:
		return ""
	}
	return t.say("deduce.fact.not", vars{"Cells": cell, "Digits": t.anyDigit(lost), "N": 1})
}

// beforeRemainder works out a sum from houses but for its last move, which would give the digit.
func (t *teller) beforeRemainder(k logic.Clue) string {
	if isDifference(k) {
		return sentences(t.sources(k), t.difference(k))
	}
	if len(k.Sum.Terms) == 1 && k.Sum.Terms[0].Times == 1 {
		return sentences(t.sources(k), t.say("deduce.sum.one-left", vars{"Cell": k.Sum.Terms[0].Cell}))
	}
	gives := t.say("deduce.sum.gives", vars{"Equation": t.equation(equationOf(k))})
	return sentences(t.sources(k), t.unmatched(k), gives)
}

// VariantPlaced announces a step's digit, with the end of its reason, which the riddle has held back.
func (w Words) VariantPlaced(before variant.Position, s logic.Step) string {
	t, parts := w.teller(before), s.Unfolded()
	last := len(parts) - 1
	placed := w.say("hint.placed", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	if parity := t.byParity(s); parity != "" {
		return sentences(placed, parity)
	}
	if last == 0 || parts[last].Technique != technique.NakedSingle {
		return sentences(placed, t.part(parts[last], longestStep))
	}
	return placed
}

// settlesByHouses reports whether the rule of 45 leaves a sum of one open cell, which is as good as its digit.
func settlesByHouses(s logic.Step) bool {
	return len(s.Clues) == 1 && s.Clues[0].ID == logic.HouseSum && s.Cells.Len() == 1
}
