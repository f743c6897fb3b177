package logic

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
	"example.com/sudokubot/solver/variant/internal/search"
)

// climb is a solve in progress. After each gain it goes back to the foot of the ladder.
type climb struct {
	board
	result Result
	ladder []rung
	// grading is set if the ladder is that of gradingRungs.
	grading bool
	taken   []found
	// walking is set on a way that is told whole, and so needs no leads.
	walking bool
	// hasTried is set once a trial was needed. The dearest searches for a way round one are then left out.
	hasTried bool
	// hasIdea is set once a search has taken more than bookkeeping.
	hasIdea bool
	// allowed is the whole budget, and patience as much of it as may go into the search for one digit.
	allowed, patience int
	// possible holds candidates that some solution has. No finder need try to refute those.
	possible rules.Candidates
	// allPossible is set once possible holds every such candidate.
	allPossible bool
}

// found is a step, with the candidates whose absence it relies on.
type found struct {
	Step
	needs []need
	// follows, if set, reports whether some of the step's removals follow from more candidates than it was
	// found with. Its needs are then only an upper limit.
	follows func(left *rules.Candidates, gone []variant.Candidate) bool
	// retell, if set, fits a copy of the step to the board as it is, with at least the removals that the copy has.
	retell func(*Step)
	// line is set in a contradiction that can be replayed.
	line *line
	// clue is set in a step that is all that one clue rules out in its cells.
	clue *rules.Clue
	// offered is what the step removed when it was found, if it has been cut down since.
	offered []variant.Candidate
}

func (f *found) allOffered() []variant.Candidate {
	if f.offered != nil {
		return f.offered
	}
	return f.Remove
}

// need is that some cells do not get back some digits.
type need struct {
	cells  variant.Cells
	digits variant.Digits
}

const anyDigit = ^variant.Digits(0)

func newClimb(ctx context.Context, p *variant.Position, opts Options, usual technique.Level) (*climb, error) {
	m, err := compile(p)
	if err != nil {
		return nil, err
	}
	if opts.Hardest != solver.Easy {
		m.Derive()
	}
	allowed := cmp.Or(opts.Budget, DefaultBudget)
	c := &climb{board: newBoard(m, p, technique.NewBudget(ctx, allowed)), allowed: int(allowed)}
	c.patience = math.MaxInt
	c.result = Result{Level: cmp.Or(opts.Level, usual), Start: c.position(p.Puzzle), peers: new(m.Peers)}
	c.judge(p)
	if c.grading = opts.Hardest != "" || !opts.Steps && c.result.Level != technique.Advanced; c.grading {
		c.ladder = c.gradingRungs(c.result.Level, opts.Hardest)
	} else {
		c.ladder = c.teachingRungs(c.result.Level)
	}
	return c, nil
}

// judge counts solutions first, because logic can turn a puzzle without one into a full, wrong grid.
func (c *climb) judge(p *variant.Position) {
	r := &c.result
	s := search.New(c.Model, c.budget)
	count, solution := s.Count(new(c.Start(p)), 2)
	c.spent = s.Spent()
	r.Status = solver.Stuck
	switch {
	case c.budget.Spent():
		r.Status = solver.BudgetSpent
	case count == 0:
		r.Status, r.Solutions = solver.NoSolution, solver.None
		r.Violations = violations(c.Model, p)
		if len(r.Violations) > 0 {
			r.Status = solver.Clash
		}
	case count == 1:
		r.Solutions, r.Solution = solver.One, solution
		if c.open.Empty() {
			r.Status = solver.Solved
		}
	default:
		r.Solutions = solver.Many
	}
	for _, cell := range c.Cells {
		c.possible[cell] = solution[cell].Set()
	}
}

// step takes the easiest step, and reports whether there was one.
func (c *climb) step() bool {
	for i := 0; i < len(c.ladder) && c.result.Status == solver.Stuck; i++ {
		if c.ladder[i].level > technique.Basic && c.nothingToFind() {
			break
		}
		if f := c.ladder[i].find(); f != nil {
			f.Rung, f.Level = i, c.ladder[i].level
			c.take(f)
			return true
		}
		c.trial.Work += len(c.Cells)
		if !c.spend() {
			c.result.Status = solver.BudgetSpent
		}
	}
	return false
}

// nothingToFind reports whether every candidate left is part of some solution. The long searches
// would only use up the budget to learn that.
func (c *climb) nothingToFind() bool {
	if c.result.Solutions == solver.Many && !c.allPossible {
		c.possible, c.allPossible = search.New(c.Model, c.budget).Possible(&c.left), true
	}
	return c.allPossible && c.possible == c.left && !c.budget.Spent()
}

func (c *climb) take(f *found) {
	for _, gone := range f.Remove {
		c.remove(gone.Cell, gone.Digit)
	}
	if f.Places() {
		c.place(f.Place)
	}
	if c.open.Empty() {
		c.result.Status = solver.Solved
	}
	c.taken = append(c.taken, *f)
}

func (c *climb) finish() Result {
	r := &c.result
	r.Position, r.Work = c.position(r.Start.Puzzle), int64(c.spent)
	if c.grading && len(c.taken) > 0 {
		hardest := slices.MaxFunc(c.needed(), func(a, b *found) int { return a.Rung - b.Rung })
		r.Difficulty, r.Hardest = c.ladder[hardest.Rung].difficulty, hardest.Technique
	}
	return *r
}

// needed returns the steps that the digits rest on. If logic got stuck after the last digit, the
// position reached rests on them all.
func (c *climb) needed() (kept []*found) {
	var absent rules.Candidates
	all := !c.taken[len(c.taken)-1].Places()
	for i := len(c.taken) - 1; i >= 0; i-- {
		f := &c.taken[i]
		if f.Places() {
			absent[f.Place.Cell] = 0
			for peer := range c.Peers[f.Place.Cell].All() {
				absent[peer] &^= f.Place.Digit.Set()
			}
		} else if !all && !slices.ContainsFunc(f.Remove, func(r variant.Candidate) bool {
			return absent[r.Cell].Has(r.Digit)
		}) {
			continue
		}
		kept = append(kept, f)
		for _, n := range f.needs {
			for cell := range n.cells.All() {
				absent[cell] |= n.digits
			}
		}
	}
	slices.Reverse(kept)
	return kept
}
