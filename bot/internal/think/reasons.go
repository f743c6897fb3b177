package think

import (
	"context"
	"fmt"
	"slices"

	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// reasonBudget is for the way to one fact, or for all that is on offer. Jobs that use much of it
// move to the long lane by themselves.
const reasonBudget = 30_000_000

// asked is a question about a position, in the form of a key.
type asked struct {
	position grid.Position
	about    string
}

// remembered runs a job whose result is paged through, unless that is still known.
func remembered[T any](ctx context.Context, t *Thinker, known *recent[asked, T], key asked, job func(context.Context) (T, error)) (T, error) {
	if result, found := known.find(key); found {
		return result, nil
	}
	result, err := work.Run(ctx, t.Lanes, work.Lookup, job)
	if err == nil {
		known.keep(key, result)
	}
	return result, err
}

// Shorten looks for a shorter path than the one that Solve has found to the end.
func (t *Thinker) Shorten(ctx context.Context, p grid.Position, long solver.Result) (solver.Result, error) {
	return remembered(ctx, t, &t.paged, asked{p, "short"}, func(ctx context.Context) (solver.Result, error) {
		return path.Shorten(ctx, p, long, path.Budget)
	})
}

// Offers lists the steps on offer: those of some techniques, or else all.
func (t *Thinker) Offers(ctx context.Context, p grid.Position, only ...technique.ID) (solver.Result, error) {
	return remembered(ctx, t, &t.paged, asked{p, fmt.Sprint(only)}, func(ctx context.Context) (solver.Result, error) {
		result, err := solver.Offers(ctx, p, solver.Options{Budget: reasonBudget / 10}, only...)
		result.Steps = path.Distinct(result.Steps)
		return result, err
	})
}

// Judge judges a claim.
func (t *Thinker) Judge(ctx context.Context, p grid.Position, c claim.Claim) (claim.Verdict, error) {
	return remembered(ctx, t, &t.verdicts, asked{p, fmt.Sprint(c)}, func(ctx context.Context) (claim.Verdict, error) {
		return claim.Judge(ctx, p, c, reasonBudget)
	})
}

// Toward finds the easiest way to the digit of a cell.
func (t *Thinker) Toward(ctx context.Context, p grid.Position, cell grid.Cell) (claim.Verdict, error) {
	return remembered(ctx, t, &t.verdicts, asked{p, cell.String()}, func(ctx context.Context) (claim.Verdict, error) {
		return claim.Settle(ctx, p, cell, reasonBudget)
	})
}

// SpareGivens counts the givens of a puzzle with one solution that it could each do without.
func (t *Thinker) SpareGivens(ctx context.Context, givens grid.Grid) (int, error) {
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) (spare int, err error) {
		for c := range givens.Filled().All() {
			fewer := givens
			fewer[c] = 0
			solutions, err := solver.Count(ctx, grid.Position{Givens: fewer}, 2)
			if err != nil {
				return 0, err
			}
			if solutions == 1 {
				spare++
			}
		}
		return spare, nil
	})
}

// Ahead returns the steps from a position to one in which a technique does something: where the
// easiest path uses it, or else where that path first passes it. It returns none if there is no such place.
func (t *Thinker) Ahead(ctx context.Context, p grid.Position, wanted technique.Technique) ([]technique.Step, error) {
	result, err := t.Solve(ctx, p, max(wanted.Level, technique.Advanced), ToTheEnd)
	if at := slices.IndexFunc(result.Steps, func(s technique.Step) bool { return s.Technique == wanted.ID }); err != nil || at >= 0 {
		return result.Steps[:max(at, 0)], err
	}
	if wanted.NeedsUnique && result.Solutions != solver.One {
		return nil, nil
	}
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) ([]technique.Step, error) {
		b, budget := p.Board(), technique.NewBudget(ctx, lookupBudget)
		for i, step := range result.Steps {
			step.Apply(&b)
			for range wanted.Find(&b, budget) {
				return result.Steps[:i+1], nil
			}
		}
		return nil, ctx.Err()
	})
}
