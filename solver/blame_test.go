package solver

import (
	"context"
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/solver/grid"
)

// looks counts how often a search looks at its context: at its start, and every so many guesses.
type looks struct {
	context.Context
	n int
}

func (l *looks) Err() error { l.n++; return nil }

func TestTheSearchForSuspectsEndsWithItsBudget(t *testing.T) {
	// With a few marks in each cell and no digit, every search is a long one.
	random := rand.New(rand.NewPCG(1, 1))
	var p grid.Position
	for c := range p.Marks {
		for p.Marks[c].Len() < 4 {
			p.Marks[c] |= grid.Digit(1 + random.IntN(9)).Set()
		}
	}
	ctx := &looks{Context: t.Context()}
	b := blamer{ctx: ctx, position: &p, doubted: grid.AllCells(), fewest: blameSolutions, budget: 2000}
	b.search()
	if b.budget >= 0 || b.budget < -100 || ctx.n > 2000/4 || b.err != nil {
		t.Errorf("%d of the budget is left after %d looks: %v", b.budget, ctx.n, b.err)
	}
}
