package scale

import (
	"iter"
	"math/bits"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// removal is a step that removes digits from cells, as far as they are there.
func removal(b *grid.Board, cells grid.Cells, digits grid.Digits) (step technique.Step) {
	for c := range cells.All() {
		for d := range (b.Candidates(c) & digits).All() {
			step.Remove = append(step.Remove, grid.Candidate{Cell: c, Digit: d})
		}
	}
	return step
}

func digitsIn(b *grid.Board, cells grid.Cells) (digits grid.Digits) {
	for c := range cells.All() {
		digits |= b.Candidates(c)
	}
	return digits
}

// sharedHouses yields the box, the row and the column that hold all of some cells.
func sharedHouses(cells grid.Cells) iter.Seq[grid.House] {
	return func(yield func(grid.House) bool) {
		c := cells.First()
		for _, h := range [...]grid.House{c.Box(), c.Row(), c.Column()} {
			if cells.Within(h.Cells()) && !yield(h) {
				return
			}
		}
	}
}

// choices yields each choice of n among the bits of from, the lowest first.
func choices(from uint16, n int) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for choice := uint16(0); ; {
			if bits.OnesCount16(choice) == n && !yield(choice) {
				return
			}
			if choice = (choice - from) & from; choice == 0 {
				return
			}
		}
	}
}

// nakedSetWith finds a naked set of n digits in a house, made of n-1 cells and of a roof that
// counts as one cell holding the extras. The other cells must hold the digits in held.
func nakedSetWith(b *grid.Board, h grid.House, n int, roof grid.Cells, extras, held grid.Digits) technique.Step {
	var fit uint16
	for i, c := range &cellsIn[h] {
		if left := b.Candidates(c); left != 0 && !roof.Has(c) && (left|extras).Len() <= n {
			fit |= 1 << i
		}
	}
	for choice := range choices(fit, n-1) {
		var cells grid.Cells
		for ; choice != 0; choice &= choice - 1 {
			cells = cells.With(cellsIn[h][bits.TrailingZeros16(choice)])
		}
		if digits := digitsIn(b, cells); held&^digits == 0 && (digits|extras).Len() == n {
			if step := removal(b, h.Cells().Minus(cells).Minus(roof), digits|extras); step.Remove != nil {
				return step
			}
		}
	}
	return technique.Step{}
}
