package solver

import (
	"context"

	"example.com/sudokubot/solver/grid"
)

// Checked lists a player's mistakes.
type Checked struct {
	// Result is the verdict on the position as it stands, before any logic.
	Result
	// Wrong are the cells that hold a wrong digit.
	Wrong grid.Cells
	// Struck are the marked cells that lack their true digit. One that lost it only because a
	// wrong digit sees it is not a further mistake.
	Struck grid.Cells
	// Inferred is set if the givens do not settle what is wrong, as when the player's digits are
	// mixed in with them. The mistakes are then the fewest cells without which the grid can be
	// finished. There are none if that is too many to find.
	Inferred bool
	// Suspects are the other cells of any inference that is as good as the one given.
	Suspects grid.Cells
	// Mended is the position without its mistakes and what followed from them.
	Mended grid.Position
}

// Mistakes returns every cell with a mistake.
func (c *Checked) Mistakes() grid.Cells { return c.Wrong.Or(c.Struck) }

// Check finds wrong digits and true candidates that were struck out. It uses search, not logic.
func Check(ctx context.Context, p grid.Position) (Checked, error) {
	result, err := judge(ctx, &p)
	checked := Checked{Result: result, Mended: p}
	if err != nil || result.Solutions != None {
		return checked, err
	}
	puzzle, err := judge(ctx, &grid.Position{Givens: p.Givens})
	if err == nil && puzzle.Solutions != One {
		checked.Inferred = true
		puzzle, err = checked.infer(ctx, &p, puzzle.Solutions)
	}
	if err == nil && puzzle.Solutions == One {
		checked.compare(&p, &puzzle.Solution)
	}
	checked.mend()
	return checked, err
}

// infer blames the fewest cells, and returns the verdict on the digits that are left.
func (c *Checked) infer(ctx context.Context, p *grid.Position, ofGivens Solutions) (Result, error) {
	digits := grid.Position{Givens: p.Digits()}
	doubted := p.Entries.Filled()
	if ofGivens == None {
		doubted = digits.Givens.Filled()
	}
	var err error
	if c.Wrong, c.Suspects, err = blame(ctx, &digits, doubted); err != nil {
		return Result{}, err
	}
	rest := without(&digits, c.Wrong)
	verdict, err := judge(ctx, &rest)
	if err == nil && c.Wrong.Empty() && verdict.Solutions == Many {
		c.Struck = p.Emptied
		if c.Struck.Empty() {
			c.Struck, c.Suspects, err = blame(ctx, p, digits.Givens.Blanks())
		}
	}
	return verdict, err
}

func (c *Checked) compare(p *grid.Position, solution *grid.Grid) {
	digits := p.Digits()
	var shadowed [10]grid.Cells // by digit: the cells that see it where it is wrong
	for cell := range digits.Filled().All() {
		if d := digits[cell]; d != solution[cell] {
			c.Wrong, shadowed[d] = c.Wrong.With(cell), shadowed[d].Or(cell.Peers())
		}
	}
	for cell := range digits.Blanks().All() {
		if d := solution[cell]; (p.Marks[cell] != 0 || p.Emptied.Has(cell)) && !p.Marks[cell].Has(d) && !shadowed[d].Has(cell) {
			c.Struck = c.Struck.With(cell)
		}
	}
}

// mend clears the cells with mistakes, and gives marked cells back what a wrong digit took.
func (c *Checked) mend() {
	digits := c.Mended.Digits()
	c.Mended = without(&c.Mended, c.Mistakes())
	c.Mended.Emptied = grid.Cells{}
	for wrong := range c.Wrong.All() {
		for peer := range wrong.Peers().All() {
			if c.Mended.Marks[peer] != 0 {
				c.Mended.Marks[peer] |= digits[wrong].Set()
			}
		}
	}
}
