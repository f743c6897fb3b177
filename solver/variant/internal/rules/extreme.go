package rules

import "example.com/sudokubot/solver/variant"

// addExtreme gives each minimum or maximum a clue: the cell, and then its unmarked neighbours.
func addExtreme(m *Model, r variant.Rule) error {
	var marked variant.Cells
	for _, other := range m.puzzle.Rules {
		if other.ID == r.ID && len(other.Cells) <= mostCells {
			marked = marked.Or(variant.CellsOf(other.Cells...))
		}
	}
	for _, c := range r.Cells {
		cells := []cell{c}
		for _, other := range m.Cells {
			if abs(c.Row()-other.Row())+abs(c.Column()-other.Column()) == 1 && !marked.Has(other) {
				cells = append(cells, other)
			}
		}
		k := m.clue(variant.Rule{ID: r.ID, Cells: cells})
		for _, other := range cells[1:] {
			low, high := c, other
			if r.ID == variant.Maximum {
				low, high = high, low
			}
			m.relate(k, low, high, relation{test: riseByAtLeast, value: 1})
		}
	}
	return nil
}
