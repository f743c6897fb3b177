package rules

import "example.com/sudokubot/solver/variant"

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
