package coach

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// general is the engine for any size and rules.
type general struct {
	variant.Position
	pool *Pool
}

func (g *general) key() any {
	puzzle, _ := json.Marshal(g.Puzzle) // A puzzle is plain data.
	work := g.Position
	work.Puzzle = nil
	return struct {
		puzzle [sha256.Size]byte
		work   variant.Position
	}{sha256.Sum256(puzzle), work}
}

func (g *general) withCandidates(p variant.Position) variant.Position {
	if marked, err := logic.WithCandidates(p); err == nil {
		return marked
	}
	// Without the rules, rows, columns and regions are the best guess.
	marked := p.WithCandidates()
	for c, own := range p.Marks {
		if own != 0 {
			marked.Marks[c] &= own
		}
	}
	return marked
}

type generalJob func(context.Context, variant.Position, logic.Options) (logic.Result, error)

// climb runs logic, and puts its steps in sequence unless they are all on offer at once.
func (g *general) climb(ctx context.Context, opts Options, job generalJob, atOnce bool) (*Path, error) {
	if g.Unread {
		return &Path{Status: RulesUnread, Start: g.Position, End: g.Position}, nil
	}
	if opts.Level < technique.All {
		opts.Budget = cmp.Or(opts.Budget, g.pool.budget(generalBudget, 0))
	}
	r, err := run(ctx, g.pool, quick, func(ctx context.Context) (logic.Result, error) {
		own := logic.Options{Level: opts.Level, Steps: opts.Steps, Brief: opts.Brief, Budget: opts.Budget}
		return job(ctx, g.Position, own)
	})
	if err != nil {
		return nil, err
	}
	p := &Path{
		Status: r.Status, Solutions: r.Solutions, Level: r.Level, Start: g.Position, End: r.Position,
		Solution: r.Solution, Clash: clashOfClues(r.Violations),
	}
	if !g.HasMarks() && g.Entries == (variant.Grid{}) {
		p.Difficulty = r.Difficulty
	}
	for i := range r.Steps {
		s := &generalStep{Step: &r.Steps[i], result: &r}
		if !atOnce {
			s.earlier = r.Steps[:i]
		}
		p.Steps = append(p.Steps, s.step())
	}
	return p, nil
}

func clashOfClues(violations []logic.Violation) Clash {
	all := Clash{words: func(say locale.Voice) string { return explain.In(say).Violations(violations) }}
	for _, v := range violations {
		all.Cells = all.Cells.Or(v.Cells)
	}
	return all
}

func (g *general) solve(ctx context.Context, opts Options, toNextDigit bool) (*Path, error) {
	if !toNextDigit {
		return g.climb(ctx, opts, logic.Solve, false)
	}
	way, err := g.climb(ctx, opts, logic.Hint, false)
	if err == nil {
		breakOff(way.Steps)
	}
	return way, err
}

// breakOff ends a hint that has no lead at its first trial or after a few steps, unless the rest is short.
func breakOff(way []Step) {
	const mostSteps, shortRest = 3, 1
	if slices.ContainsFunc(way, Step.endsHint) {
		return
	}
	for i, s := range way {
		rest := way[i+1:]
		isNear := len(rest) <= shortRest && !slices.ContainsFunc(rest, Step.isTrial)
		if !isNear && (s.isTrial() || rest[0].isTrial() || i+1 >= mostSteps) {
			way[i].breaksOff = true
			return
		}
	}
}

func (g *general) walk(ctx context.Context, opts Options) (*Path, error) {
	return g.solve(ctx, opts, false)
}

func (g *general) offers(ctx context.Context, opts Options, only []technique.ID) (*Path, error) {
	opts.Budget = max(opts.Budget, g.pool.budget(generalBudget, 0)) // Counting the solutions comes out of it.
	return g.climb(ctx, opts, func(ctx context.Context, p variant.Position, opts logic.Options) (logic.Result, error) {
		return logic.Offers(ctx, p, opts, only...)
	}, true)
}

func (g *general) toward(ctx context.Context, cell variant.Cell) (*Path, error) {
	job := func(ctx context.Context, p variant.Position, opts logic.Options) (logic.Result, error) {
		return logic.Toward(ctx, p, opts, cell)
	}
	p, err := g.climb(ctx, Options{Level: technique.All}, job, false)
	if err == nil && p.Status == solver.BudgetSpent {
		p.Solutions = "" // Whether they differ in the cell is not known.
	}
	return p, err
}

func (g *general) ahead(ctx context.Context, wanted technique.ID) ([]Step, error) {
	// A technique is on offer only once the bookkeeping in its step is done.
	unfolded := func(ctx context.Context, p variant.Position, opts logic.Options) (logic.Result, error) {
		r, err := logic.Solve(ctx, p, opts)
		var parts []logic.Step
		for _, s := range r.Steps {
			parts = append(parts, s.Unfolded()...)
		}
		r.Steps = parts
		return r, err
	}
	p, err := g.climb(ctx, Options{Level: technique.All, Steps: true}, unfolded, false)
	if err != nil {
		return nil, err
	}
	return p.Steps[:max(indexOf(p.Steps, wanted), 0)], nil
}

func (g *general) count(ctx context.Context, limit int) (int, error) {
	return run(ctx, g.pool, quick, func(ctx context.Context) (int, error) {
		n, _, err := logic.Count(ctx, g.Position, limit, g.pool.budget(generalBudget/4, endless))
		return n, err
	})
}

func (g *general) rate(ctx context.Context, opts RateOptions) (*Rated, error) {
	start := general{g.Start(), g.pool}
	p, err := start.solve(ctx, Options{Level: technique.All, Steps: true, Budget: opts.Budget}, false)
	if err != nil {
		return nil, err
	}
	r := &Rated{Of: start.Position, Status: p.Status, Solutions: p.Solutions, Clash: p.Clash}
	if p.Status == solver.Solved && len(p.Steps) > 0 {
		r.Difficulty, r.Hardest = p.Difficulty, p.Steps[KeyStep(p.Steps)].Technique
	}
	return r, nil
}
