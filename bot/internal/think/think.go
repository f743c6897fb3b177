// Package think runs the solver and the generator, each job in its lane and within its budget.
package think

import (
	"context"

	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant/logic"
)

// Thinker is the solver behind the lanes. It is safe for concurrent use.
type Thinker struct {
	Lanes *work.Lanes
	// Generate makes a new puzzle.
	Generate func(context.Context, generate.Options) (grid.Grid, error)
	// Seed gives the seeds of variants.
	Seed         func() uint64
	variantPaths recent[variantQuestion, *logic.Result]
	deepResults  recent[question, solver.Result]
	paged        recent[asked, solver.Result]
	verdicts     recent[asked, claim.Verdict]
}

// Budgets for one request, in the units of technique.Budget.
const (
	lookupBudget = 500_000
	LongBudget   = 240_000_000
)

// Reach is how far to follow the logic.
type Reach uint8

// The ends of a line of thought.
const (
	ToNextDigit Reach = iota
	ToTheEnd
)

// Solve runs the solver in the lane that its work calls for. Named patterns and chains are a
// lookup. Only a position that they leave stuck waits for the long lane, and its forcing chains.
func (t *Thinker) Solve(ctx context.Context, p grid.Position, level technique.Level, how Reach) (solver.Result, error) {
	run := func(lane work.Lane, level technique.Level, budget int64) (solver.Result, error) {
		return work.Run(ctx, t.Lanes, lane, func(ctx context.Context) (solver.Result, error) {
			if how == ToNextDigit {
				return solver.Hint(ctx, p, solver.Options{Level: level, Budget: budget})
			}
			return solver.Solve(ctx, p, solver.Options{Level: level, Budget: budget, Steps: true})
		})
	}
	asked := question{p, how}
	if result, known := t.deepResults.find(asked); known && level == technique.All {
		return result, nil
	}
	result, err := run(work.Lookup, min(level, technique.Advanced), lookupBudget)
	gotThere := result.Status == solver.Solved || (how == ToNextDigit && result.Board.Grid() != p.Digits())
	if err != nil || gotThere || level < technique.All || result.Solutions == solver.None {
		return result, err
	}
	result, err = run(work.Long, level, LongBudget)
	if err == nil {
		t.deepResults.keep(asked, result)
	}
	return result, err
}

// Check looks for the mistakes in a position.
func (t *Thinker) Check(ctx context.Context, p grid.Position) (solver.Checked, error) {
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) (solver.Checked, error) { return solver.Check(ctx, p) })
}

// Deal makes a new puzzle.
func (t *Thinker) Deal(ctx context.Context, wish generate.Options) (grid.Grid, error) {
	return work.Run(ctx, t.Lanes, work.Short, func(ctx context.Context) (grid.Grid, error) { return t.Generate(ctx, wish) })
}
