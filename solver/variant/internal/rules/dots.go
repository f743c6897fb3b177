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
	m.forbid(r, relation{test: differBy, value: 1})
	return nil
}

func addRatioNegative(m *Model, r variant.Rule) error {
	m.forbid(r, relation{test: inRatio, value: r.Value})
	return nil
}

func addXVNegative(m *Model, r variant.Rule) error {
	m.forbid(r, relation{test: addUpTo, value: r.Value})
	return nil
}

// forbid keeps neighbours out of a relation, unless a mark joins them or the rule lists them.
func (m *Model) forbid(r variant.Rule, related relation) {
	var joined [len(Candidates{})]variant.Cells
	pairs := slices.Clone(r.Cells)
	for _, mark := range m.puzzle.Rules {
		if slices.Contains(r.ID.LiftedBy(), mark.ID) && len(mark.Cells) == 2 {
			pairs = append(pairs, mark.Cells...)
		}
	}
	for pair := range slices.Chunk(pairs, 2) {
		a, b := slices.Min(pair), slices.Max(pair)
		joined[a] = joined[a].With(b)
	}
	related.negated = true
	m.eachPair(sideways, func(a, b cell) {
		if !joined[a].Has(b) {
			m.relate(m.clue(variant.Rule{ID: r.ID, Value: r.Value, Cells: []cell{a, b}}), a, b, related)
		}
	})
}
