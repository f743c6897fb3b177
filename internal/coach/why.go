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
)

// ErrNoClaims means that claims are not judged in this kind of puzzle.
var ErrNoClaims = errors.New("claims are judged only in a classic 9x9 sudoku")

// Judged is a claim with its verdict.
type Judged struct {
	Outcome claim.Outcome
	// Steps are the shortest reason for a claim that holds. Easier is a longer one by easier
	// techniques, if there is one.
	Steps, Easier []Step
	// Scene shows the verdict where there are no steps.
	Scene scene.Scene
	// Denial, if set, is the claim that a digit is not where the player had it. Its reason may give
	// away the right digit, so it is not part of this verdict.
	Denial  *claim.Claim
	verdict claim.Verdict
	// ruling is set in place of the verdict for a chain that the player has written out.
	ruling *referee.Ruling
}

// Why decides a claim by search, and explains it by logic. A budget of zero is the pool's.
func (c *Coach) Why(ctx context.Context, claimed claim.Claim, budget int64) (*Judged, error) {
	return remember(c, fmt.Sprint(claimed), func() (*Judged, error) {
		if !claimed.Argument.Empty() {
			return c.referee(ctx, claimed.Argument)
		}
		return run(ctx, c.pool, quick, func(ctx context.Context) (*Judged, error) {
			return c.engine.why(ctx, claimed, cmp.Or(budget, reasonBudget))
		})
	})
}

// Words says whether the claim holds, and how many steps that takes. It leaves the steps to the caller.
func (j *Judged) Words(say locale.Voice) string {
	if j.ruling != nil {
		return explain.In(say).Ruling(j.ruling)
	}
	return explain.In(say).Verdict(&j.verdict)
}

// ByEasier returns the verdict with Easier as its reason.
func (j Judged) ByEasier() *Judged {
	j.Steps, j.verdict.Steps = j.Easier, j.verdict.Easier
	return &j
}
