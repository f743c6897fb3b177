package coach

import (
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// referee checks a chain as it is written, in any kind of puzzle.
func (c *Coach) referee(ctx context.Context, argued referee.Argument) (*Judged, error) {
	// Links can be checked without knowing that there is a solution.
	if solutions, err := c.Count(ctx, 1); err != nil && !errors.Is(err, logic.ErrBudgetSpent) {
		return nil, err
	} else if err == nil && SolutionsOf(solutions) == solver.None {
		return &Judged{Outcome: claim.Hopeless}, nil
	}
	return run(ctx, c.pool, quick, func(context.Context) (*Judged, error) {
		terms := slices.Clone(argued.Removes)
		for _, chain := range argued.Chains {
			terms = append(terms, chain.Terms...)
		}
		named := referee.Named(c.Puzzle, terms)
		for _, fact := range slices.Concat(argued.Branches...) {
			named = append(named, fact.Candidate)
		}
		rules, err := logic.NewLinkage(c.Position, named)
		if err != nil {
			return nil, err
		}
		return judgedBy(referee.Judge(rules.Position(), rules, argued)), nil
	})
}

func judgedBy(r *referee.Ruling) *Judged {
	j := &Judged{Outcome: claim.Fails, Scene: r.Scene(), ruling: r}
	if !r.Holds() {
		return j
	}
	if len(r.Unjudged) > 0 {
		j.Outcome = claim.Unjudged
		return j
	}
	j.Outcome = claim.Holds
	step := &logic.Step{Technique: r.Technique, Level: technique.Advanced, Place: r.Place}
	if len(r.Branches) > 0 {
		step.Level = technique.All
	}
	if r.Place.Digit == 0 {
		step.Remove = r.Remove
	}
	if step.Places() || len(step.Remove) > 0 {
		general := &generalStep{Step: step, result: &logic.Result{Start: r.Position}}
		j.Steps = []Step{general.step()}
		j.Steps[0].proof = ownChain{general, r}
	}
	return j
}

// ownChain is the step that a player's chain takes.
type ownChain struct {
	*generalStep
	ruling *referee.Ruling
}

func (s ownChain) Before() variant.Position { return s.ruling.Position }
func (s ownChain) After() variant.Position {
	after, place := s.ruling.Position, s.ruling.Place
	for _, gone := range s.ruling.Remove {
		after.Marks[gone.Cell] &^= gone.Digit.Set()
	}
	if place.Digit != 0 {
		after.Entries[place.Cell], after.Marks[place.Cell] = place.Digit, 0
	}
	return after
}

func (s ownChain) Scene() scene.Scene             { return s.ruling.Scene() }
func (s ownChain) Reason(say locale.Voice) string { return explain.In(say).Proved(s.ruling) }
func (s ownChain) Notation(locale.Voice) string   { return explain.Eureka(s.ruling.Chains...) }
