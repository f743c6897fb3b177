package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Why a claim may get no verdict. Where the rules are not known, the error is logic.ErrUnread.
var (
	ErrNoPatterns = errors.New("a named pattern is judged only in a classic 9x9 sudoku: claim what it removes")
	ErrOutside    = errors.New("the claim names a cell or a digit that the puzzle does not have")
	ErrUndecided  = errors.New("the claim needs more search than the budget allows")
)

// Judged is a claim with its verdict.
type Judged struct {
	Outcome claim.Outcome
	// Steps are the shortest reason for a claim that holds. Easier is a longer one by easier
	// techniques, if there is one.
	Steps, Easier []Step
	// Scene shows the verdict where there are no steps.
	Scene scene.Scene
	// Denial, if set, is the opposite of a claim that fails. Its reason may give
	// away the right digit, so it is not part of this verdict.
	Denial  *claim.Claim
	finding claim.Finding
	// In place of the finding, pattern is set for a pattern that the player has named, ruling for
	// a chain that they have written out, and related for a sum, a comparison or a choice.
	// A statement about one cell may have a finding too, as its reason.
	pattern *claim.Verdict
	ruling  *referee.Ruling
	related *related
}

// Why decides a claim by search, and explains it by logic. A budget of zero is the pool's.
func (c *Coach) Why(ctx context.Context, claimed claim.Claim, budget int64) (*Judged, error) {
	if c.Unread {
		return nil, logic.ErrUnread
	}
	goal := claimed.In(c.Size)
	for _, at := range goal.Candidates {
		if !c.Cells().Has(at.Cell) || at.Digit > c.Highest {
			return nil, ErrOutside
		}
	}
	if claimed.Relation.Digits&^c.AllDigits() != 0 {
		return nil, ErrOutside
	}
	return remember(c, fmt.Sprint(claimed), func() (*Judged, error) {
		if !claimed.Argument.Empty() {
			return c.referee(ctx, claimed.Argument)
		}
		return run(ctx, c.pool, quick, func(ctx context.Context) (*Judged, error) {
			switch {
			case claimed.Relation.Sign != "":
				return c.relate(ctx, relation{claimed.Relation}, cmp.Or(budget, reasonBudget))
			case claimed.AnyOf && len(goal.Candidates) > 1:
				return c.judgeChoice(ctx, choice(goal), cmp.Or(budget, reasonBudget))
			}
			return c.engine.why(ctx, claimed, cmp.Or(budget, reasonBudget))
		})
	})
}

// describe adds all that goes with a finding. Marked is the position as it was judged, with all its candidates.
func (j *Judged) describe(f claim.Finding, shown, marked variant.Position) (err error) {
	f.Witnesses, err = logic.Witnesses(shown, f.Candidates)
	var focus variant.Cells
	for _, at := range f.Candidates {
		focus = focus.With(at.Cell)
	}
	for _, witness := range f.Witnesses {
		focus = focus.With(witness.Cell)
	}
	j.finding, j.Scene = f, Marked(shown, scene.Focus, focus)
	if f.Outcome == claim.Fails && marked.Marks[f.Wrong.Cell].Has(f.Wrong.Digit) {
		j.Denial = new(claim.Denial(f.Wrong, f.Placed))
	}
	return err
}

// Words says whether the claim holds, and how many steps that takes. It leaves the steps to the caller.
func (j *Judged) Words(say locale.Voice) string {
	switch {
	case j.ruling != nil:
		return explain.In(say).Ruling(j.ruling)
	case j.related != nil && len(j.finding.Candidates) == 0:
		return j.related.words(say, j.Outcome)
	case j.pattern != nil:
		return explain.In(say).Verdict(j.pattern)
	}
	f := j.finding
	if j.related != nil {
		f.Wording = j.related.text(say)
	}
	for _, s := range j.Steps {
		f.Steps = append(f.Steps, claim.Outline{Technique: s.Technique, Place: s.Place})
	}
	return explain.In(say).Finding(&f)
}

// ByEasier returns the verdict with Easier as its reason.
func (j Judged) ByEasier() *Judged {
	j.Steps = j.Easier
	return &j
}
