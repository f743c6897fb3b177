package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// overlap is the cells outside a group that see all of it but the rest.
type overlap struct{ outside, rest []cell }

type overlaps []overlap

func (m *Model) overlapsOf(group []cell) (all overlaps) {
	area := variant.CellsOf(group...)
	var known []variant.Cells
	for c := range m.Size.Cells().Minus(area).All() {
		seen := m.Peers[c].And(area)
		if seen.Len() < 2 {
			continue
		}
		i := slices.Index(known, seen)
		if i < 0 {
			i, known, all = len(all), append(known, seen), append(all, overlap{rest: listOf(area.Minus(seen))})
		}
		all[i].outside = append(all[i].outside, c)
	}
	return all
}

// point takes digits that the group needs from the cells that see all their places.
func (all overlaps) point(s *State, needed digits) bool {
	s.Work += len(all) / 4
	for i := range all {
		o := &all[i]
		inside := needed &^ s.union(o.rest)
		if inside != 0 && inside&s.union(o.outside) != 0 && !s.keepAll(o.outside, ^inside) {
			return false
		}
	}
	return true
}

// pointing is the quick form of locked.
type pointing struct {
	cells    []cell
	overlaps overlaps
}

func (h *pointing) narrow(s *State) bool {
	_, twice := s.onceAndTwice(h.cells)
	return h.overlaps.point(s, twice)
}

// onceAndTwice returns the digits that have at least one place in some cells, and at least two.
func (s *State) onceAndTwice(cells []cell) (once, twice digits) {
	for _, c := range cells {
		twice |= once & s.Candidates[c]
		once |= s.Candidates[c]
	}
	return once, twice
}
