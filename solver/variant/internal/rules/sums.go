package rules

import (
	"errors"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// These rules are nothing but sums.

func addKiller(m *Model, r variant.Rule) error {
	k := m.clue(r)
	if k.Area.Len() != len(r.Cells) {
		return errors.New("it lists a cell twice")
	}
	m.distinct(k)
	if r.Value != 0 {
		m.equate(k, r.Cells, nil, r.Value)
	}
	return nil
}

func addLittleKiller(m *Model, r variant.Rule) error {
	m.equate(m.clue(r), r.Cells, nil, r.Value)
	return nil
}

const longestPill = 4

func addArrow(m *Model, r variant.Rule) error {
	if r.Value > longestPill || r.Value >= len(r.Cells) {
		return errors.New("its bulb is too long")
	}
	terms := m.termsOf(r.Cells[r.Value:], nil)
	times := -1
	for _, c := range slices.Backward(r.Cells[:r.Value]) {
		terms = withTerm(terms, Term{c, times})
		times *= 10
	}
	m.addSum(m.clue(r), terms, 0)
	return nil
}

func addDoubleArrow(m *Model, r variant.Rule) error {
	last := len(r.Cells) - 1
	m.equate(m.clue(r), r.Cells[1:last], []cell{r.Cells[0], r.Cells[last]}, 0)
	return nil
}

func addZipper(m *Model, r variant.Rule) error {
	var sides [][]cell
	for i := range (len(r.Cells) + 1) / 2 {
		side := []cell{r.Cells[i]}
		if j := len(r.Cells) - 1 - i; j != i {
			side = append(side, r.Cells[j])
		}
		sides = append(sides, side)
	}
	m.equateAll(m.clue(r), sides)
	return nil
}

func addRegionSum(m *Model, r variant.Rule) error {
	region := func(c cell) int {
		return slices.IndexFunc(m.puzzle.Regions, func(area variant.Cells) bool { return area.Has(c) })
	}
	cells := r.Cells
	if isLoop(cells) {
		cells = cells[1:]
	}
	var visits [][]cell
	for i, c := range cells {
		if i == 0 || region(c) != region(cells[i-1]) {
			visits = append(visits, nil)
		}
		visits[len(visits)-1] = append(visits[len(visits)-1], c)
	}
	if last := len(visits) - 1; isLoop(r.Cells) && last > 0 && region(visits[0][0]) == region(visits[last][0]) {
		visits[0] = append(visits[0], visits[last]...)
		visits = visits[:last]
	}
	m.equateAll(m.clue(r), visits)
	return nil
}

func isLoop(line []cell) bool { return len(line) > 2 && line[0] == line[len(line)-1] }

// equateAll gives all sides one sum. Comparing each with the shortest would do. Comparing it with
// the next shorter ones too narrows more, unless the shortest is a single cell.
func (m *Model) equateAll(k *Clue, sides [][]cell) {
	const compared = 4
	slices.SortStableFunc(sides, func(a, b []cell) int { return len(a) - len(b) })
	for i, side := range sides {
		for j, other := range sides[:i] {
			if j == 0 || (len(sides[0]) > 1 && i-j <= compared) {
				m.equate(k, side, other, 0)
			}
		}
	}
}
