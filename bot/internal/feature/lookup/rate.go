package lookup

import (
	"cmp"
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

const verbRate route.Verb = "rate"

// The views of a rating.
const (
	rateRoughly = iota
	rateExactly
)

func (c *commands) rateLookup() lookup {
	return lookup{name: "rate", verb: verbRate, about: locale.AboutRate, ignoresMarks: true, answer: c.rate}
}

func (c *commands) rate(ctx context.Context, a *asked) (chat.Reply, error) {
	rated, err := a.coach.Rate(ctx, coach.RateOptions{Roughly: a.View == rateRoughly, Minimal: true})
	if err != nil {
		return chat.Reply{}, err
	}
	if rated.Status == coach.RulesUnread {
		return c.bareBoard(ctx, a)
	}
	// The conversation and the buttons stay with the player's own digits.
	own := a.Position
	reference, unstored := c.Puzzles.Refer(ctx, own)
	defer func() { a.Position, a.reference = own, reference }()
	a.Position, a.coach = rated.Of, a.coach.At(rated.Of)
	text := reply.TextBoard(rated.Of.Start()) + "\n" + rated.Words(a.Say)
	message, err := c.withPuzzle(ctx, a, text, rated.Solutions, func(puzzle.Target) (buttons []chat.Button) {
		if rated.OnScale && rated.Status == solver.BudgetSpent && a.View == rateRoughly {
			exact := puzzle.Target{Verb: verbRate, Owner: a.User.ID, Reference: reference, View: rateExactly}
			buttons = append(buttons, exact.Primary(a.Say.Text(locale.ExactButton)))
		}
		here := puzzle.Target{Reference: reference}
		return append(buttons, coachButtons(a.Say, here, rated.Of.Start(), rated.Solutions)...)
	})
	return message, cmp.Or(err, unstored)
}
