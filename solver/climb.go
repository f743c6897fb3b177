package solver

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
	"example.com/sudokubot/solver/technique"
)

// climb is a solve in progress. After each gain it goes back to the foot of the ladder.
type climb struct {
	Result
	ctx       context.Context
	ladder    []technique.Technique
	budget    *technique.Budget
	keepSteps bool
	// takeFirst is take, and sets found. The body of a loop over the steps would be allocated for each technique.
	takeFirst func(technique.Step) bool
	found     bool
	// possible holds the digits that some solution has in each cell. It is worked out when needed.
	possible *[81]grid.Digits
}

func newClimb(ctx context.Context, p *grid.Position, opts Options, usual technique.Level) (*climb, error) {
	result, err := judge(ctx, p)
	if err != nil {
		return nil, err
	}
	result.Level = cmp.Or(opts.Level, usual)
	c := &climb{
		Result: result, ctx: ctx, keepSteps: opts.Steps,
		ladder: technique.Ladder(result.Level),
		budget: technique.NewBudget(ctx, cmp.Or(opts.Budget, ampleBudget)),
	}
	c.takeFirst = c.take
	// Uniqueness arguments are about the puzzle. It is not enough that the player's choices have
	// left only one of its solutions.
	unique := result.Solutions == One
	if puzzle := (grid.Position{Givens: p.Givens}); unique && (p.HasMarks() || p.Entries != grid.Grid{}) {
		found, err := search.Count(ctx, &puzzle, 2)
		if err != nil {
			return nil, err
		}
		unique = found.Count == 1
	}
	if !unique {
		c.ladder = slices.DeleteFunc(c.ladder, func(t technique.Technique) bool { return t.NeedsUnique })
	}
	return c, nil
}

// toNextDigit takes the steps that the next digit needs, and reports whether there is more to do.
func (c *climb) toNextDigit() bool {
	start, first := c.Board, len(c.Steps)
	if !c.stepsToDigit() {
		return false
	}
	c.dropNeedless(&start, first)
	return c.Status == Stuck
}

// stepsToDigit takes steps until one places a digit, and reports whether it got there.
func (c *climb) stepsToDigit() bool {
	for open := c.Board.Open(); c.Board.Open() == open; {
		if !c.step() {
			return false
		}
	}
	return true
}

// step takes the easiest step, and reports whether there was one.
func (c *climb) step() bool {
	for _, t := range c.ladder {
		if t.Level > technique.Basic && c.nothingToFind() {
			return false
		}
		c.found = false
		if t.Find(&c.Board, c.budget)(c.takeFirst); c.found {
			return true
		}
		if c.budget.Spent() {
			c.Status = BudgetSpent
			return false
		}
	}
	return false
}

func (c *climb) take(step technique.Step) (more bool) {
	step.Apply(&c.Board)
	if c.Board.Open().Empty() {
		c.Status = Solved
	}
	if c.keepSteps {
		c.Steps = append(c.Steps, step)
	}
	c.found = true
	return false
}

// dropNeedless retakes the steps from first on, which led from start to a digit, without those
// that the digit does not rest on.
func (c *climb) dropNeedless(start *grid.Board, first int) {
	steps := c.Steps[first:]
	if len(steps) < 2 {
		return
	}
	before := make([]grid.Board, len(steps))
	before[0] = *start
	for i, step := range steps[:len(steps)-1] {
		before[i+1] = before[i]
		step.Apply(&before[i+1])
	}
	var needed [81]grid.Digits
	var kept []technique.Step
	for i, step := range slices.Backward(steps) {
		if step.Places() || slices.ContainsFunc(step.Remove, func(r grid.Candidate) bool { return needed[r.Cell].Has(r.Digit) }) {
			kept = append(kept, step)
			for cell, digits := range step.Needs(&before[i]) {
				needed[cell] |= digits
			}
		}
	}
	c.Board, c.Steps = *start, c.Steps[:first]
	for _, step := range slices.Backward(kept) {
		step.Apply(&c.Board)
		c.Steps = append(c.Steps, step)
	}
}

// nothingToFind reports whether every candidate left is part of some solution. No sound step can
// then remove one, and the long searches would only use up the budget to learn that.
func (c *climb) nothingToFind() bool {
	if c.Solutions != Many {
		return false
	}
	if c.possible == nil {
		c.possible = possibleDigits(c.ctx, &c.Board)
	}
	for cell := range c.Board.Open().All() {
		if c.Board.Candidates(cell) != c.possible[cell] {
			return false
		}
	}
	return true
}

func possibleDigits(ctx context.Context, b *grid.Board) *[81]grid.Digits {
	var possible [81]grid.Digits
	p := b.Position()
	for cell := range b.Open().All() {
		for untried := b.Candidates(cell) &^ possible[cell]; untried != 0; untried &^= possible[cell] {
			p.Marks[cell] = untried
			found, err := search.Count(ctx, &p, 1)
			if err != nil || found.Count == 0 {
				break // an ended context also spends the budget, which stops the climb
			}
			for c, d := range found.Solution {
				possible[c] |= d.Set()
			}
		}
		p.Marks[cell] = b.Candidates(cell)
	}
	return &possible
}
