package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

func addDot(m *Model, r variant.Rule) error {
	related := relation{test: differBy, value: r.Value}
	if r.ID == variant.Ratio {
		related.test = inRatio
	}
	m.relate(m.clue(r), r.Cells[0], r.Cells[1], related)
	return nil
}

func addXV(m *Model, r variant.Rule) error {
	m.equate(m.clue(r), r.Cells, nil, r.Value)
	return nil
}

func addNonConsecutive(m *Model, r variant.Rule) error {
	m.forbid(r, relation{test: differBy, value: 1}, variant.Difference, variant.Ratio)
	return nil
}

func addRatioNegative(m *Model, r variant.Rule) error {
	m.forbid(r, relation{test: inRatio, value: r.Value}, variant.Difference, variant.Ratio)
	return nil
}

func addXVNegative(m *Model, r variant.Rule) error {
	m.forbid(r, relation{test: addUpTo, value: r.Value}, variant.XV)
	return nil
}

// forbid keeps neighbours out of a relation, unless one of the marks joins them.
func (m *Model) forbid(r variant.Rule, related relation, marks ...variant.RuleID) {
	var joined [len(Candidates{})]variant.Cells
	for _, mark := range m.puzzle.Rules {
		if slices.Contains(marks, mark.ID) && len(mark.Cells) == 2 {
			a, b := slices.Min(mark.Cells), slices.Max(mark.Cells)
			joined[a] = joined[a].With(b)
		}
	}
	related.negated = true
	m.eachPair(sideways, func(a, b cell) {
		if !joined[a].Has(b) {
			m.relate(m.clue(variant.Rule{ID: r.ID, Value: r.Value, Cells: []cell{a, b}}), a, b, related)
		}
	})
}
