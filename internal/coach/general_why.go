package coach

import (
	"context"
	"errors"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func (g *general) why(ctx context.Context, claimed claim.Claim, budget int64) (*Judged, error) {
	if claimed.Pattern.Technique != "" {
		return nil, ErrNoPatterns
	}
	f, p := claim.Finding{Goal: claimed.In(g.Size)}, g.Position
	for _, asked := range f.Candidates {
		if p.Marks[asked.Cell] != 0 {
			p.Marks[asked.Cell] |= asked.Digit.Set()
		}
	}
	p = g.withCandidates(p)
	f.Restored = p.Marks != g.withCandidates(g.Position).Marks
	f.Evident = f.Reached(p)

	budget = min(budget, g.pool.budget(generalBudget, budget))
	var err error
	if f.Outcome, f.Wrong, err = decide(ctx, p, f.Goal, budget); errors.Is(err, logic.ErrBudgetSpent) {
		return nil, ErrUndecided
	} else if err != nil {
		return nil, err
	}
	j := &Judged{Outcome: f.Outcome}
	if f.Outcome == claim.Holds && !f.Evident {
		shortest, easiest, err := logic.Prove(ctx, p, logic.Options{Level: technique.All, Budget: budget / 2}, f.Goal)
		if err != nil {
			return nil, err
		}
		j.Steps = inSequence(&shortest)
		if easier := inSequence(&easiest); len(easier) > len(j.Steps) && rankOf(easier) < rankOf(j.Steps) {
			j.Easier = easier
		}
	}
	return j, j.describe(f, g.Position, p)
}

func rankOf(steps []Step) int { return steps[KeyStep(steps)].Rank }

func inSequence(r *logic.Result) (steps []Step) {
	for i := range r.Steps {
		steps = append(steps, (&generalStep{Step: &r.Steps[i], result: r, earlier: r.Steps[:i]}).step())
	}
	return steps
}

// decide searches a position that has every candidate marked, and names the first candidate that is not as claimed.
func decide(
	ctx context.Context, p variant.Position, goal logic.Goal, budget int64,
) (outcome claim.Outcome, wrong variant.Candidate, err error) {
	n, solution, err := logic.Count(ctx, p, 2, budget)
	if err != nil || n == 0 {
		return claim.Hopeless, wrong, err
	}
	outcome = claim.Holds
	for _, at := range goal.Candidates {
		agrees, varies := (solution[at.Cell] == at.Digit) == goal.Placed, false
		if n > 1 {
			share := max(1, budget/int64(len(goal.Candidates)))
			if varies, err = canDiffer(ctx, p, at, solution, share); err != nil {
				return outcome, wrong, err
			}
		}
		switch {
		case !agrees && !varies:
			return claim.Fails, at, nil
		case varies && outcome == claim.Holds:
			outcome, wrong = claim.Depends, at
		}
	}
	return outcome, wrong, nil
}

// canDiffer reports whether some solution lacks a candidate that a known one has, or the other way round.
func canDiffer(
	ctx context.Context, p variant.Position, at variant.Candidate, known variant.Grid, budget int64,
) (bool, error) {
	if known[at.Cell] == at.Digit {
		p.Marks[at.Cell] &^= at.Digit.Set()
	} else {
		p.Marks[at.Cell] &= at.Digit.Set()
	}
	if p.Marks[at.Cell] == 0 {
		return false, nil
	}
	n, _, err := logic.Count(ctx, p, 1, budget)
	return n > 0, err
}
