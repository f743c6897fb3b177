package search

import (
	"context"
	"errors"

	"example.com/sudokubot/solver/grid"
)

// ErrSpent means that a search was stopped for lack of budget.
var ErrSpent = errors.New("the search has spent its budget")

// What a search costs, in guesses that are not wary.
const (
	startCost = 4
	waryCost  = 16
)

// CountWithin is [Count] that takes its work from a budget. It uses the portable solver, whose work
// is the same on every processor.
func CountWithin(ctx context.Context, p *grid.Position, limit int, budget *int) (Result, error) {
	*budget -= startCost
	t := tally{ctx: ctx, limit: limit, err: ctx.Err(), budget: budget}
	if t.err == nil && t.pay(0) {
		t.searchBands(p)
	}
	return t.Result, t.err
}

// pay takes n guesses from the budget, and reports whether it had them.
func (t *tally) pay(n int) bool {
	if t.deadEnds >= patience {
		n *= waryCost
	}
	*t.budget -= n
	if *t.budget < 0 {
		t.err = ErrSpent
	}
	return t.err == nil
}
