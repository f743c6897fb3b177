package logic

import (
	"context"
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// ClueBehind returns a clue, or a sum from houses, that alone makes a statement about some cells true.
// It returns nil if it finds none.
func ClueBehind(
	ctx context.Context, p variant.Position, cells variant.Cells, isTrue func(*variant.Grid) bool,
) (*Clue, error) {
	const budget = 200_000
	m, err := compile(&p)
	if err != nil {
		return nil, err
	}
	m.Derive()
	b, grid := newBoard(m, &p, technique.NewBudget(ctx, budget)), p.Digits()
	open := slices.Collect(cells.And(b.open).All())
	var always func(k *rules.Clue, left rules.Candidates, rest []variant.Cell) bool
	always = func(k *rules.Clue, left rules.Candidates, rest []variant.Cell) bool {
		if b.trial.Candidates = left; !b.fits(newSurvey(k)) {
			return true
		}
		if len(rest) == 0 || !b.spend() {
			return len(rest) == 0 && isTrue(&grid)
		}
		for d := range left[rest[0]].All() {
			if grid[rest[0]], left[rest[0]] = d, d.Set(); !always(k, left, rest[1:]) {
				return false
			}
		}
		return true
	}
	for _, k := range slices.Concat(m.Clues, m.Derived) {
		if len(open) > 0 && variant.CellsOf(open...).Within(k.Area) && always(k, b.left, open) {
			return new(clueOf(k)), nil
		}
	}
	return nil, ctx.Err()
}
