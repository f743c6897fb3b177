package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// choice says that at least one of some candidates is placed, or that at least one is not.
type choice logic.Goal

func (ch choice) Cells() (cells variant.Cells) {
	for _, at := range ch.Candidates {
		cells = cells.With(at.Cell)
	}
	return cells
}

func (ch choice) IsTrue(g *variant.Grid) bool {
	isAsClaimed := func(at variant.Candidate) bool { return (g[at.Cell] == at.Digit) == ch.Placed }
	return slices.ContainsFunc(ch.Candidates, isAsClaimed)
}

func (ch choice) text(say locale.Voice) string {
	sign := "≠"
	if ch.Placed {
		sign = "="
	}
	var parts []string
	for _, at := range ch.Candidates {
		parts = append(parts, fmt.Sprintf("%v%s%v", at.Cell, sign, at.Digit))
	}
	return strings.Join(parts, " "+say.Say("why.relation.or", nil)+" ")
}

// judgeChoice also looks for a house that must have the digit in one of the cells.
func (c *Coach) judgeChoice(ctx context.Context, ch choice, budget int64) (*Judged, error) {
	j, err := c.relate(ctx, ch, budget)
	d := ch.Candidates[0].Digit
	hasOtherDigit := slices.ContainsFunc(ch.Candidates, func(at variant.Candidate) bool { return at.Digit != d })
	if err != nil || j.Outcome != claim.Holds || !ch.Placed || hasOtherDigit {
		return j, err
	}
	house, err := logic.HouseBehind(c.engine.withCandidates(c.Position), d, ch.Cells())
	if house != nil {
		j.related.behind, j.related.needed = house, d
	}
	return j, err
}
