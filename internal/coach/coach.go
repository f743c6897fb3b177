// Package coach answers all that can be asked of a position, for a puzzle of any size and rules:
// solve, hint, check, rate, why. Chat, the web board and the command line only show its answers.
package coach

import (
	"context"
	"iter"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Coach answers about one position. It takes the position's marks as they stand, and never guesses
// what they mean.
type Coach struct {
	variant.Position
	engine engine
	pool   *Pool
}

// For returns a coach that works at once, and as long as its options allow.
func For(p variant.Position) *Coach { return (*Pool)(nil).For(p) }

// For returns a coach that shares the pool.
func (pool *Pool) For(p variant.Position) *Coach {
	c := &Coach{Position: p, pool: pool}
	if p.IsClassic() {
		c.engine = &classic{p.Classic(), &c.Position, pool}
	} else {
		c.engine = &general{p, pool}
	}
	return c
}

// At returns a coach like this one for another position of its puzzle.
func (c *Coach) At(p variant.Position) *Coach { return c.pool.For(p) }

// An engine is one of the two solvers, behind the types of this package.
type engine interface {
	// key is equal for equal positions.
	key() any
	withCandidates(variant.Position) variant.Position
	solve(ctx context.Context, opts Options, toNextDigit bool) (*Path, error)
	walk(ctx context.Context, opts Options) (*Path, error)
	offers(ctx context.Context, opts Options, only []technique.ID) (*Path, error)
	toward(ctx context.Context, cell variant.Cell) (*Path, error)
	ahead(ctx context.Context, wanted technique.ID) ([]Step, error)
	clash() Clash
	solution(ctx context.Context) (Solution, error)
	check(ctx context.Context, known variant.Grid) (*Checked, error)
	count(ctx context.Context, limit int) (int, error)
	rate(ctx context.Context, opts RateOptions) (*Rated, error)
	// instances yields the steps of a topic, at least those that are about some candidates.
	instances(ctx context.Context, topic drill.Topic, tried []variant.Candidate) iter.Seq2[Step, error]
	why(ctx context.Context, c claim.Claim, budget int64) (*Judged, error)
}

// Options adjust how far logic goes.
type Options struct {
	Level technique.Level
	// Steps asks for the steps taken, which Solve is quicker without.
	Steps bool
	// Brief lets Way end with the steps that are Hinted, where a variant's digit would take long to find.
	Brief bool
	// Budget limits the work, in the units of technique.Budget. The default is what a pool allows
	// one request, or without a pool enough for the hardest known puzzles.
	Budget int64
}

// RulesUnread is the status of every answer that would need rules which were not understood.
const RulesUnread solver.Status = "rules-unread"

// Techniques lists all that a step can be by: the classic ones, the easiest first, and then the others.
func Techniques() (ids []technique.ID) {
	for _, t := range technique.Ladder(technique.All) {
		ids = append(ids, t.ID)
	}
	return append(ids, logic.Techniques()...)
}

// Clash is the digits that break a rule as they stand.
type Clash struct {
	Cells variant.Cells
	words func(locale.Voice) string
}

// Words names the digits, and the rules that they break.
func (c Clash) Words(say locale.Voice) string { return c.words(say) }

// Clash finds them without any search. There are none where the rules are unread.
func (c *Coach) Clash() Clash { return c.engine.clash() }

// Solution is what search or a link tells of how a position ends.
type Solution struct {
	// Grid is blank unless there is just one solution, or ByAnswer is set.
	Grid variant.Grid
	// Solutions is empty where the rules cannot tell.
	Solutions solver.Solutions
	// ByAnswer is set if Grid is the answer that the puzzle's link holds.
	ByAnswer bool
}

// Known reports whether there is a Grid.
func (s *Solution) Known() bool { return s.Solutions == solver.One || s.ByAnswer }

// Solution uses search, not logic. Where the rules leave no single solution, it takes the puzzle's answer.
func (c *Coach) Solution(ctx context.Context) (Solution, error) {
	return remember(c, "solution", func() (Solution, error) { return c.engine.solution(ctx) })
}

// Count counts solutions up to a limit. It fails with logic.ErrUnread if the rules are not known.
// With logic.ErrBudgetSpent it returns those that it had found by then.
func (c *Coach) Count(ctx context.Context, limit int) (int, error) { return c.engine.count(ctx, limit) }

// SolutionsOf names a number of solutions.
func SolutionsOf(n int) solver.Solutions {
	return [...]solver.Solutions{solver.None, solver.One, solver.Many}[min(n, 2)]
}

// Candidates returns the digits that the marks and the rules leave for an open cell, before any step.
func (c *Coach) Candidates(cell variant.Cell) variant.Digits {
	return c.engine.withCandidates(c.Position).Marks[cell]
}

// TrueCandidates marks each open cell with the digits that it holds in some solution. It fails as Count does.
func (c *Coach) TrueCandidates(ctx context.Context) (variant.Position, error) {
	return run(ctx, c.pool, quick, func(ctx context.Context) (variant.Position, error) {
		return logic.TrueCandidates(ctx, c.Position, c.pool.budget(generalBudget, endless))
	})
}
