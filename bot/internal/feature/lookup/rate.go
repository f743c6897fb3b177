package lookup

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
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

// A quick rating is a glance in the lookup lane and, if that is not enough, a closer look in the long
// one, which is given up soon if that is crowded. Together they settle all but the monsters.
const (
	glanceBudget       = 5_000
	closerBudget       = 250_000
	closerLookInACrowd = 500 * time.Millisecond
)

func (c *commands) rateLookup() lookup {
	return lookup{verb: verbRate, about: locale.AboutRate, ignoresMarks: true, answer: c.rate}
}

func (c *commands) rate(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	within := func(ctx context.Context, lane work.Lane, budget int64) (solver.Rated, error) {
		return work.Run(ctx, c.Lanes, lane, func(ctx context.Context) (solver.Rated, error) {
			return solver.Rate(ctx, q.Position, solver.RateOptions{Budget: budget})
		})
	}
	rated, err := within(ctx, work.Lookup, glanceBudget)
	switch {
	case err != nil || rated.Status != solver.BudgetSpent:
	case q.View == rateExactly:
		rated, err = within(ctx, work.Long, think.LongBudget)
	default:
		patience := time.Minute
		if c.Lanes.Loads()[work.Long].Waiting > 0 {
			patience = closerLookInACrowd
		}
		briefly, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if closer, err := within(briefly, work.Long, closerBudget); err == nil {
			rated = closer
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	text := reply.TextBoard(q.Givens) + "\n" + req.Say.Rated(&rated)
	if !rated.FromMarks {
		q.Position = grid.Position{Givens: q.Givens}
	}
	if !rated.FromMarks && rated.Solutions == solver.One && rated.Rating > 0 {
		spare, err := c.Thinker.SpareGivens(ctx, q.Givens)
		if err != nil {
			return chat.Reply{}, err
		}
		text += "\n" + req.Say.UniqueAndMinimal(q.Givens.Filled().Len(), spare)
	}
	rows, err := c.boardButtons(ctx, req, puzzle.Query{Position: q.Position}, func(t puzzle.Target) (buttons []chat.Button) {
		if rated.Status == solver.BudgetSpent && q.View == rateQuickly {
			exact := puzzle.Target{Verb: verbRate, Owner: req.User.ID, Reference: t.Reference, View: rateExactly}
			buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.ExactButton), ID: exact.ID(), Style: chat.Primary})
		}
		return append(buttons, usefulCoachButtons(req.Say, t, q.Givens, rated.Solutions)...)
	})
	return chat.Reply{Text: text, Rows: rows}, err
}
