package night

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

func (c *commands) nightHint(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if r.Mode.Shared {
		return c.sharedHint(ctx, req, &n, r)
	}
	words, err := c.Games.HintRound(ctx, req.Actor(), req.Say, n.NightID, r.Number)
	return chat.Reply{Text: words}, err
}

// sharedHint shows the way to the next digit of the player's shared board.
func (c *commands) sharedHint(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (chat.Reply, error) {
	_, acts, err := c.boardActs(ctx, req, n, r)
	if err != nil {
		return chat.Reply{}, err
	}
	p := r.Shared(acts)
	if p.ToFill().Empty() || !r.Takes(req.At) {
		return chat.Reply{}, req.Refuse(locale.RoundMissed)
	}
	message, err := c.Puzzles.WayTo(ctx, req, p, r.Solution, p.ToFill().First())
	if err != nil {
		return chat.Reply{}, err
	}
	cost, err := c.Games.HintRound(ctx, req.Actor(), req.Say, n.NightID, r.Number)
	return reply.WithNote(message, cost), err
}
