package scan

import (
	"context"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// solutions counts up to 2. Once the context has ended the count means nothing, and Read fails.
func solutions(ctx context.Context, digits grid.Grid) int {
	n, _ := solver.Count(ctx, grid.Position{Givens: digits}, 2)
	return n
}

// fitsClassicRules reports whether digits are a proper puzzle, or one with a few slips in it.
func fitsClassicRules(ctx context.Context, digits grid.Grid) bool {
	n := solutions(ctx, digits)
	return n == 1 || n == 0 && digits.Filled().Len() >= 26 && clashing(digits).Len() <= 4
}

func clashing(digits grid.Grid) grid.Cells {
	var cells grid.Cells
	for _, clash := range digits.Clashes() {
		cells = cells.Or(clash.Cells)
	}
	return cells
}

// solutionOf returns the only solution of digits, if they have one.
func solutionOf(ctx context.Context, digits grid.Grid) (grid.Grid, bool) {
	result, err := solver.Solve(ctx, grid.Position{Givens: digits}, solver.Options{Level: technique.Singles})
	return result.Solution, err == nil && result.Solutions == solver.One
}
