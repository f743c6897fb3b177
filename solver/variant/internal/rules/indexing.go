package rules

import (
	"errors"

	"example.com/sudokubot/solver/variant"
)

func addIndexing(m *Model, r variant.Rule) error {
	if r.Value > int(m.Highest) {
		return errors.New("its value is not a digit")
	}
	m.add(m.clue(r), r.Cells, indexing{r.Cells[0], r.Cells[1:], bit(r.Value)})
	return m.wholeLine(r.Cells[1:])
}

type indexing struct {
	marked cell
	line   []cell
	digit  digits
}

func (k indexing) narrow(s *State) bool {
	var places digits
	for i, c := range k.line {
		if s.Candidates[k.marked]&bit(i+1) == 0 && !s.Keep(c, ^k.digit) {
			return false
		}
		if s.Candidates[c]&k.digit != 0 {
			places |= bit(i + 1)
		}
	}
	return s.Keep(k.marked, places)
}
