package coach

import (
	"context"
	"time"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

// A rough rating is a glance in the quick lane and, if that is not enough, a closer look in the slow
// one, which is given up soon if that is crowded. Together they settle all but the monsters.
const (
	glanceBudget       = 5_000
	closerBudget       = 250_000
	closerLookInACrowd = 500 * time.Millisecond
)

func (c *classic) rate(ctx context.Context, opts RateOptions) (*Rated, error) {
	r, err := c.rateInLanes(ctx, opts)
	rated := &Rated{
		Of: c.given.Start(), Status: r.Status, Solutions: r.Solutions, Clash: clashOf(r.Clashes),
		Rating: r.Rating, OnScale: true, Hardest: r.Hardest.Technique,
	}
	if r.FromMarks {
		rated.Of = *c.given
	}
	if err != nil || r.Solutions != solver.One {
		return rated, err
	}
	rated.Difficulty = r.Rating.Difficulty()
	if opts.Minimal && !r.FromMarks && r.Rating > 0 {
		rated.spare, err = run(ctx, c.pool, quick, c.spareGivens)
	}
	return rated, err
}

func (c *classic) rateInLanes(ctx context.Context, opts RateOptions) (solver.Rated, error) {
	within := func(ctx context.Context, in lane, budget int64) (solver.Rated, error) {
		return run(ctx, c.pool, in, func(ctx context.Context) (solver.Rated, error) {
			return solver.Rate(ctx, c.Position, solver.RateOptions{Budget: budget})
		})
	}
	glance, err := within(ctx, quick, c.pool.budget(glanceBudget, opts.Budget))
	if err != nil || c.pool == nil || glance.Status != solver.BudgetSpent {
		return glance, err
	}
	if !opts.Roughly {
		return within(ctx, slow, forcingBudget)
	}
	patience := time.Minute
	if c.pool.lanes.Crowded() {
		patience = closerLookInACrowd
	}
	briefly, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if closer, err := within(briefly, slow, closerBudget); err == nil {
		return closer, nil
	}
	return glance, nil
}

func (c *classic) spareGivens(ctx context.Context) (*int, error) {
	spare := 0
	for cell := range c.Givens.Filled().All() {
		fewer := grid.Position{Givens: c.Givens}
		fewer.Givens[cell] = 0
		solutions, err := solver.Count(ctx, fewer, 2)
		if err != nil {
			return nil, err
		}
		if solutions == 1 {
			spare++
		}
	}
	return &spare, nil
}
