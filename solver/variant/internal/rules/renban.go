package rules

import "example.com/sudokubot/solver/variant"

func addRenban(m *Model, r variant.Rule) error {
	k := m.clue(r)
	m.distinct(k)
	cells := listOf(k.Area)
	if len(cells) == 2 {
		m.relate(k, cells[0], cells[1], relation{test: differBy, value: 1})
	} else {
		m.add(k, cells, renban(cells))
	}
	return nil
}

type renban []cell

func (line renban) narrow(s *State) bool {
	var possible, placed digits
	needed, union := s.m.All, s.union(line)
	for low := 1; low+len(line)-1 <= int(s.m.Highest); low++ {
		if window := upTo(len(line)) << (low - 1); window&^union == 0 && s.meets(line, window) {
			possible, needed = possible|window, needed&window
		}
	}
	for _, c := range line {
		if single(s.Candidates[c]) {
			placed |= s.Candidates[c]
		}
	}
	return s.keepAll(line, possible) && s.need(line, needed&^placed)
}
