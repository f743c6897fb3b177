package logic

import (
	"context"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/search"
)

// setupPerClue is about the work of compiling one of a model's clues.
const setupPerClue = 12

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
	m, err := compile(&p)
	if err != nil {
		return 0, variant.Grid{}, err
	}
	m.Derive()
	allowed := technique.NewBudget(ctx, min(most, c.Left))
	s := search.New(m, allowed)
	count, solution := s.Count(new(m.Start(&p)), limit)
	c.Left -= int64(s.Spent() + setupPerClue*len(m.Clues))
	return count, solution, stopped(ctx, allowed)
}
