package rules

import "example.com/sudokubot/solver/variant"

func addXSum(m *Model, r variant.Rule) error {
	m.add(m.clue(r), r.Cells, xSum{r.Cells, r.Value})
	return m.wholeLine(r.Cells)
}

type xSum struct {
	line  []cell
	total int
}

func (k xSum) narrow(s *State) bool {
	var ways layout
	for x := range s.Candidates[k.line[0]].All() {
		ways.allow(s, k.line, &layout{x.Set()}, 0, int(x), k.total-int(x))
	}
	return ways.keep(s, k.line)
}
