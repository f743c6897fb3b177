package logic

import (
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// equalCells asks where a house has the digit of a cell outside it. That place sees neither the cell,
// nor one that a clue makes equal to it. If there is just one, the two are equal.
func (b *board) equalCells() *found {
	for c := range b.open.All() {
		own, twin := b.equalTo(c)
		for _, h := range b.Houses {
			if f := b.homeOf(c, own, twin, h); b.accepts(f) {
				return f
			}
		}
		b.trial.Work += len(b.Houses)
	}
	return nil
}

func makesEqual(k *rules.Clue) bool { return k.ID == variant.Palindrome || k.ID == variant.Clone }

// equalTo returns a cell with those that one clue makes equal to it, and that clue, if there is one.
func (b *board) equalTo(c variant.Cell) (variant.Cells, *rules.Clue) {
	for _, k := range b.Clues {
		if !k.Area.Has(c) {
			continue
		}
		if makesEqual(k) {
			return k.Area, k
		}
		var equal variant.Cells
		for _, part := range k.Parts {
			if terms, total := part.Equation(); len(terms) == 2 && total == 0 && terms[0].Times == -terms[1].Times {
				equal = equal.With(terms[0].Cell).With(terms[1].Cell)
			}
		}
		if equal.Has(c) {
			return equal, k
		}
	}
	return c.Set(), nil
}

func (b *board) homeOf(c variant.Cell, own variant.Cells, twin, h *rules.Clue) *found {
	var seen variant.Cells
	for equal := range own.All() {
		seen = seen.Or(b.Peers[equal])
	}
	if !own.And(h.Area).Empty() || own.First() != c || seen.And(h.Area).Len() < 2 {
		return nil
	}
	var homes variant.Cells
	for other := range h.Area.Minus(seen).All() {
		if b.left[other]&b.left[c] != 0 {
			homes = homes.With(other)
		}
	}
	f := &found{Step: Step{Technique: EqualCells, Cover: []Clue{clueOf(h)}, Cells: own, Because: homes}}
	if homeless := b.left[c] &^ b.digitsOf(homes); twin != nil && homeless != 0 {
		f.Digits, f.Remove, f.Because = homeless, b.present(own, homeless), variant.Cells{}
		f.needs = []need{{h.Area.Minus(seen), homeless}}
	} else if homes.Len() == 1 {
		f.Remove = b.present(homes, ^b.left[c])
		f.needs = []need{{c.Set(), ^b.left[c]}, {h.Area.Minus(seen).Minus(homes), b.left[c]}}
	}
	if len(f.Remove) == 0 {
		return nil
	}
	if twin != nil {
		f.Clues = []Clue{clueOf(twin)}
	}
	f.retell = func(s *Step) { b.nameSights(s, own, h.Area) }
	return f
}
