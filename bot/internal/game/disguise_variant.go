package game

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// GivesAwayVariant is GivesAway for a position that is no classic. solution is its only one, or
// blank if none is known.
func GivesAwayVariant(ctx context.Context, p variant.Position, solution variant.Grid, live []*variant.Puzzle) (bool, error) {
	for _, secret := range live {
		if secret.Size == p.Size && !secret.IsClassic() && (sharesClues(p, secret) || sameSolution(p.Size, solution, secret.Answer)) {
			return true, nil
		}
	}
	if p.Size != variant.Square(9) {
		return false, nil
	}
	// A live classic stays itself with a clue added.
	if solution.Filled().Empty() {
		return GivesAway(ctx, p.Classic(), live)
	}
	return GivesAway(ctx, grid.Position{Givens: solution.Classic()}, live)
}

// sharesClues reports whether a position has most of a puzzle's givens and rules, or all its drawings.
func sharesClues(p variant.Position, secret *variant.Puzzle) bool {
	const fewestClues = 4
	digits, shared := p.Digits(), 0
	for c := range secret.Givens.Filled().All() {
		if d := secret.Givens[c]; digits[c] == d || p.Marks[c] == d.Set() {
			shared++
		}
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
