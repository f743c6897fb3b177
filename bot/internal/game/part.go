package game

import (
	"context"
	"math"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// This file finds a part of a live puzzle in a position. Digits follow from a part too, although it has
// many solutions. Evidence is counted in bits: each halves the chance that a match is an accident.

const (
	// inPlaceBits is reached by seven digits of a 9x9 that all match.
	inPlaceBits = 22
	// disguisedBits leaves 16 beyond the 40 that it takes to choose one of a 9x9's shuffles.
	disguisedBits = 56
	// missBits is what a digit that does not match takes away: its own bits, and the choice of it.
	missBits = 8
)

// IsPartOf reports quickly whether a position's digits are largely those of a solution, each in its place.
// The smallest grids are too much alike to tell.
func IsPartOf(p variant.Position, solution variant.Grid) bool {
	return p.Rows >= 6 && (agrees(p.Givens, solution, p.Rows) || agrees(knownDigits(p), solution, p.Rows))
}

func agrees(digits, solution variant.Grid, side int) bool {
	all, right := 0, 0
	for c := range digits.Filled().All() {
		all++
		if digits[c] == solution[c] {
			right++
		}
	}
	return 2*right > all && float64(right)*math.Log2(float64(side))-choiceBits(all, right) >= inPlaceBits
}

// choiceBits is what it takes to choose some out of all.
func choiceBits(all, some int) (bits float64) {
	for i := range some {
		bits += math.Log2(float64(all-i) / float64(some-i))
	}
	return bits
}

// knownDigits reads a cell's only pencil mark as its digit.
func knownDigits(p variant.Position) variant.Grid {
	digits := p.Digits()
	for c := range p.Open().All() {
		if p.Marks[c].Len() == 1 {
			digits[c] = p.Marks[c].First()
		}
	}
	return digits
}

// isDisguisedPart reports whether the digits of a 9x9 are a part of a puzzle's givens or of its solution,
// after any shuffle. Fewer digits will do for the givens, as their places must match too.
func isDisguisedPart(ctx context.Context, digits grid.Grid, givens, solution variant.Grid) bool {
	bits := digitBits(digits)
	liesIn := func(target variant.Grid) bool {
		if target.Filled().Empty() {
			return false
		}
		placeBits := float64(digits.Filled().Len()) * math.Log2(81/float64(target.Filled().Len()))
		spare := bits + placeBits - disguisedBits
		mayMiss := min(1, int(spare/missBits))
		return spare >= 0 && embeds(ctx, classicBox, variant.GridOf(digits), target, mayMiss, anyShuffle)
	}
	return liesIn(givens) || liesIn(solution)
}

// digitBits estimates how rare the solutions with some digits are. Each digit is one of those that
// the digits before it leave to its cell.
func digitBits(digits grid.Grid) (bits float64) {
	var before grid.Cells
	for c := range digits.Filled().All() {
		left := grid.AllDigits
		for peer := range c.Peers().And(before).All() {
			left &^= digits[peer].Set()
		}
		bits, before = bits+math.Log2(float64(max(1, left.Len()))), before.With(c)
	}
	return bits
}
