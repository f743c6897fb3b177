package logic

import (
	"context"
	"iter"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Options adjust how a puzzle is solved. The zero value is ready to use.
type Options struct {
	// Level is how far logic may go. Singles include what one clue says about its own cells.
	Level technique.Level
	// Hardest, if set, also keeps Solve to the techniques of that difficulty and below. It then gives no steps.
	Hardest solver.Difficulty
	// Steps asks for the steps taken, without the removals that no digit needs.
	Steps bool
	// Brief lets Hint end with a lead, where the digit would take long to find.
	Brief bool
	// Budget limits the work of search and logic together. The default is DefaultBudget.
	Budget int64
}

// Result is how far logic got.
type Result struct {
	Status solver.Status
	// Solutions is empty if the budget was spent before they were counted. Logic is then not run.
	Solutions solver.Solutions
	Level     technique.Level
	// Start is the position before the first step, and Position the one reached. Both have every
	// candidate marked.
	Start, Position variant.Position
	// Solution is the only solution, which search may have found. It is blank unless Solutions is One.
	Solution variant.Grid
	// Violations are set with the status Clash.
	Violations []Violation
	// Difficulty and Hardest are set by Solve, and rate the puzzle if the status is Solved. They come from
	// always taking the easiest step, so Steps, which are chosen to be few, may use other techniques.
	Difficulty solver.Difficulty
	Hardest    technique.ID
	Steps      []Step
	// Work is about how much of the budget was used.
	Work int64

	peers *[variant.MaxSize * variant.MaxSize]variant.Cells
}

// Solve fills the grid as far as logic goes. It starts from the player's entries and marks. Its Steps
// are the shortest way to one digit after another. The default level is technique.Advanced.
func Solve(ctx context.Context, p variant.Position, opts Options) (Result, error) {
	opts.Steps = opts.Steps && opts.Hardest == ""
	c, err := newClimb(ctx, &p, opts, technique.Advanced)
	if err != nil {
		return Result{}, err
	}
	advance := c.sweep
	switch {
	case c.grading:
		advance = c.step
	case opts.Steps:
		advance, c.walking = c.teach, true
	}
	for going := true; going; {
		going = advance()
	}
	r := c.finish()
	if !c.grading && r.Status == solver.Solved {
		r.Difficulty, r.Hardest = c.grade(ctx, &p)
	}
	return r, ctx.Err()
}

// grade rates a position that logic has solved.
func (c *climb) grade(ctx context.Context, p *variant.Position) (solver.Difficulty, technique.ID) {
	g := &climb{board: newBoard(c.Model, p, technique.NewBudget(ctx, int64(c.allowed))), grading: true}
	g.result = Result{Status: solver.Stuck, Start: c.result.Start}
	g.ladder = g.gradingRungs(technique.Advanced, "")
	for going := !g.open.Empty(); going; {
		going = g.step()
	}
	if !g.open.Empty() {
		return solver.Extreme, Trial
	}
	r := g.finish()
	return r.Difficulty, r.Hardest
}

// Hint finds a short way to the next digit. The result's Steps end with the one that places it, unless
// logic is stuck or stopped before. The default level is technique.All.
func Hint(ctx context.Context, p variant.Position, opts Options) (Result, error) {
	opts.Steps, opts.Hardest = true, ""
	c, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	if opts.Brief {
		c.patience = c.spent + min(briefWork, c.allowed/briefShare)
	}
	c.teach()
	return c.finish(), ctx.Err()
}

// After returns the position that some of the result's steps lead to.
func (r *Result) After(before variant.Position, steps ...Step) variant.Position {
	for i := range steps {
		r.apply(&before, &steps[i])
	}
	return before
}

// WithCandidates marks each open cell with those of its candidates that no digit rules out, by
// any rule that forbids a repeat.
func WithCandidates(p variant.Position) (variant.Position, error) {
	m, err := compile(&p)
	if err != nil {
		return p, err
	}
	b := newBoard(m, &p, nil)
	return b.position(p.Puzzle), nil
}

// Path yields each step with the position before it, which its words and its picture need.
func (r *Result) Path() iter.Seq2[variant.Position, Step] {
	return func(yield func(variant.Position, Step) bool) {
		p := r.Start
		for _, s := range r.Steps {
			if !yield(p, s) {
				return
			}
			r.apply(&p, &s)
		}
	}
}

func (r *Result) apply(p *variant.Position, s *Step) {
	for _, gone := range s.Remove {
		p.Marks[gone.Cell] &^= gone.Digit.Set()
	}
	if s.Places() {
		p.Entries[s.Place.Cell], p.Marks[s.Place.Cell] = s.Place.Digit, 0
		for peer := range r.peers[s.Place.Cell].All() {
			p.Marks[peer] &^= s.Place.Digit.Set()
		}
	}
}
