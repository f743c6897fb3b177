// Package variants checks a puzzle that is no classic, by its rules or by the answer that it holds.
package variants

import (
	"context"
	"errors"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// ForLogic leaves out a player's marks unless every open cell has some, and they are not mostly
// pairs. Otherwise they may be notes, which rule nothing out.
func ForLogic(p variant.Position) variant.Position {
	possible, listed, all := p.WithCandidates(), 0, 0
	for c := range p.Open().All() {
		if p.Marks[c] == 0 {
			listed = 0
			break
		}
		listed, all = listed+p.Marks[c].Len(), all+possible.Marks[c].Len()
	}
	if 2*listed < all || listed == 0 {
		p.Marks = [len(p.Marks)]variant.Digits{}
	}
	return p
}

// Source says where a solution comes from.
type Source uint8

// The sources of a solution.
const (
	Unknown    Source = iota
	FromRules         // search has found it to be the only one
	FromAnswer        // the puzzle holds it
)

// Checked is what is known of a position's mistakes.
type Checked struct {
	Source   Source
	Solution variant.Grid
	// Solutions are those of the position by its rules. It is empty where these cannot tell.
	Solutions solver.Solutions
	// Wrong holds wrong digits, and Struck candidates that lack the true digit.
	Wrong, Struck variant.Cells
	// Violations are the clues that the digits break. They are looked for where Source is Unknown.
	Violations []logic.Violation
}

// Mistakes returns all cells that hold one.
func (c *Checked) Mistakes() variant.Cells { return c.Wrong.Or(c.Struck) }

// Check compares a position with the only solution of its rules or, failing that, with the answer
// that its puzzle holds.
func Check(ctx context.Context, p variant.Position, budget int64) (c Checked, err error) {
	p = ForLogic(p)
	if !p.Unread {
		c.Solutions, c.Solution, err = count(ctx, p.Start(), budget)
	}
	switch {
	case err != nil:
		return c, err
	case c.Solutions == solver.One:
		c.Source = FromRules
	case !p.Answer.Filled().Empty():
		c.Source, c.Solution, c.Solutions = FromAnswer, p.Answer, ""
	case p.Unread:
		return c, nil
	default:
		return checkByRules(ctx, p, budget)
	}
	for cell := range c.Solution.Filled().Minus(p.Givens.Filled()).All() {
		if d := p.Entries[cell]; d != 0 && d != c.Solution[cell] {
			c.Wrong = c.Wrong.With(cell)
		} else if d == 0 && p.Marks[cell] != 0 && !p.Marks[cell].Has(c.Solution[cell]) {
			c.Struck = c.Struck.With(cell)
		}
	}
	if !c.Wrong.Empty() {
		c.Struck = variant.Cells{} // A wrong digit takes true ones out of the marks around it.
	}
	return c, nil
}

func checkByRules(ctx context.Context, p variant.Position, budget int64) (c Checked, err error) {
	c.Violations, err = logic.Violations(p)
	if err != nil {
		return c, err
	}
	c.Solutions, _, err = count(ctx, p, budget)
	return c, err
}

// count gives no verdict if its budget is spent.
func count(ctx context.Context, p variant.Position, budget int64) (solver.Solutions, variant.Grid, error) {
	n, solution, err := logic.Count(ctx, p, 2, budget)
	if errors.Is(err, logic.ErrBudgetSpent) {
		return "", variant.Grid{}, nil
	}
	return SolutionsOf(n), solution, err
}

// SolutionsOf names a number of solutions.
func SolutionsOf(n int) solver.Solutions {
	return [...]solver.Solutions{solver.None, solver.One, solver.Many}[min(n, 2)]
}
