package scale

import (
	"math"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// scanOrder lists boxes, then columns, then rows, and cellsIn the cells of each house.
var scanOrder, cellsIn = func() (order [27]grid.House, cells [27][9]grid.Cell) {
	for i := range order {
		order[i] = [...]grid.HouseKind{grid.Box, grid.Column, grid.Row}[i/9].House(i % 9)
		cells[i] = [9]grid.Cell(slices.Collect(grid.House(i).Cells().All()))
	}
	return order, cells
}()

// fillSingles places all singles that cannot raise a rating. They are most of a puzzle's steps,
// and need no evidence.
func fillSingles(b *grid.Board, rating int) {
	if rating < boxSingle {
		return
	}
	houses := scanOrder[:]
	if rating < lineSingle {
		houses = houses[:9]
	}
	for before := (grid.Cells{}); b.Open() != before; {
		before = b.Open()
		if rating >= cellSingle {
			fillCells(b)
		}
		for _, h := range houses {
			if !b.Open().Meets(h.Cells()) {
				continue
			}
			var once, twice grid.Digits
			for _, c := range &cellsIn[h] {
				twice |= once & b.Candidates(c)
				once |= b.Candidates(c)
			}
			for d := range (once &^ twice).All() {
				b.Place(b.Places(d).And(h.Cells()).First(), d)
			}
		}
	}
}

// fillCells places naked singles until there are none.
func fillCells(b *grid.Board) {
	for singles := b.WithAtMost(1); !singles.Empty(); singles = b.WithAtMost(1) {
		for c := range singles.All() {
			b.Place(c, b.Candidates(c).First())
		}
	}
}

// direct makes a technique's direct variant. Where its removals would leave a digit one place in
// a house like the pattern's own, that places the digit and removes nothing.
func direct(id, of technique.ID) user {
	return borrow(of, math.MaxInt, func(b *grid.Board, s *technique.Step) bool {
		var lost [10]grid.Cells
		for _, c := range s.Remove {
			lost[c.Digit] = lost[c.Digit].With(c.Cell)
		}
		for _, c := range s.Remove {
			house := c.Cell.Houses()[s.Houses[0].Kind()]
			if left := b.Places(c.Digit).And(house.Cells()).Minus(lost[c.Digit]); left.Len() == 1 {
				s.Technique, s.Place, s.Remove = id, grid.Candidate{Cell: left.First(), Digit: c.Digit}, nil
				return true
			}
		}
		return false
	})
}
