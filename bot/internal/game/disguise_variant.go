package game

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// IsPlainCopy reports quickly whether a position is a puzzle in no disguise. It errs on the side of no.
func IsPlainCopy(p variant.Position, secret *variant.Puzzle) bool {
	return p.Size == secret.Size && (p.Rows >= 6 || p.Givens == secret.Givens) && sharesClues(p, secret)
}

// hasGivensOf reports whether a position holds the givens of a 9x9, in any disguise. Even without
// the puzzle's other rules, digits may follow from them. Fewer givens could be there by chance.
func hasGivensOf(ctx context.Context, p variant.Position, secret *variant.Puzzle) bool {
	const fewestGivens = 20
	if p.Size != variant.Square(9) || secret.Givens.Filled().Len() < fewestGivens {
		return false
	}
	return embeds(ctx, classicBox, secret.Givens, variant.GridOf(withLoneMarks(p.Classic())), 0, anyShuffle)
}

// isTurned reports whether a position has all of a variant's clues in their places after a turn or a
// reflection, whatever its digits are called.
func isTurned(p variant.Position, secret *variant.Puzzle) bool {
	if p.Rows != p.Columns || (len(secret.Rules) == 0 && !secret.IsJigsaw()) {
		return false
	}
	for turn := range 8 {
		if hasShapesOf(p, secret, turn) && relabels(secret.Givens, p.Digits(), p.Rows, turn) {
			return true
		}
	}
	return false
}

func hasShapesOf(p variant.Position, secret *variant.Puzzle, turn int) bool {
	moved := func(cells variant.Cells) (to variant.Cells) {
		for c := range cells.All() {
			to = to.With(turned(c, p.Rows, turn))
		}
		return to
	}
	lacksRule := func(rule variant.Rule) bool {
		cells := moved(variant.CellsOf(rule.Cells...))
		return !slices.ContainsFunc(p.Rules, func(r variant.Rule) bool {
			return r.ID == rule.ID && variant.CellsOf(r.Cells...) == cells
		})
	}
	lacksRegion := func(region variant.Cells) bool { return !slices.Contains(p.Regions, moved(region)) }
	return !slices.ContainsFunc(secret.Rules, lacksRule) &&
		(!secret.IsJigsaw() || !slices.ContainsFunc(secret.Regions, lacksRegion))
}

// relabels reports whether b has, after a turn, each digit of a under a name of its own.
func relabels(a, b variant.Grid, side, turn int) bool {
	var label [variant.MaxSize + 1]variant.Digit
	for c := range a.Filled().All() {
		d := b[turned(c, side, turn)]
		label[a[c]] = cmp.Or(label[a[c]], d)
		if d == 0 || label[a[c]] != d {
			return false
		}
	}
	return true
}

// sharesClues reports whether a position has most of a puzzle's givens and rules, or all its drawings.
func sharesClues(p variant.Position, secret *variant.Puzzle) bool {
	const fewestClues, tellingGivens = 4, 8
	digits, shared := p.Digits(), 0
	for c := range secret.Givens.Filled().All() {
		if d := secret.Givens[c]; digits[c] == d || p.Marks[c] == d.Set() {
			shared++
		}
	}
	// Whoever leaves out the rules may still get digits from the givens, as in a quiz.
	if shared == secret.Givens.Filled().Len() && shared >= max(tellingGivens, secret.Rows) {
		return true
	}
	for _, rule := range secret.Rules {
		same := func(r variant.Rule) bool {
			return r.ID == rule.ID && r.Value == rule.Value && variant.CellsOf(r.Cells...) == variant.CellsOf(rule.Cells...)
		}
		if slices.ContainsFunc(p.Rules, same) {
			shared++
		}
	}
	clues := secret.Givens.Filled().Len() + len(secret.Rules)
	if secret.Unread && len(secret.Drawings) > 0 {
		return shared == clues && reflect.DeepEqual(p.Drawings, secret.Drawings)
	}
	return clues >= fewestClues && 4*shared >= 3*clues
}

// isShuffled reports whether a position is a plain puzzle of another size with its lines shuffled.
// Small grids have so few solutions that those of two puzzles are often shuffles of each other, so
// there the givens must match too.
func isShuffled(ctx context.Context, p variant.Position, solution variant.Grid, secret *variant.Puzzle) bool {
	b, plain := boxOf(secret)
	if !plain {
		return false
	}
	digits, givens := knownDigits(p), secret.Givens.Filled()
	hasMostGivens := func(sh *shuffle, _ int) bool {
		// The shuffle may have flipped the solution, and then its cells are those of the flipped digits.
		known, found := digits, 0
		if sh.target != solution {
			known = flipped(digits)
		}
		for c := range givens.All() {
			if at, _ := sh.landing(c); known[at] != 0 {
				found++
			}
		}
		return secret.Rows > 6 || 4*found >= 3*givens.Len()
	}
	return secret.Rows > 4 && secret.Answer.Filled() == secret.Cells() && embeds(ctx, b, secret.Answer, solution, 0, hasMostGivens) ||
		embeds(ctx, b, secret.Givens, digits, 0, anyShuffle)
}

// boxOf returns the shape of a puzzle's boxes, if they are upright or lying, and it has no other rule.
func boxOf(p *variant.Puzzle) (b box, plain bool) {
	if p.Unread || len(p.Rules) > 0 || p.Rows != p.Columns || len(p.Regions) != p.Rows {
		return b, false
	}
	b.width = p.Regions[0].And(p.Row(0)).Len()
	if b.width == 0 || p.Rows%b.width != 0 {
		return b, false
	}
	b.height = p.Rows / b.width
	for _, region := range p.Regions {
		first := region.First()
		for c := range region.All() {
			if region.Len() != p.Rows || c.Row()/b.height != first.Row()/b.height || c.Column()/b.width != first.Column()/b.width {
				return b, false
			}
		}
	}
	return b, true
}

// sameSolution sees through turns and reflections and, but in the smallest grids, where that would
// happen by chance, through relabelled digits.
func sameSolution(size variant.Size, a, b variant.Grid) bool {
	if a.Filled().Empty() || b.Filled().Empty() {
		return false
	}
	if size.Rows < 6 || size.Rows != size.Columns {
		return a == b
	}
	for turn := range 8 {
		var label [variant.MaxSize + 1]variant.Digit
		fits := true
		for c := range size.Cells().All() {
			d := b[turned(c, size.Rows, turn)]
			label[a[c]] = cmp.Or(label[a[c]], d)
			fits = fits && label[a[c]] == d
		}
		if fits {
			return true
		}
	}
	return false
}

// turned moves a cell by one of the eight symmetries of a square.
func turned(c variant.Cell, side, turn int) variant.Cell {
	row, column := c.Row(), c.Column()
	if turn&1 != 0 {
		row = side - 1 - row
	}
	if turn&2 != 0 {
		column = side - 1 - column
	}
	if turn&4 != 0 {
		row, column = column, row
	}
	return variant.CellAt(row, column)
}
