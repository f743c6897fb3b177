package think

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

// variantBudget is a few seconds. A job that takes long moves to the long lane by itself.
const variantBudget = 8_000_000

// Understand returns a position with its rules, as far as they can be proved.
func (t *Thinker) Understand(ctx context.Context, p variant.Position) (variant.Position, error) {
	if !p.Unread {
		return p, nil
	}
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) (variant.Position, error) { return notation.Understand(ctx, p) })
}

// CheckVariant looks for the mistakes in a position of any size and rules.
func (t *Thinker) CheckVariant(ctx context.Context, p variant.Position) (variants.Checked, error) {
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) (variants.Checked, error) {
		return variants.Check(ctx, p, variantBudget)
	})
}

// SolveVariant is Solve for a position whose rules are understood.
func (t *Thinker) SolveVariant(ctx context.Context, p variant.Position, level technique.Level, how Reach) (logic.Result, error) {
	options := logic.Options{Level: level, Steps: true, Budget: variantBudget}
	if level == technique.All {
		options.Budget = logic.DefaultBudget
	}
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) (logic.Result, error) {
		if how == ToNextDigit {
			return logic.Hint(ctx, variants.ForLogic(p), options)
		}
		return logic.Solve(ctx, variants.ForLogic(p), options)
	})
}

type variantQuestion struct {
	name string
	how  Reach
}

// VariantPath is SolveVariant at the highest level, for a result that is shown page by page. It is
// remembered by the position's name, unless that is empty.
func (t *Thinker) VariantPath(ctx context.Context, name string, p variant.Position, how Reach) (*logic.Result, error) {
	if known, found := t.variantPaths.find(variantQuestion{name, how}); found {
		return known, nil
	}
	result, err := t.SolveVariant(ctx, p, technique.All, how)
	if err == nil && name != "" {
		t.variantPaths.keep(variantQuestion{name, how}, &result)
	}
	return &result, err
}

// Survey is what a setter wants to know of a draft.
type Survey struct {
	// Solutions is how many were found. More is set if the search stopped there.
	Solutions int
	More      bool
	// Candidates has the digits that each cell holds in some solution, if Marked is set.
	Candidates variant.Position
	Marked     bool
}

// Survey counts a position's solutions, and finds its true candidates.
func (t *Thinker) Survey(ctx context.Context, p variant.Position) (Survey, error) {
	const most = 10_000
	return work.Run(ctx, t.Lanes, work.Lookup, func(ctx context.Context) (s Survey, err error) {
		s.Solutions, _, err = logic.Count(ctx, p, most, variantBudget/4)
		s.More = err != nil || s.Solutions == most
		if err != nil && !errors.Is(err, logic.ErrBudgetSpent) {
			return s, err
		}
		s.Candidates, err = logic.TrueCandidates(ctx, p, variantBudget)
		s.Marked = err == nil
		if errors.Is(err, logic.ErrBudgetSpent) {
			return s, nil
		}
		return s, err
	})
}

// DealVariant makes a new puzzle of any size and kind, with its answer and its drawings.
func (t *Thinker) DealVariant(ctx context.Context, wish deal.Options) (*variant.Puzzle, error) {
	return work.Run(ctx, t.Lanes, work.Short, func(ctx context.Context) (*variant.Puzzle, error) { return deal.New(ctx, t.Seed(), wish) })
}
