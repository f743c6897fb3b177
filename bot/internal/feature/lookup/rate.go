package lookup

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/show"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

const verbRate route.Verb = "rate"

// The views of a rating.
const (
	rateQuickly = iota
	rateExactly
)

// A quick rating is a glance in the lookup lane and, if that is not enough and the long lane is
// free, a closer look there. Together they settle all but the monsters.
const (
	glanceBudget    = 5_000
	closerBudget    = 250_000
	closerLookWaits = 50 * time.Millisecond
)

func (c *commands) rateLookup() lookup {
	return lookup{verb: verbRate, about: locale.AboutRate, answer: c.rate}
}

func (c *commands) rate(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	givens := grid.Position{Givens: q.Givens}
	within := func(queueing context.Context, lane work.Lane, budget int64) (solver.Rated, error) {
		return work.Do(queueing, c.Lanes, lane, func() (solver.Rated, error) {
			return solver.Rate(ctx, givens, solver.RateOptions{Budget: budget})
		})
	}
	rated, err := within(ctx, work.Lookup, glanceBudget)
	switch {
	case err != nil || rated.Status != solver.BudgetSpent:
	case q.View == rateExactly:
		rated, err = within(ctx, work.Long, think.LongBudget)
	default:
		briefly, cancel := context.WithTimeout(ctx, closerLookWaits)
		defer cancel()
		if closer, err := within(briefly, work.Long, closerBudget); err == nil {
			rated = closer
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	rows, err := c.boardButtons(ctx, req, puzzle.Query{Position: givens}, func(t puzzle.Target) (buttons []chat.Button) {
		if rated.Status == solver.BudgetSpent && q.View == rateQuickly {
			exact := puzzle.Target{Verb: verbRate, Owner: req.User.ID, Reference: t.Reference, View: rateExactly}
			buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.ExactButton), ID: exact.ID(), Style: chat.Primary})
		}
		return append(buttons, usefulCoachButtons(req.Say, t, q.Givens, rated.Solutions)...)
	})
	return chat.Reply{Text: show.TextBoard(q.Givens) + "\n" + req.Say.Rated(&rated), Rows: rows}, err
}
