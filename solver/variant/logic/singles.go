package logic

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

func (b *board) fullHouse() *found {
	for _, h := range b.Houses {
		if open := h.Area.And(b.open); open.Len() == 1 {
			if f := b.onlyPlace(technique.FullHouse, h, open.First(), b.left[open.First()].First()); b.accepts(f) {
				return f
			}
		}
	}
	return nil
}

func (b *board) hiddenSingle() *found {
	for _, h := range b.Houses {
		var once, twice variant.Digits
		for c := range h.Area.And(b.open).All() {
			twice |= once & b.left[c]
			once |= b.left[c]
		}
		for d := range (once &^ twice).All() {
			f := b.onlyPlace(technique.HiddenSingle, h, b.places[d].And(h.Area).First(), d)
			f.needs = []need{{h.Area.Minus(f.Cells), f.Digits}}
			if b.accepts(f) {
				return f
			}
		}
	}
	return nil
}

func (b *board) onlyPlace(id technique.ID, h *rules.Clue, c variant.Cell, d variant.Digit) *found {
	return &found{Step: Step{Technique: id, Clues: []Clue{clueOf(h)}, Cells: c.Set(), Digits: d.Set(),
		Place: variant.Candidate{Cell: c, Digit: d}}}
}

func (b *board) nakedSingle() *found {
	for c := range b.open.All() {
		if left := b.left[c]; left.Len() == 1 {
			step := Step{Technique: technique.NakedSingle, Cells: c.Set(), Digits: left,
				Place: variant.Candidate{Cell: c, Digit: left.First()}}
			if f := (&found{Step: step, needs: []need{{c.Set(), ^left}}}); b.accepts(f) {
				return f
			}
		}
	}
	return nil
}
