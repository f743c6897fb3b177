package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Sight says that Cells see From, by a house or a rule.
type Sight struct {
	From variant.Cell
	// Digit is that in From, if it is known.
	Digit variant.Digit
	By    variant.Rule
	Cells variant.Cells
}

// Blockers returns few placed digits that keep a step's digit from the rest of its house or, for a naked single,
// the other digits from its cell. Those in rows, columns and regions come first.
func (s Step) Blockers(before variant.Position) (sights []Sight) {
	cells, digits := s.Cells, before.AllDigits()&^s.Digits
	switch {
	case s.asksWhere():
		cells, digits = variant.CellsOf(s.Clues[0].Cells...).Minus(s.Cells), s.Digits
	case s.Technique != technique.NakedSingle:
		return nil
	}
	for _, k := range s.Cover {
		cells = cells.Minus(variant.CellsOf(k.Cells...))
	}
	m, err := compile(&before)
	if err != nil {
		return nil
	}
	b := newBoard(m, &before, nil)
	for d := range digits.All() {
		sights = append(sights, b.plainBlockers(cells.And(b.open), d)...)
	}
	for c := range cells.And(b.open).All() {
		var unusual Step
		b.nameBlockers(&unusual, c.Set(), digits)
		for from := range unusual.Because.All() {
			sights = b.withSight(sights, from, b.left[from].First(), c)
		}
	}
	return sights
}

// asksWhere reports whether a step argues from the places of one digit in one house.
func (s Step) asksWhere() bool {
	return s.Technique == technique.HiddenSingle || s.Technique == CommonPeer || s.isLocked()
}

// plainBlockers takes, one after another, the placed digit that most of some cells see in a plain house.
func (b *board) plainBlockers(cells variant.Cells, d variant.Digit) (sights []Sight) {
	for {
		var best Sight
		for from := range b.Size.Cells().Minus(b.open).All() {
			own := Sight{From: from}
			for c := range b.Peers[from].And(cells).All() {
				if b.left[from].Has(d) && IsPlainHouse(b.WhySees(c, from)) {
					own.Cells = own.Cells.With(c)
				}
			}
			if own.Cells.Len() > best.Cells.Len() {
				best = own
			}
		}
		if best.Cells.Empty() {
			return sights
		}
		for c := range best.Cells.All() {
			sights = b.withSight(sights, best.From, d, c)
		}
		cells = cells.Minus(best.Cells)
	}
}

// Sights returns the unusual rules by which the cells that lose a digit see the places that a step has for it.
func (s Step) Sights(before variant.Position) (sights []Sight) {
	isHeld := s.Technique == CommonPeer || s.Technique == ClueHolds && len(s.Grounds) == 0
	if !isHeld || len(s.Apart) == 0 {
		return nil
	}
	m, err := compile(&before)
	if err != nil {
		return nil
	}
	b := newBoard(m, &before, nil)
	losing, _ := spanOf(s.Remove)
	for from := range losing.All() {
		for c := range s.Cells.And(b.Peers[from]).All() {
			sights = b.withSight(sights, from, 0, c)
		}
	}
	return slices.DeleteFunc(sights, func(sight Sight) bool { return IsPlainHouse(sight.By) })
}

func (b *board) withSight(sights []Sight, from variant.Cell, d variant.Digit, cell variant.Cell) []Sight {
	by := b.sightRule(cell, from)
	i := slices.IndexFunc(sights, func(s Sight) bool { return s.From == from && sameRule(s.By, by) })
	if i < 0 {
		i, sights = len(sights), append(sights, Sight{From: from, Digit: d, By: by})
	}
	sights[i].Cells = sights[i].Cells.With(cell)
	return sights
}

// sightRule is why two cells see each other. A chess move is one rule all over the grid.
func (b *board) sightRule(one, other variant.Cell) variant.Rule {
	why := b.WhySees(one, other)
	if why.ID == variant.AntiKnight || why.ID == variant.AntiKing {
		why.Cells = nil
	}
	return why
}
