package rules

import "example.com/sudokubot/solver/variant"

func addSandwich(m *Model, r variant.Rule) error {
	m.add(m.clue(r), r.Cells, sandwich{r.Cells, r.Value})
	return m.wholeLine(r.Cells)
}

type sandwich struct {
	line  []cell
	total int
}

func (k sandwich) narrow(s *State) bool {
	var ways layout
	top := highBit(s.m.All)
	for i, low := range k.line {
		if s.Candidates[low]&1 == 0 {
			continue
		}
		for j, high := range k.line {
			if i != j && s.Candidates[high]&top != 0 && len(s.m.combos.of(abs(i-j)-1, k.total)) > 0 {
				var crusts layout
				crusts[i], crusts[j] = 1, top
				ways.allow(s, k.line, &crusts, min(i, j), max(i, j), k.total)
			}
		}
	}
	return ways.keep(s, k.line)
}
