package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// deriveLeftovers applies the law of leftovers. Some rows hold the same digits as that many
// regions, so the cells that are only in the rows hold the same as those only in the regions.
func (m *Model) deriveLeftovers() {
	regions := m.HousesOf(Region)
	if len(regions) == 0 {
		return
	}
	known := map[variant.Cells]bool{}
	for _, lines := range [][]*Clue{m.HousesOf(Row), m.HousesOf(Column)} {
		for start := range lines {
			for end := start + 1; end <= len(lines) && end-start < len(lines); end++ {
				if k := m.leftovers(lines[start:end], regions); k != nil && !known[k.Area] {
					known[k.Area] = true
					m.add(k, k.Cells, sameDigits{k.Cells[:len(k.Cells)/2], k.Cells[len(k.Cells)/2:]})
					m.Derived = append(m.Derived, k)
				}
			}
		}
	}
}

// HousesOf returns the houses of one kind, in order.
func (m *Model) HousesOf(id variant.RuleID) []*Clue {
	return slices.DeleteFunc(slices.Clone(m.Houses), func(h *Clue) bool { return h.ID != id })
}

func (m *Model) leftovers(lines, regions []*Clue) *Clue {
	const most = 6
	var inLines, inRegions variant.Cells
	for _, line := range lines {
		inLines = inLines.Or(line.Area)
	}
	var inside []*Clue
	for _, region := range regions {
		if 2*region.Area.And(inLines).Len() > region.Area.Len() && region.Area.And(inRegions).Empty() {
			inside, inRegions = append(inside, region), inRegions.Or(region.Area)
		}
	}
	plus, minus := listOf(inLines.Minus(inRegions)), listOf(inRegions.Minus(inLines))
	if len(inside) != len(lines) || len(lines) == 1 || len(plus) == 0 || len(plus) > most {
		return nil
	}
	cells := slices.Concat(plus, minus)
	return &Clue{
		Rule: variant.Rule{ID: Leftovers, Cells: cells}, Area: variant.CellsOf(cells...),
		Derived: &Derivation{Houses: lines, Clues: inside, Terms: m.termsOf(plus, minus)},
	}
}

// sameDigits is two sets of cells that hold the same digits. The houses ensure that already, so
// this need not notice every way to break it.
type sameDigits [2][]cell

func (sides sameDigits) narrow(s *State) bool {
	for i, side := range sides {
		var placed digits
		for _, c := range side {
			if single(s.Candidates[c]) {
				placed |= s.Candidates[c]
			}
		}
		if !s.keepAll(sides[1-i], s.union(side)) || !s.need(sides[1-i], placed) {
			return false
		}
	}
	return true
}
