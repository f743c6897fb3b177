package rules

import "example.com/sudokubot/solver/variant"

// A move is rows down and columns to the right.
type move struct{ down, right int }

var sideways = []move{{0, 1}, {1, 0}}

// eachPair calls visit for all cells that are one of the moves apart.
func (m *Model) eachPair(moves []move, visit func(a, b cell)) {
	for _, a := range m.Cells {
		for _, step := range moves {
			if row, column := a.Row()+step.down, a.Column()+step.right; row < m.Rows && column >= 0 && column < m.Columns {
				visit(a, variant.CellAt(row, column))
			}
		}
	}
}

func addAntiKnight(m *Model, _ variant.Rule) error {
	m.eachPair([]move{{1, -2}, {1, 2}, {2, -1}, {2, 1}}, m.apart)
	return nil
}

func addAntiKing(m *Model, _ variant.Rule) error {
	m.eachPair([]move{{1, -1}, {1, 1}}, m.apart)
	return nil
}

func (m *Model) apart(a, b cell) { m.Peers[a], m.Peers[b] = m.Peers[a].With(b), m.Peers[b].With(a) }

// WhySees returns the rule by which two peers see each other.
func (m *Model) WhySees(a, b cell) variant.Rule {
	for _, k := range m.Groups {
		if k.Group.Has(a) && k.Group.Has(b) {
			return k.Rule
		}
	}
	if abs(a.Row()-b.Row())+abs(a.Column()-b.Column()) == 2 {
		return variant.Rule{ID: variant.AntiKing, Cells: []cell{a, b}}
	}
	return variant.Rule{ID: variant.AntiKnight, Cells: []cell{a, b}}
}

func abs(n int) int { return max(n, -n) }
