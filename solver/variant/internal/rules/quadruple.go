package rules

import (
	"errors"

	"example.com/sudokubot/solver/variant"
)

func addQuadruple(m *Model, r variant.Rule) error {
	if len(r.Digits) == 0 {
		return errors.New("it lists no digit")
	}
	k := m.clue(r)
	q := quadruple{cells: listOf(k.Area), times: new([variant.MaxSize + 1]int)}
	for _, d := range r.Digits {
		q.listed |= d.Set()
		q.times[d]++
	}
	m.add(k, q.cells, q)
	return nil
}

type quadruple struct {
	cells  []cell
	listed digits
	times  *[variant.MaxSize + 1]int
}

func (q quadruple) narrow(s *State) bool {
	var missing, unplaced digits
	lacking := 0
	for d := range q.listed.All() {
		placed, places := 0, 0
		for _, c := range q.cells {
			if s.Candidates[c] == d.Set() {
				placed++
			}
			if s.Candidates[c].Has(d) {
				places++
			}
		}
		if places < q.times[d] {
			return false
		}
		if placed < q.times[d] {
			missing, lacking = missing|d.Set(), lacking+q.times[d]-placed
		}
		if placed == 0 {
			unplaced |= d.Set()
		}
	}
	var room [variant.MaxSize]cell
	free := room[:0]
	for _, c := range q.cells {
		if left := s.Candidates[c]; !single(left) && left&missing != 0 {
			free = append(free, c)
		}
	}
	return len(free) >= lacking && (len(free) > lacking || s.keepAll(free, missing)) && s.need(q.cells, unplaced)
}
