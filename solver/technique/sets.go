package technique

import (
	"iter"
	"math/bits"

	"example.com/sudokubot/solver/grid"
)

// cellsIn lists each house's cells in reading order.
var cellsIn = func() (cells [27][9]grid.Cell) {
	for h := range grid.Houses() {
		i := 0
		for c := range h.Cells().All() {
			cells[h][i] = c
			i++
		}
	}
	return cells
}()

// pick returns the cells of a house whose indexes are the bits of chosen.
func pick(h grid.House, chosen uint16) (cells grid.Cells) {
	for ; chosen != 0; chosen &= chosen - 1 {
		cells = cells.With(cellsIn[h][bits.TrailingZeros16(chosen)])
	}
	return cells
}

// placesOf returns the cells that may take any of the digits.
func placesOf(b *grid.Board, digits grid.Digits) (cells grid.Cells) {
	for d := range digits.All() {
		cells = cells.Or(b.Places(d))
	}
	return cells
}

// cellsWith returns the cells that have exactly n candidates.
func cellsWith(b *grid.Board, n int) grid.Cells { return b.WithAtMost(n).Minus(b.WithAtMost(n - 1)) }

// present lists those of the digits that the cells still have, in reading order.
func present(b *grid.Board, cells grid.Cells, digits grid.Digits) (found []grid.Candidate) {
	for ; !cells.Empty(); cells = cells.Rest() {
		for left := b.Candidates(cells.First()) & digits; left != 0; left &= left - 1 {
			found = append(found, grid.Candidate{Cell: cells.First(), Digit: left.First()})
		}
	}
	return found
}

func on(cells grid.Cells, d grid.Digit) Node  { return Node{cells, d, true} }
func off(cells grid.Cells, d grid.Digit) Node { return Node{cells, d, false} }

// subsetsOf yields every subset of some bits but the empty one, each after its own subsets.
func subsetsOf(set uint16) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for sub := set & -set; sub != 0; sub = (sub - set) & set {
			if !yield(sub) {
				return
			}
		}
	}
}

// groupsIn yields every choice of the cells of a house that are among some, with its candidates.
func groupsIn(b *grid.Board, h grid.House, among grid.Cells) iter.Seq2[uint16, grid.Digits] {
	return func(yield func(uint16, grid.Digits) bool) {
		var usable uint16
		for i, c := range cellsIn[h] {
			if among.Has(c) && b.Candidates(c) != 0 {
				usable |= 1 << i
			}
		}
		var digits [512]grid.Digits
		for group := range subsetsOf(usable) {
			digits[group] = digits[group&(group-1)] | b.Candidates(cellsIn[h][bits.TrailingZeros16(group)])
			if !yield(group, digits[group]) {
				return
			}
		}
	}
}

func cellsOfHouses(houses []grid.House) (cells grid.Cells) {
	for _, h := range houses {
		cells = cells.Or(h.Cells())
	}
	return cells
}

// digitsIn returns the candidates that some cells have between them.
func digitsIn(b *grid.Board, cells grid.Cells) (digits grid.Digits) {
	for c := range cells.All() {
		digits |= b.Candidates(c)
	}
	return digits
}

// seenFrom returns the cells that see at least one of the cells.
func seenFrom(cells grid.Cells) (seen grid.Cells) {
	for c := range cells.All() {
		seen = seen.Or(c.Peers())
	}
	return seen
}

// pair is the only two places of a digit in a house.
type pair struct {
	house    grid.House
	from, to grid.Cell
}

// pairsOf appends a digit's pairs to a list, each in both directions.
func pairsOf(list []pair, b *grid.Board, d grid.Digit) []pair {
	for h := range grid.Houses() {
		if places := b.Places(d).And(h.Cells()); places.Len() == 2 {
			first, second := places.First(), places.Rest().First()
			list = append(list, pair{h, first, second}, pair{h, second, first})
		}
	}
	return list
}

// link says that if the digit is not in the pair's first cell, it is in the second.
func (p pair) link(d grid.Digit) Link {
	return Link{From: off(p.from.Set(), d), To: on(p.to.Set(), d), Within: p.house.Cells()}
}

// setLink says that cells with one digit to spare, if they lose one digit, have another.
func setLink(b *grid.Board, cells grid.Cells, lose, have grid.Digit) Link {
	return Link{From: off(cells.And(b.Places(lose)), lose), To: on(cells.And(b.Places(have)), have), Within: cells}
}

// alternate joins strong links by the weak links between them.
func alternate(strong ...Link) Chain {
	links := make([]Link, 0, 2*len(strong)+1)
	for i, l := range strong {
		if i > 0 {
			links = append(links, Link{From: strong[i-1].To, To: l.From})
		}
		links = append(links, l)
	}
	return Chain{Links: links}
}

// branch is a chain that starts by assuming a candidate.
func branch(c grid.Cell, d grid.Digit, strong ...Link) Chain {
	return Chain{Links: append([]Link{{From: on(c.Set(), d), To: strong[0].From}}, alternate(strong...).Links...)}
}
