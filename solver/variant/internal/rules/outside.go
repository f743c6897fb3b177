package rules

import (
	"errors"

	"example.com/sudokubot/solver/variant"
)

// wholeLine checks that cells are a row or a column that holds every digit.
func (m *Model) wholeLine(cells []cell) error {
	area := variant.CellsOf(cells...)
	if len(cells) != int(m.Highest) || area.Len() != len(cells) || (area != m.Row(cells[0].Row()) && area != m.Column(cells[0].Column())) {
		return errors.New("its cells are not a whole row or column")
	}
	return nil
}

// layout gathers the digits that the cells of a row or a column hold in some way of meeting a clue.
type layout [variant.MaxSize]digits

// allow adds the ways in which the cells from start to end hold different digits that come to a
// total, and the other cells the remaining digits. The cells with a digit in fixed are left out.
func (l *layout) allow(s *State, line []cell, fixed *layout, start, end, total int) {
	var room [2][variant.MaxSize]cell
	inner, outer, free := room[0][:0], room[1][:0], s.m.All
	for i, c := range line {
		switch {
		case fixed[i] != 0:
			free &^= fixed[i]
		case i >= start && i < end:
			inner = append(inner, c)
		default:
			outer = append(outer, c)
		}
	}
	var inside, outside digits
	found := false
	canIn, canOut := s.union(inner)&free, s.union(outer)
	combos := s.m.combos.of(len(inner), total)
	s.Work += 1 + len(combos)/16
	for _, combo := range combos {
		if others := free &^ combo; combo&^canIn == 0 && others&^canOut == 0 && s.meets(inner, combo) && s.meets(outer, others) {
			inside, outside, found = inside|combo, outside|others, true
		}
	}
	for i := 0; found && i < len(line); i++ {
		switch {
		case fixed[i] != 0:
			l[i] |= fixed[i]
		case i >= start && i < end:
			l[i] |= inside
		default:
			l[i] |= outside
		}
	}
}

func (l *layout) keep(s *State, line []cell) bool {
	for i, c := range line {
		if !s.Keep(c, l[i]) {
			return false
		}
	}
	return true
}
