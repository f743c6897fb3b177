package rules

import (
	"cmp"

	"example.com/sudokubot/solver/variant"
)

// Narrow narrows by some clues alone, and by the repeats among their cells, which are area. It
// reports whether they can still be met.
func (s *State) Narrow(area variant.Cells, clues ...*Clue) bool {
	s.inward = true
	ok := s.narrowWithin(area, clues)
	s.inward = false
	s.forget()
	return ok
}

func (s *State) narrowWithin(area variant.Cells, clues []*Clue) bool {
	for c := range area.All() {
		s.Touch(c)
	}
	for s.waiting > 0 {
		for s.waiting > 0 {
			s.waiting--
			c := s.changed[uint8(s.waiting)]
			s.pending[c] = false
			if !single(s.Candidates[c]) {
				continue
			}
			for peer := range s.m.Peers[c].And(area).All() {
				if !s.Keep(peer, ^s.Candidates[c]) {
					return false
				}
			}
		}
		for _, k := range clues {
			for _, part := range k.Parts {
				s.Work += 1 + len(part.Cells)/4
				if !part.narrow(s) {
					return false
				}
			}
		}
	}
	return true
}

// Fill looks for a way to give each cell of area a digit that meets some clues, and leaves it in
// the state. It tries digits that are not in known first. It gives up when tries is below zero.
func (s *State) Fill(area variant.Cells, clues []*Clue, known *Candidates, tries *int) bool {
	for *tries--; *tries >= 0 && s.Narrow(area, clues...); *tries-- {
		var best cell
		fewest := variant.MaxSize + 1
		for c := range area.All() {
			if n := s.Candidates[c].Len(); n > 1 && n < fewest {
				best, fewest = c, n
			}
		}
		if fewest > variant.MaxSize {
			return true
		}
		saved, tried := s.Candidates, lowBit(cmp.Or(s.Candidates[best]&^known[best], s.Candidates[best]))
		s.Candidates[best] = tried
		if s.Fill(area, clues, known, tries) {
			return true
		}
		s.Candidates = saved
		s.Candidates[best] &^= tried
	}
	return false
}

// Apply narrows once by a single part, and reports whether it can still be met.
func (s *State) Apply(part *Part) bool {
	ok := s.run(part)
	s.forget()
	return ok
}

// IsHouse reports whether the part only says that its cells hold every digit.
func (p *Part) IsHouse() bool {
	_, is := p.constraint.(house)
	return is
}

// Equation returns the terms of a part that is a sum, and what they add up to. Any other part has none.
func (p *Part) Equation() (terms []Term, total int) {
	if k, is := p.constraint.(*sum); is {
		return k.terms, k.total
	}
	return nil, 0
}

// Holding returns a clue that some cells hold some digits.
func Holding(area variant.Cells, needed digits) *Clue {
	cells := listOf(area)
	return &Clue{Area: area, Parts: []*Part{{constraint: holding{cells, needed}, Cells: cells}}}
}

type holding struct {
	cells  []cell
	needed digits
}

func (h holding) narrow(s *State) bool { return s.need(h.cells, h.needed) }

// ApplyWithin is Apply without touching cells that are not the part's own.
func (s *State) ApplyWithin(part *Part) bool {
	s.inward = true
	defer func() { s.inward = false }()
	return s.Apply(part)
}

// IsOfHouse reports whether the part only says where a house has its digits.
func (p *Part) IsOfHouse() bool {
	_, is := p.constraint.(locked)
	return is || p.IsHouse()
}
