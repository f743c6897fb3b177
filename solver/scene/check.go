package scene

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	highestDigit = 16
	// longestSide leaves room for cells that only hold clues, round a 16x16.
	longestSide = 24
)

// Check reports why a scene cannot be drawn: its size, or a cell or digit that does not fit it.
func (s *Scene) Check() error {
	if err := s.Size.check(); err != nil {
		return err
	}
	for _, n := range []int{len(s.Givens), len(s.Entries), len(s.Candidates), len(s.Notes)} {
		if n != 0 && n != s.Size.Cells() {
			return fmt.Errorf("the board has %d cells, but digits or marks for %d", s.Size.Cells(), n)
		}
	}
	err := cmp.Or(s.Size.checkDigits(s.Givens...), s.Size.checkDigits(s.Entries...))
	for _, region := range s.Regions {
		err = cmp.Or(err, s.Size.checkCells(region...))
	}
	for _, d := range slices.Concat(s.Drawings, s.Sketch) {
		err = cmp.Or(err, s.Size.checkCells(d.Fog...))
		if d.Cage != nil {
			err = cmp.Or(err, s.Size.checkCells(d.Cage.Cells...))
		}
	}
	for _, h := range s.Highlights {
		err = cmp.Or(err, s.Size.checkCells(h.Cells...))
	}
	for _, style := range s.Styles {
		err = cmp.Or(err, s.Size.checkCandidate(style.Candidate))
	}
	for _, link := range s.Links {
		err = cmp.Or(err, s.Size.checkCandidate(link.From), s.Size.checkCandidate(link.To))
	}
	return err
}

func (s Size) check() error {
	if min(s.Rows, s.Columns) < 1 || max(s.Rows, s.Columns) > longestSide {
		return fmt.Errorf("a board has 1 to %d rows and columns, not %dx%d", longestSide, s.Rows, s.Columns)
	}
	if s.Highest < 1 || s.Highest > highestDigit {
		return fmt.Errorf("a board's highest digit is 1 to %d, not %d", highestDigit, s.Highest)
	}
	return nil
}

func (s Size) checkCells(cells ...Cell) error {
	for _, c := range cells {
		if c < 0 || int(c) >= s.Cells() {
			return fmt.Errorf("a %dx%d board has no cell %d", s.Rows, s.Columns, c)
		}
	}
	return nil
}

func (s Size) checkDigits(digits ...Digit) error {
	for _, d := range digits {
		if d < 0 || d > s.Highest {
			return fmt.Errorf("%d is not a digit from 1 to %d", d, s.Highest)
		}
	}
	return nil
}

func (s Size) checkCandidate(c Candidate) error {
	if c.Digit == 0 {
		return fmt.Errorf("a candidate in cell %d has no digit", c.Cell)
	}
	return cmp.Or(s.checkCells(c.Cell), s.checkDigits(c.Digit))
}
