package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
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
	// The conversation stays with the player's own digits.
	defer func(own variant.Position) { a.Position, a.reference = own, "" }(a.Position)
	a.Position, a.coach = rated.Of, a.coach.At(rated.Of)
	text := reply.TextBoard(rated.Of.Start()) + "\n" + rated.Words(a.Say)
	return c.withPuzzle(ctx, a, text, rated.Solutions, func(t puzzle.Target) (buttons []chat.Button) {
		if rated.OnScale && rated.Status == solver.BudgetSpent && a.View == rateRoughly {
			exact := puzzle.Target{Verb: verbRate, Owner: a.User.ID, Reference: t.Reference, View: rateExactly}
			buttons = append(buttons, exact.Primary(a.Say.Text(locale.ExactButton)))
		}
		return append(buttons, coachButtons(a.Say, t, rated.Of.Start(), rated.Solutions)...)
	})
}
