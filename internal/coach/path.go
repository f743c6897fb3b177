package coach

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Path is how far logic got from a position.
type Path struct {
	Status solver.Status
	// Solutions is empty if the rules are unread, or the budget was spent before they were counted.
	Solutions solver.Solutions
	Level     technique.Level
	// Start is the position as it was given. End has every candidate marked. Without a solution
	// logic is not run, and it has the digits of Start.
	Start, End variant.Position
	// Solution is blank unless Solutions is One. Search may have found it.
	Solution variant.Grid
	Clash    Clash
	Steps    []Step
	// Difficulty is set on a path from the very start, where the puzzle has no rating on a finer scale.
	Difficulty solver.Difficulty
	// Checked is set by Solve and Walk if the player's own digits or marks may be why there is no solution.
	Checked *Checked
}

// Unresolved reports whether cells are left that a solution would fill.
func (p *Path) Unresolved() bool {
	return p.Status != solver.Solved && (p.Solutions == solver.One || p.Solutions == solver.Many)
}

// ReachesDigit reports whether the path's last step places one.
func (p *Path) ReachesDigit() bool { return len(p.Steps) > 0 && p.Steps[len(p.Steps)-1].Places() }

// Hinted returns the steps that make one hint: all, or only the first idea of a long way to a variant's digit.
func (p *Path) Hinted() []Step {
	if i := slices.IndexFunc(p.Steps, Step.endsHint); i >= 0 {
		return p.Steps[:i+1]
	}
	return p.Steps
}

// FirstIdea returns the first step of a path that has some, with the single that follows from it, if one does.
func (p *Path) FirstIdea() []Step {
	if len(p.Steps) > 1 && !p.Steps[0].Places() && p.Steps[1].IsSingle() {
		return p.Steps[:2]
	}
	return p.Steps[:1]
}

// Solve takes the easiest step on offer until the grid is full or there is none.
func (c *Coach) Solve(ctx context.Context, opts Options) (*Path, error) {
	solve := func() (*Path, error) {
		path, err := c.engine.solve(ctx, opts, false)
		return c.withMistakes(ctx, path, err)
	}
	if opts.Level < technique.All {
		return solve()
	}
	return remember(c, fmt.Sprint("solve", opts), solve)
}

// Walk is Solve for someone who reads every step, and so wants few.
func (c *Coach) Walk(ctx context.Context, opts Options) (*Path, error) {
	opts.Steps = true
	return remember(c, fmt.Sprint("walk", opts), func() (*Path, error) {
		path, err := c.engine.walk(ctx, opts)
		return c.withMistakes(ctx, path, err)
	})
}

func (c *Coach) withMistakes(ctx context.Context, path *Path, err error) (*Path, error) {
	if err == nil && path.Solutions == solver.None && (c.HasMarks() || c.Entries != variant.Grid{}) {
		path.Checked, err = c.Check(ctx)
	}
	return path, err
}

// Way finds the steps to the next digit. They end before it if logic is stuck, or it is very far off.
func (c *Coach) Way(ctx context.Context, opts Options) (*Path, error) {
	opts.Steps = true
	return remember(c, fmt.Sprint("way", opts), func() (*Path, error) { return c.engine.solve(ctx, opts, true) })
}

// Toward finds the easiest way to the digit of an open cell. There are no steps if logic finds
// none, and Solutions is then Many only if solutions differ in that cell.
func (c *Coach) Toward(ctx context.Context, cell variant.Cell) (*Path, error) {
	return remember(c, cell.String(), func() (*Path, error) { return c.engine.toward(ctx, cell) })
}

// Offers lists as Steps all that is on offer, the easiest first, and takes none of it. Given a
// technique, it lists only that one's steps.
func (c *Coach) Offers(ctx context.Context, opts Options, only technique.ID) (*Path, error) {
	var ids []technique.ID
	if only != "" {
		ids, opts.Level = append(ids, only), technique.All // A lower level would deny that the step is there.
	}
	opts.Budget = cmp.Or(opts.Budget, c.pool.budget(reasonBudget/10, 0))
	return remember(c, fmt.Sprint("offers", opts, only), func() (*Path, error) {
		return run(ctx, c.pool, quick, func(ctx context.Context) (*Path, error) { return c.engine.offers(ctx, opts, ids) })
	})
}

// Distinct keeps the first of the steps that do the same, and of each technique as many as anyone
// would page through.
func Distinct(offers []Step) (distinct []Step) {
	const mostOfOne = 50
	seen, count := map[string]bool{}, map[technique.ID]int{}
	for _, s := range offers {
		if effect := fmt.Sprint(s.Place, s.Remove); !seen[effect] && count[s.Technique] < mostOfOne {
			seen[effect] = true
			count[s.Technique]++
			distinct = append(distinct, s)
		}
	}
	return distinct
}

// Ahead returns the steps to a position in which a technique does something, or none if the
// easiest path passes no such position.
func (c *Coach) Ahead(ctx context.Context, wanted technique.ID) ([]Step, error) {
	return c.engine.ahead(ctx, wanted)
}
