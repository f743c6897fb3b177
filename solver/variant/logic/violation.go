package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// Violation is a clue that the digits in Cells break, whatever goes in the open cells.
type Violation struct {
	Clue  Clue          `json:"clue"`
	Cells variant.Cells `json:"cells"`
}

// Violations returns the clues that a position's digits break. It looks at no marks, and does no search.
func Violations(p variant.Position) ([]Violation, error) {
	m, err := compile(&p)
	if err != nil {
		return nil, err
	}
	return violations(m, &p), nil
}

func violations(m *rules.Model, p *variant.Position) []Violation {
	found := repeats(m, p.Digits())
	start := m.Start(&variant.Position{Puzzle: p.Puzzle, Entries: p.Entries})
	state, open := m.NewState(&start), p.Open()
	for _, k := range m.Clues {
		filled := k.Area.Minus(open)
		repeated := slices.ContainsFunc(found, func(v Violation) bool { return v.Cells.Within(filled) })
		state.Candidates = start
		if !repeated && !filled.Empty() && !state.Narrow(k.Area, k) {
			found = append(found, Violation{clueOf(k), filled})
		}
	}
	return found
}

// repeats returns the peers that hold one digit, together where one clue forbids that.
func repeats(m *rules.Model, digits variant.Grid) (found []Violation) {
	for _, a := range m.Cells {
		for b := range m.Peers[a].All() {
			if b < a || digits[a] == 0 || digits[a] != digits[b] {
				continue
			}
			why := m.WhySees(a, b)
			i := slices.IndexFunc(found, func(v Violation) bool {
				return v.Cells.Has(a) && v.Clue.ID == why.ID && slices.Equal(v.Clue.Cells, why.Cells)
			})
			if i < 0 {
				found = append(found, Violation{Clue{Rule: why}, variant.CellsOf(a, b)})
			} else {
				found[i].Cells = found[i].Cells.With(b)
			}
		}
	}
	return found
}
