package technique

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

// candidateSet is a set of candidates: for each digit less one, its cells.
type candidateSet [9]grid.Cells

func setOf(list ...grid.Candidate) (s candidateSet) {
	for _, c := range list {
		s[c.Digit-1] = s[c.Digit-1].With(c.Cell)
	}
	return s
}

func (s *candidateSet) has(c grid.Candidate) bool { return s[c.Digit-1].Has(c.Cell) }

func (s *candidateSet) add(t *candidateSet) {
	for i := range s {
		s[i] = s[i].Or(t[i])
	}
}

// gain adds t, and reports whether that made a difference.
func (s *candidateSet) gain(t *candidateSet) bool {
	var gained grid.Cells
	for i := range s {
		gained, s[i] = gained.Or(t[i].Minus(s[i])), s[i].Or(t[i])
	}
	return !gained.Empty()
}

func (s *candidateSet) and(t *candidateSet) (both candidateSet) {
	for i := range s {
		both[i] = s[i].And(t[i])
	}
	return both
}

func (s *candidateSet) spare(cells grid.Cells) {
	for i := range s {
		s[i] = s[i].Minus(cells)
	}
}

func (s *candidateSet) meets(t *candidateSet) bool {
	for i := range s {
		if s[i].Meets(t[i]) {
			return true
		}
	}
	return false
}

func (s *candidateSet) empty() bool { return !s.meets(s) }

func (s *candidateSet) size() (n int) {
	for i := range s {
		n += s[i].Len()
	}
	return n
}

// list returns the candidates in reading order.
func (s *candidateSet) list() (found []grid.Candidate) {
	var cells grid.Cells
	for i := range s {
		cells = cells.Or(s[i])
	}
	for c := range cells.All() {
		for i := range s {
			if s[i].Has(c) {
				found = append(found, grid.Candidate{Cell: c, Digit: grid.Digit(i + 1)})
			}
		}
	}
	return found
}

// lowestDigit returns the lowest digit of a set that is not empty.
func (s *candidateSet) lowestDigit() grid.Digit {
	return grid.Digit(1 + slices.IndexFunc(s[:], func(cells grid.Cells) bool { return !cells.Empty() }))
}
