package coach

import (
	"cmp"
	"context"
	"errors"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func (g *general) solution(ctx context.Context) (Solution, error) {
	return run(ctx, g.pool, quick, func(ctx context.Context) (Solution, error) {
		s, err := g.search(ctx, g.Position)
		if err == nil && s.Solutions != solver.One && !g.Answer.Filled().Empty() {
			return Solution{Grid: g.Answer, ByAnswer: true}, nil
		}
		return s, err
	})
}

// search goes by the rules alone. It gives no verdict if they are unread, or its budget is spent.
func (g *general) search(ctx context.Context, p variant.Position) (s Solution, err error) {
	n, found, err := logic.Count(ctx, p, 2, g.pool.budget(generalBudget, 0))
	if errors.Is(err, logic.ErrUnread) || errors.Is(err, logic.ErrBudgetSpent) {
		return s, nil
	}
	s.Solutions = SolutionsOf(n)
	if n == 1 {
		s.Grid = found
	}
	return s, err
}

func (g *general) clash() Clash {
	violations, _ := logic.Violations(g.Position) // Rules that are not known are not broken.
	return clashOfClues(violations)
}

func (g *general) check(ctx context.Context, known variant.Grid) (_ *Checked, err error) {
	s := Solution{Grid: known, Solutions: solver.One, ByAnswer: g.Unread}
	if known == (variant.Grid{}) {
		s, err = (&general{g.Start(), g.pool}).solution(ctx)
	}
	if err != nil {
		return nil, err
	}
	p := g.Unhidden()
	c := &Checked{Position: p, Mended: p, Status: solver.Stuck, ByAnswer: s.ByAnswer}
	if !s.ByAnswer {
		c.Clash = (&general{Position: p}).clash()
	}
	switch {
	case s.Known():
		c.compare(s.Grid)
		return c, nil
	case g.Unread:
		c.Status = RulesUnread
		return c, nil
	}
	ofGivens := s.Solutions
	s, err = g.search(ctx, p)
	c.settle(s.Solutions)
	if err == nil && c.Status == solver.NoSolution && g.IsPlain() {
		c.infer(ctx, ofGivens)
	}
	return c, cmp.Or(err, ctx.Err())
}

// infer blames the one or two digits without which the grid has the fewest solutions, but some. It is
// for a pasted grid, in which the player's digits may be among the givens.
func (c *Checked) infer(ctx context.Context, ofGivens solver.Solutions) {
	const mostTries, mostSolutions, budgetOfATry = 700, 20, 5_000
	doubted := c.Position.Entries.Filled()
	if ofGivens == solver.None {
		doubted = c.Position.Digits().Filled()
	}
	var tries []variant.Cells
	for cell := range doubted.All() {
		tries = append(tries, cell.Set())
	}
	for i := range doubted.Len() {
		for _, other := range tries[:i] {
			if len(tries) < mostTries {
				tries = append(tries, tries[i].Or(other))
			}
		}
	}
	fewest := mostSolutions + 1
	for _, cells := range tries {
		if ctx.Err() != nil || !c.Wrong.Empty() && cells.Len() > c.Wrong.Len() {
			break
		}
		switch n, _, _ := logic.Count(ctx, without(c.Position.Unmarked(), cells), mostSolutions, budgetOfATry); {
		case n == 0 || n > fewest:
		case n < fewest:
			c.Wrong, c.Suspects, fewest = cells, variant.Cells{}, n
		default:
			c.Suspects = c.Suspects.Or(cells.Minus(c.Wrong))
		}
	}
	c.Inferred = ofGivens == solver.None || !c.Wrong.Empty()
	c.Mended = without(c.Position.Unmarked(), c.Wrong)
}

// without returns a position with no digits in some cells.
func without(p variant.Position, cells variant.Cells) variant.Position {
	p.Puzzle = new(*p.Puzzle)
	for c := range cells.All() {
		p.Givens[c], p.Entries[c] = 0, 0
	}
	p.Zeros = p.Zeros.Minus(cells)
	return p
}

func (c *Checked) settle(solutions solver.Solutions) {
	c.Solutions = solutions
	switch {
	case !c.Clash.Cells.Empty():
		c.Status = solver.Clash
	case solutions == solver.None:
		c.Status = solver.NoSolution
	case solutions == "":
		c.Status = solver.BudgetSpent
	case c.Position.Open().Empty():
		c.Status = solver.Solved
	}
}

func (c *Checked) compare(solution variant.Grid) {
	p := c.Position
	allowed := p.WithCandidates().Marks
	for cell := range solution.Filled().Minus(p.Givens.Filled()).All() {
		right, listed := solution[cell], p.Marks[cell] != 0 || p.Emptied.Has(cell)
		if entry := p.Entries[cell]; entry != 0 && entry != right {
			c.Wrong = c.Wrong.With(cell)
		} else if listed && (c.ByAnswer || allowed[cell].Has(right)) && !p.Marks[cell].Has(right) {
			c.Struck = c.Struck.With(cell)
		}
	}
	if c.ByAnswer {
		c.Wrong = c.Wrong.Or(p.Entries.Filled().And(p.Blanks())).Or(p.Zeros.And(solution.Filled()))
	}
	if !c.Wrong.Empty() && !p.IsPlain() {
		c.Struck = variant.Cells{} // Through other rules, a wrong digit takes true ones out of any cell.
	}
	c.mend()
	switch {
	case !c.Mistakes().Empty():
		c.settle(solver.None)
	case !c.ByAnswer:
		c.settle(solver.One)
	case p.ToFill().Empty() && p.Entries.Filled().And(p.Unchecked).Empty():
		c.Status = solver.Solved
	}
}

// mend clears the cells with mistakes, and gives back the candidates that wrong digits may have taken.
func (c *Checked) mend() {
	p := &c.Mended
	if !c.Wrong.Empty() && !p.IsPlain() {
		p.Marks = variant.Marks{}
	}
	for cell := range c.Mistakes().All() {
		for peer := range p.Peers(cell).All() {
			if p.Marks[peer] != 0 {
				p.Marks[peer] |= p.Entries[cell].Set()
			}
		}
		p.Entries[cell], p.Marks[cell] = 0, 0
	}
	p.Emptied = variant.Cells{}
}
