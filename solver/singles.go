package solver

import (
	"cmp"
	"context"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
	"example.com/sudokubot/solver/technique"
)

// solveWithoutSteps reaches the same result as a climb step by step, but fills singles in bulk:
// they are at the foot of every ladder, and their order makes no difference.
func solveWithoutSteps(ctx context.Context, p *grid.Position, opts Options) (Result, error) {
	if filled := search.Singles(p); filled.Blanks().Empty() && p.Emptied.Empty() {
		board := grid.Position{Givens: p.Givens, Entries: filled}.Board()
		return Result{Status: Solved, Solutions: One, Level: cmp.Or(opts.Level, technique.Advanced), Board: board, Solution: filled}, ctx.Err()
	}
	c, err := newClimb(ctx, p, opts, technique.Advanced)
	if err != nil {
		return Result{}, err
	}
	for going := c.Status == Stuck; going; {
		going = c.fillSingles() && c.toNextDigit()
	}
	return c.Result, ctx.Err()
}

// fillSingles places every single, and reports whether there is more to do.
func (c *climb) fillSingles() bool {
	filled := search.Singles(new(c.Board.Position()))
	for cell := range c.Board.Open().And(filled.Filled()).All() {
		c.Board.Place(cell, filled[cell])
	}
	if c.Board.Open().Empty() {
		c.Status = Solved
	}
	return c.Status == Stuck
}
