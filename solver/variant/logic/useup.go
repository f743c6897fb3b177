package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// This file finds clues that use up a digit. If two cages each need a 9, and both lie in two rows, those
// rows have no 9 elsewhere. A house may stand in for a clue, as it needs every digit.

// holder is a clue or a house that needs a digit, with the places that it has for it.
type holder struct {
	*rules.Clue
	places variant.Cells
}

// useUp finds n holders of a digit that lie in n houses.
func (b *board) useUp(list surveys, n int) func() *found {
	return func() *found {
		for d := range b.All.All() {
			holders := b.holdersOf(list(), d)
			houses := slices.DeleteFunc(slices.Clone(b.Houses), func(h *rules.Clue) bool {
				return h.Area.And(b.places[d]).Empty()
			})
			if !slices.ContainsFunc(holders, func(h holder) bool { return !IsPlainHouse(h.Rule) }) {
				continue
			}
			if f := b.coverWith(d, holders, houses, nil, n); f != nil || !b.spend() {
				return f
			}
		}
		return nil
	}
}

// holdersOf returns the clues, and then the houses, that need a digit.
func (b *board) holdersOf(clues []*survey, d variant.Digit) (all []holder) {
	for _, s := range clues {
		k := s.clues[0]
		if places := k.Area.And(b.places[d]); places.Len() > 1 && k.Derived == nil && !s.canDoWithout(b, d) &&
			b.needsIn(k, &b.left, places, d) {
			all = append(all, holder{k, places})
		}
	}
	for _, h := range b.Houses {
		if places := h.Area.And(b.places[d]); places.Len() > 1 {
			all = append(all, holder{h, places})
		}
	}
	return all
}

// canDoWithout reports whether a way that is known to fill a survey has a digit in no open cell.
func (s *survey) canDoWithout(b *board, d variant.Digit) bool {
	b.update(s)
	for way := range slices.Chunk(s.ways, len(s.cells)) {
		if !slices.Contains(way, d.Set()) {
			return true
		}
	}
	return len(s.ways) == 0 || b.digitsOf(s.area.Minus(b.open)).Has(d)
}

// needsIn reports whether a clue or a house must have a digit in some cells.
func (b *board) needsIn(k *rules.Clue, left *rules.Candidates, cells variant.Cells, d variant.Digit) bool {
	if slices.Contains(b.Houses, k) {
		return taking(left, k.Area, d.Set()).Within(cells)
	}
	b.trial.Candidates = *left
	return !b.clear(cells.And(k.Area), d) || !b.fits(newSurvey(k))
}

// coverWith adds n more of some houses to a cover, and looks for as many holders inside it.
func (b *board) coverWith(d variant.Digit, holders []holder, houses, cover []*rules.Clue, n int) *found {
	if n == 0 {
		return b.usedUp(d, holders, cover)
	}
	for i, h := range houses {
		if f := b.coverWith(d, holders, houses[i+1:], append(cover, h), n-1); f != nil {
			return f
		}
	}
	b.trial.Work += len(houses) / 2
	return nil
}

func (b *board) usedUp(d variant.Digit, holders []holder, cover []*rules.Clue) *found {
	var area, places variant.Cells
	for _, h := range cover {
		area = area.Or(h.Area)
	}
	var inside []*rules.Clue
	for _, h := range holders {
		if len(inside) < len(cover) && h.places.Within(area) && h.places.And(places).Empty() &&
			!slices.ContainsFunc(cover, func(own *rules.Clue) bool { return h.places.Within(own.Area) }) {
			inside, places = append(inside, h.Clue), places.Or(h.places)
		}
	}
	isUnusual := func(k *rules.Clue) bool { return !IsPlainHouse(k.Rule) }
	if len(inside) < len(cover) || !slices.ContainsFunc(inside, isUnusual) || b.places[d].And(area).Within(places) {
		return nil
	}
	if f := b.stepOfHolders(d, inside, cover, area); b.accepts(f) {
		return f
	}
	return nil
}

func (b *board) stepOfHolders(d variant.Digit, holders, cover []*rules.Clue, area variant.Cells) *found {
	f := &found{Step: Step{Technique: ClueHolds, Digits: d.Set()}}
	var held variant.Cells
	for i, k := range holders {
		f.Clues, f.Cover = append(f.Clues, clueOf(k)), append(f.Cover, clueOf(cover[i]))
		held, f.needs = held.Or(k.Area), append(f.needs, need{k.Area, anyDigit})
	}
	f.Cells, f.Remove = held.And(b.places[d]), b.present(area.Minus(held), d.Set())
	if len(f.Remove) == 0 {
		return nil
	}
	// Each needs the digit in cells that no other has.
	own := func(k *rules.Clue) variant.Cells {
		cells := k.Area.And(area)
		for _, other := range holders {
			if other != k {
				cells = cells.Minus(other.Area)
			}
		}
		return cells
	}
	allNeed := func(left *rules.Candidates, d variant.Digit) bool {
		return !slices.ContainsFunc(holders, func(k *rules.Clue) bool { return !b.needsIn(k, left, own(k), d) })
	}
	f.follows = func(left *rules.Candidates, _ []variant.Candidate) bool { return allNeed(left, d) }
	f.retell = func(s *Step) {
		for other := range (b.digitsOf(area.Minus(held).And(b.open)) &^ b.digitsOf(held.Minus(b.open))).All() {
			if allNeed(&b.left, other) {
				s.Digits |= other.Set()
			}
		}
		s.Cells, s.Remove, s.Grounds = variant.Cells{}, b.present(area.Minus(held), s.Digits), nil
		for i, k := range holders {
			ground := Step{Technique: ClueHolds, Clues: s.Clues[i : i+1], Digits: s.Digits}
			ground.Cells = taking(&b.left, own(k), s.Digits)
			if !slices.Contains(b.Houses, k) {
				b.groundIn(k, &ground, d)
			}
			s.Cells, s.Grounds = s.Cells.Or(ground.Cells), append(s.Grounds, ground)
			s.Apart = append(s.Apart, ground.Apart...)
		}
	}
	return f
}

// groundIn gives a step the reason why a clue needs a digit.
func (b *board) groundIn(k *rules.Clue, s *Step, d variant.Digit) {
	s.Equations = b.equationsFor(k, nil)
	s.Combinations, s.Without = b.needing(k, &b.left, s.Cells, d)
	s.Because, _ = b.because(k.Area, func(left *rules.Candidates) bool { return b.needsIn(k, left, k.Area, d) })
	b.nameInside(s)
}
