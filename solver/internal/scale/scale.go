// Package scale rates puzzles on the scale of Sudoku Explainer 1.2.1, which docs/rating.md
// describes. It climbs the finders for people in that program's order, and adds those that only
// the scale has. Ratings are in tenths.
package scale

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/chain"
	"example.com/sudokubot/solver/technique"
)

// Unfinished is the rating of a puzzle that the ladder cannot finish.
const Unfinished = 200

// Result is a puzzle's rating, and the first step that earned it.
type Result struct {
	Rating  int
	Hardest technique.Step
	// Stopped is set if the climb ended early, so that Rating is only a lower bound.
	Stopped bool
}

// rungCost is about what it takes to look for a pattern, in the budget's units.
const rungCost = 5

// climb is a puzzle on its way up the ladder.
type climb struct {
	Result
	board  grid.Board
	budget *technique.Budget
	chains chain.Engine
	screen screen
	found  []technique.Step
	// withoutAligned holds the boards that last had no aligned pair, and no aligned triple.
	withoutAligned [2]grid.Board
}

// Rate rates a board that has exactly one solution. It stops if the budget runs out, or if above
// is not zero, once the rating is known to be higher than that.
func Rate(b grid.Board, solution *grid.Grid, budget *technique.Budget, above int) Result {
	if above == 0 {
		above = Unfinished
	}
	c := climb{board: b, budget: budget, chains: chain.New(budget), screen: newScreen(solution)}
	defer c.chains.Close()
	for !c.Stopped && c.Rating < Unfinished {
		fillSingles(&c.board, c.Rating)
		if c.board.Open().Empty() {
			break
		}
		c.step(above)
	}
	return c.Result
}

// step uses the first rung that has anything to offer.
func (c *climb) step(above int) {
	// Removals that cannot raise the rating go first, as they are cheaper than the direct rungs.
	free := func(r *rung) bool { return r.needlessFrom == 0 && r.floor <= min(c.Rating, anyOrder) }
	for i := range ladder {
		if r := &ladder[i]; free(r) && r.use(c, r.floor) {
			return
		}
	}
	for i := range ladder {
		r := &ladder[i]
		if free(r) || (r.needlessFrom != 0 && c.Rating >= r.needlessFrom) {
			continue
		}
		if max(c.Rating, r.floor) <= above && c.budget.Spend(rungCost) {
			if r.use(c, r.floor) {
				return
			}
			if !c.budget.Spent() {
				continue
			}
		}
		// The next step is on this rung or above, and no rung's floor is lower than the one before.
		c.Stopped = true
		if r.floor > c.Rating {
			c.Rating, c.Hardest = r.floor, technique.Step{}
		}
		return
	}
	c.Rating, c.Hardest = Unfinished, technique.Step{}
}

func (c *climb) take(step technique.Step, rating int) {
	if !step.Places() || c.board.Open().Has(step.Place.Cell) {
		step.Apply(&c.board)
	}
	if rating > c.Rating {
		c.Rating, c.Hardest = rating, step
	}
}
