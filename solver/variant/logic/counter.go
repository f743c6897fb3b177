package logic

import (
	"context"

	"example.com/sudokubot/solver/variant"
)

// Counter makes many counts out of one budget. It serves one goroutine.
type Counter struct {
	// Left is the work that may still be done.
	Left int64
}

// Count is as the function Count, with a budget of most, or of what is left if that is less.
func (c *Counter) Count(ctx context.Context, p variant.Position, limit int, most int64) (int, variant.Grid, error) {
	if c.Left <= 0 {
		return 0, variant.Grid{}, ErrBudgetSpent
	}
	count, solution, work, err := countWithin(ctx, &p, limit, min(most, c.Left))
	c.Left -= int64(work)
	return count, solution, err
}
