package solver

import (
	"context"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// lookahead is the budget for finding, after a hint's first step, the rest of the way to a digit.
const lookahead = 2_000_000

// Hint finds the way to the next digit. The result's Steps end with the one that places it,
// unless logic is stuck before or the digit is very far off; there are none if logic has nothing
// to offer. They leave out what the digit does not need, but never begin with anything harder
// than a pair while an easier step is on offer. Here the default level is technique.All.
func Hint(ctx context.Context, p grid.Position, opts Options) (Result, error) {
	opts.Steps = true
	c, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	start := c.Board
	if c.Status != Stuck || !c.step() || c.Steps[0].Places() {
		return c.Result, ctx.Err()
	}
	if opts.Budget == 0 || opts.Budget > lookahead {
		c.budget = technique.NewBudget(ctx, lookahead)
	}
	if easiest := c.Steps[0]; c.stepsToDigit() {
		c.dropNeedless(&start, 0)
		if rungOf(c.Steps[0].Technique) > max(rungOf(easiest.Technique), rungOf(technique.HiddenPair)) {
			c.Steps = slices.Insert(c.Steps, 0, easiest)
			c.Board = start
			for _, step := range c.Steps {
				step.Apply(&c.Board)
			}
		}
	}
	return c.Result, ctx.Err()
}

func rungOf(id technique.ID) int {
	return slices.IndexFunc(technique.Ladder(technique.All), func(t technique.Technique) bool { return t.ID == id })
}

// Offers lists as Steps all that is on offer in a position, the easiest first, and takes none of
// it. Given techniques, it lists only theirs. Otherwise it leaves out the rare patterns, and
// forcing chains, wherever anything easier is on offer. The default level is technique.All.
func Offers(ctx context.Context, p grid.Position, opts Options, only ...technique.ID) (Result, error) {
	c, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	for _, t := range c.ladder {
		if c.Status != Stuck || (t.Level > technique.Basic && c.nothingToFind()) {
			break
		}
		if slices.Contains(only, t.ID) {
			c.Steps = slices.AppendSeq(c.Steps, t.Thorough().Find(&c.Board, c.budget))
		} else if len(only) == 0 && isWorthListing(t, c.Steps) {
			c.Steps = slices.AppendSeq(c.Steps, t.Find(&c.Board, c.budget))
		}
		if c.budget.Spent() {
			c.Status = BudgetSpent
		}
	}
	return c.Result, ctx.Err()
}

// isWorthListing keeps the rare patterns together, and each kind of trial by itself.
func isWorthListing(t technique.Technique, easier []technique.Step) bool {
	if t.Level < technique.All || len(easier) == 0 {
		return true
	}
	first, _ := technique.Lookup(easier[0].Technique)
	return first.Level == technique.All && rungOf(t.ID) < rungOf(technique.Nishio)
}
