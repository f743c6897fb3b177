package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// The budgets of a review's parts. The verdict gets the most, as all else rests on it.
const (
	verdictBudget = 12_000_000
	cluesBudget   = 2_500_000
	stepsBudget   = 1_200_000
	ratingBudget  = 500_000
	countBudget   = 300_000
)

const (
	mostCounted  = 1000
	mostKeySteps = 3
)

// Part is something that a review tells.
type Part string

// The parts that a review may leave out, or unfinished, when their budget is spent.
const (
	VerdictPart     Part = "solutions"
	CountPart       Part = "count"
	DifferencesPart Part = "differences"
	ConflictPart    Part = "conflict"
	RedundantPart   Part = "redundant"
	DifficultyPart  Part = "difficulty"
)

// Review is the report on a puzzle for its setter.
type Review struct {
	// Of is the puzzle under the rules as they were understood.
	Of *variant.Puzzle
	// Solutions is empty if the rules are unread, or the verdict was left out.
	Solutions solver.Solutions
	// Count is a lower bound if CountPart was left out.
	Count int
	// Shown has the digits that all solutions share, and in the other cells those that they differ by.
	Shown variant.Position
	// Conflict cannot hold together, and can once any one of its clues is gone.
	Conflict []variant.Rule
	// Each of Redundant can go, and leave the same one solution. Of Undecided that is not known.
	Redundant, Undecided []variant.Rule
	Rated                *Rated
	// KeySteps are the first steps by each of the hardest techniques, in the order in which they come.
	KeySteps []Step
	LeftOut  []Part

	// otherAnswer is set if the puzzle's link holds an answer that is not its one solution.
	otherAnswer bool
}

// Draft returns a puzzle as its setter means it: with nothing entered, and with the likeliest rules
// where none could be proved. A draft cannot prove its rules, as that takes a single solution.
func Draft(p *variant.Puzzle) variant.Position {
	if !p.Unread || p.Guess == nil || p.Fog {
		return p.Start()
	}
	guessed := *p
	guessed.Rules, guessed.Guess, guessed.Unread = p.Guess, nil, false
	return guessed.Start()
}

// Review reports on the coach's puzzle as a Draft. It keeps to a budget, and says what it left out.
func (c *Coach) Review(ctx context.Context) (*Review, error) {
	c = c.At(Draft(c.Puzzle))
	return remember(c, "review", func() (*Review, error) {
		r := &Review{Of: c.Puzzle, Shown: c.Position}
		if c.Unread {
			return r, nil
		}
		r, err := run(ctx, c.pool, slow, r.search)
		if err != nil || r.Solutions != solver.One {
			return r, err
		}
		return r, r.grade(ctx, c)
	})
}

// search fills in all that takes no logic.
func (r *Review) search(ctx context.Context) (*Review, error) {
	count, solution, err := logic.Count(ctx, r.Of.Start(), 2, verdictBudget)
	if err != nil {
		return r, r.leaveOut(VerdictPart, err)
	}
	r.Count, r.Solutions = count, SolutionsOf(count)
	switch count {
	case 0:
		return r, r.findConflict(ctx)
	case 1:
		for cell := range r.Of.Answer.Filled().All() {
			r.otherAnswer = r.otherAnswer || r.Of.Answer[cell] != solution[cell]
		}
		return r, r.findRedundant(ctx, solution)
	}
	return r, r.findDifferences(ctx)
}

// leaveOut notes a part whose budget is spent, and returns any other error.
func (r *Review) leaveOut(part Part, err error) error {
	if errors.Is(err, logic.ErrBudgetSpent) {
		r.LeftOut = append(r.LeftOut, part)
		return nil
	}
	return err
}

func (r *Review) findDifferences(ctx context.Context) error {
	count, _, err := logic.Count(ctx, r.Of.Start(), mostCounted, countBudget)
	r.Count = max(r.Count, count)
	if count == mostCounted {
		err = logic.ErrBudgetSpent
	}
	if err := r.leaveOut(CountPart, err); err != nil {
		return err
	}
	marked, err := logic.TrueCandidates(ctx, r.Of.Start(), cluesBudget)
	if err != nil {
		return r.leaveOut(DifferencesPart, err)
	}
	for cell := range marked.Open().All() {
		if digits := marked.Marks[cell]; digits.Len() == 1 {
			marked.Entries[cell], marked.Marks[cell] = digits.First(), 0
		}
	}
	r.Shown = marked
	return nil
}

// Differ returns the cells in which the solutions differ.
func (r *Review) Differ() variant.Cells {
	if !r.Shown.HasMarks() {
		return variant.Cells{}
	}
	return r.Shown.Open()
}

func (r *Review) grade(ctx context.Context, c *Coach) error {
	path, err := c.Solve(ctx, Options{Level: technique.All, Steps: true, Budget: stepsBudget})
	if err != nil {
		return err
	}
	r.KeySteps = keySteps(path.Steps)
	r.Rated = &Rated{Of: c.Position, Status: path.Status, Solutions: solver.One}
	switch {
	case path.Difficulty == "" && path.Solutions == solver.One: // It may be on a finer scale.
		r.Rated, err = c.Rate(ctx, RateOptions{Roughly: true, Budget: ratingBudget})
	case path.Status == solver.Solved && len(path.Steps) > 0:
		r.Rated.Difficulty, r.Rated.Hardest = path.Difficulty, path.Steps[KeyStep(path.Steps)].Technique
	}
	if err == nil && (path.Status == solver.BudgetSpent || r.Rated.Status == solver.BudgetSpent) {
		r.LeftOut = append(r.LeftOut, DifficultyPart)
	}
	return err
}

func keySteps(steps []Step) (key []Step) {
	var ideas []int
	for i, s := range steps {
		seen := slices.ContainsFunc(ideas, func(k int) bool { return steps[k].Technique == s.Technique })
		if !s.IsSingle() && !s.routine && !seen {
			ideas = append(ideas, i)
		}
	}
	slices.SortStableFunc(ideas, func(a, b int) int { return cmp.Compare(steps[b].Rank, steps[a].Rank) })
	ideas = ideas[:min(len(ideas), mostKeySteps)]
	slices.Sort(ideas)
	for _, i := range ideas {
		key = append(key, steps[i])
	}
	return key
}
