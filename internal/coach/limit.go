package coach

import (
	"context"
	"errors"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/solver/variant"
)

// explainLimit adds the reason to a judged statement about one open cell. To limit a cell to some
// digits is to rule out its others.
func (c *Coach) explainLimit(ctx context.Context, j *Judged, budget int64) (*Judged, error) {
	cell := j.related.Cells().First()
	var allowed variant.Digits
	var filled variant.Grid
	for d := range c.AllDigits().All() {
		if filled[cell] = d; j.related.IsTrue(&filled) {
			allowed |= d.Set()
		}
	}
	others := c.AllDigits() &^ allowed
	if j.Outcome == claim.Fails && allowed != 0 {
		j.Denial = new(claim.RulingOut(cell, allowed))
	}
	if j.Outcome != claim.Holds || others == 0 {
		return j, nil
	}
	// This puts struck candidates back, and in a Sukaku the claim may rest on their absence.
	proved, err := c.engine.why(ctx, claim.RulingOut(cell, others), budget)
	if errors.Is(err, ErrUndecided) || err == nil && proved.Outcome != claim.Holds {
		return j, nil
	} else if err != nil {
		return nil, err
	}
	proved.related, proved.finding.Restored = j.related, false
	return proved, nil
}
