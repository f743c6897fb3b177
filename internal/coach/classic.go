package coach

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// classic is the engine for a 9x9 with no other rule.
type classic struct {
	grid.Position
	// given is the same position, as the coach has it.
	given *variant.Position
	pool  *Pool
}

func (c *classic) key() any {
	return struct {
		grid.Position
		title, author string
	}{c.Position, c.given.Title, c.given.Author}
}

func (c *classic) convert(classic grid.Position) variant.Position {
	p := variant.PositionOf(classic)
	if classic.Givens == c.Givens {
		p.Puzzle = c.given.Puzzle
	}
	return p
}

func (c *classic) withCandidates(p variant.Position) variant.Position {
	return c.convert(new(p.Classic().Board()).Position())
}

func (c *classic) pathOf(r *solver.Result, steps []Step) *Path {
	return &Path{
		Status: r.Status, Solutions: r.Solutions, Level: r.Level, Steps: steps,
		Start: *c.given, End: c.convert(r.Board.Position()),
		Solution: variant.GridOf(r.Solution), Clash: clashOf(r.Clashes),
	}
}

func clashOf(clashes []grid.Clash) Clash {
	all := Clash{words: func(say locale.Voice) string { return explain.In(say).Clashes(clashes) }}
	for _, clash := range clashes {
		all.Cells = all.Cells.Or(variant.SetOf(clash.Cells))
	}
	return all
}

func (c *classic) solve(ctx context.Context, opts Options, toNextDigit bool) (*Path, error) {
	r, err := c.climb(ctx, opts, toNextDigit)
	return c.pathOf(&r, c.inSequence(c.Position, r.Steps)), err
}

// climb has a pool try named patterns first. Only a position that they leave stuck waits for the
// slow lane, and its forcing chains.
func (c *classic) climb(ctx context.Context, opts Options, toNextDigit bool) (solver.Result, error) {
	engine := solver.Solve
	if toNextDigit {
		engine = solver.Hint
	}
	within := func(in lane, level technique.Level, budget int64) (solver.Result, error) {
		return run(ctx, c.pool, in, func(ctx context.Context) (solver.Result, error) {
			return engine(ctx, c.Position, solver.Options{Level: level, Steps: opts.Steps, Budget: cmp.Or(opts.Budget, budget)})
		})
	}
	if c.pool == nil {
		return within(quick, opts.Level, 0)
	}
	r, err := within(quick, min(opts.Level, technique.Advanced), patternBudget)
	gotThere := r.Status == solver.Solved || toNextDigit && r.Board.Grid() != c.Digits()
	if err != nil || gotThere || opts.Level < technique.All || r.Solutions == solver.None {
		return r, err
	}
	return within(slow, opts.Level, forcingBudget)
}

func (c *classic) walk(ctx context.Context, opts Options) (*Path, error) {
	long, err := c.climb(ctx, opts, false)
	if err != nil {
		return nil, err
	}
	short, err := run(ctx, c.pool, quick, func(ctx context.Context) (solver.Result, error) {
		return path.Shorten(ctx, c.Position, long, min(cmp.Or(opts.Budget, path.Budget), path.Budget))
	})
	return c.pathOf(&short, c.inSequence(c.Position, short.Steps)), err
}

func (c *classic) offers(ctx context.Context, opts Options, only []technique.ID) (*Path, error) {
	r, err := solver.Offers(ctx, c.Position, solver.Options{Level: opts.Level, Budget: opts.Budget}, only...)
	return c.pathOf(&r, c.sideBySide(r.Steps)), err
}

func (c *classic) toward(ctx context.Context, cell variant.Cell) (*Path, error) {
	v, err := run(ctx, c.pool, quick, func(ctx context.Context) (claim.Verdict, error) {
		return claim.Settle(ctx, c.Position, cell.Classic(), reasonBudget)
	})
	r := solver.Result{Status: solver.Stuck, Solutions: SolutionsOf(len(v.Candidates)), Board: v.Board}
	return c.pathOf(&r, c.inSequence(c.Position, v.Steps)), err
}

// ahead stops where the easiest path uses the technique, or else where that path first passes it.
func (c *classic) ahead(ctx context.Context, id technique.ID) ([]Step, error) {
	wanted, known := technique.Lookup(id)
	if !known {
		return nil, nil
	}
	r, err := c.climb(ctx, Options{Level: max(wanted.Level, technique.Advanced), Steps: true}, false)
	if err != nil || wanted.NeedsUnique && r.Solutions != solver.One {
		return nil, err
	}
	steps := c.inSequence(c.Position, r.Steps)
	if at := indexOf(steps, id); at >= 0 {
		return steps[:at], nil
	}
	return run(ctx, c.pool, quick, func(ctx context.Context) ([]Step, error) {
		b, budget := c.Board(), technique.NewBudget(ctx, patternBudget)
		for i, step := range r.Steps {
			step.Apply(&b)
			for range wanted.Find(&b, budget) {
				return steps[:i+1], nil
			}
		}
		return nil, ctx.Err()
	})
}

func indexOf(steps []Step, id technique.ID) int {
	return slices.IndexFunc(steps, func(s Step) bool { return s.Technique == id })
}

func (c *classic) solution(ctx context.Context) (Solution, error) {
	r, err := c.climb(ctx, Options{Level: technique.Singles}, false)
	return Solution{Grid: variant.GridOf(r.Solution), Solutions: r.Solutions}, err
}

func (c *classic) clash() Clash { return clashOf(c.Digits().Clashes()) }

func (c *classic) check(ctx context.Context, _ variant.Grid) (*Checked, error) {
	r, err := solver.Check(ctx, c.Position)
	return &Checked{
		Position: *c.given, Mended: c.convert(r.Mended),
		Status: r.Status, Solutions: r.Solutions, Clash: clashOf(r.Clashes),
		Wrong: variant.SetOf(r.Wrong), Struck: variant.SetOf(r.Struck),
		Inferred: r.Inferred, Suspects: variant.SetOf(r.Suspects),
	}, err
}

func (c *classic) count(ctx context.Context, limit int) (int, error) {
	return run(ctx, c.pool, quick, func(ctx context.Context) (int, error) { return solver.Count(ctx, c.Position, limit) })
}

func (c *classic) why(ctx context.Context, claimed claim.Claim, budget int64) (*Judged, error) {
	v, err := claim.Judge(ctx, c.Position, claimed, budget)
	start := v.Board.Position()
	j := &Judged{Outcome: v.Outcome, Steps: c.inSequence(start, v.Steps), Easier: c.inSequence(start, v.Easier)}
	if v.Pattern.Technique != "" {
		j.pattern = &v
		j.Scene = render.Picture{Position: start, Focus: grid.CellsOf(v.Pattern.Cells...), Wrong: v.Flaw.Cells}.Scene()
		return j, err
	}
	f := claim.Finding{
		Goal: claimed.In(c.given.Size), Outcome: v.Outcome, Wrong: variant.CandidateOf(v.Wrong),
		Restored: v.Restored, Evident: v.Reached(&v.Board),
	}
	return j, cmp.Or(err, j.describe(f, *c.given, c.convert(start)))
}
