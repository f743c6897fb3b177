package scale

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// grave finds a bivalue universal grave: without a few extras, every cell would have two
// candidates and every digit two places in a house. Such a grid has no single solution, so one
// of the extras is true.
func grave(b *grid.Board) (technique.Step, int) {
	extrasOf, cells, ok := graveExtras(b)
	if !ok {
		return technique.Step{}, 0
	}
	step, extra := escapeGrave(b, &extrasOf, cells)
	step.Technique, step.Parts = technique.BUG, []technique.Part{{Cells: cells, Digits: digitsIn(b, cells)}}
	return step, extra
}

// graveExtras returns the extras of each cell, and the cells that have any.
func graveExtras(b *grid.Board) (extrasOf [81]grid.Digits, cells grid.Cells, ok bool) {
	crowded := b.Open().Minus(b.WithAtMost(2))
	var extraIn [10]grid.Cells
	for d := range grid.AllDigits.All() {
		for h := range grid.Houses() {
			places := b.Places(d).And(h.Cells())
			if odd := places.And(crowded); places.Len() != 2 && odd.Len() == 1 {
				extrasOf[odd.First()] |= d.Set()
				extraIn[d] = extraIn[d].Or(odd)
			}
		}
		for h := range grid.Houses() {
			if b.Places(d).And(h.Cells()).Minus(extraIn[d]).Len()&^2 != 0 {
				return extrasOf, cells, false
			}
		}
	}
	for c := range crowded.All() {
		if (b.Candidates(c) &^ extrasOf[c]).Len() != 2 {
			return extrasOf, cells, false
		}
	}
	return extrasOf, crowded, !crowded.Empty()
}

// escapeGrave tries the types of step in the scale's order: 1, 2, 4, 3.
func escapeGrave(b *grid.Board, extrasOf *[81]grid.Digits, cells grid.Cells) (technique.Step, int) {
	var extras grid.Digits
	for c := range cells.All() {
		extras |= extrasOf[c]
	}
	if cells.Len() == 1 {
		return removal(b, cells, ^extras), 0
	}
	if extras.Len() == 1 {
		if step := removal(b, cells.Peers(), extras); step.Remove != nil {
			return step, 1
		}
	}
	if one, other := cells.First(), cells.Rest().First(); cells.Len() == 2 && one.Sees(other) {
		if common := b.Candidates(one) & b.Candidates(other) &^ extras; common.Len() == 1 {
			step := removal(b, one.Set(), ^(extrasOf[one] | common))
			step.Remove = append(step.Remove, removal(b, other.Set(), ^(extrasOf[other]|common)).Remove...)
			return step, 1
		}
	}
	for h := range sharedHouses(cells) {
		for n := extras.Len(); n >= 2 && n <= 6; n++ {
			if step := nakedSetWith(b, h, n, cells, extras, extras); step.Remove != nil {
				return step, n
			}
		}
	}
	return technique.Step{}, 0
}
