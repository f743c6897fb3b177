package night

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

func (c *commands) answerCommand(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightHere(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	r, begun := roundAt(&n, req.At)
	switch {
	case begun:
		return c.takeAnswer(ctx, req, &n, r)
	case n.State != store.NightOn:
		return chat.Reply{}, req.Refuse(locale.NightOver)
	}
	return chat.Reply{}, req.Refuse(locale.NoRoundRunning)
}

// answerControl opens a round's form, which must not wait for the database, or takes it back.
func (c *commands) answerControl(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if req.Kind == chat.Press {
		mode := game.ModeName(req.Args.At(2)).Mode()
		if mode == nil || mode.Form == nil {
			return chat.Reply{}, req.Refuse(locale.Outdated)
		}
		field := chat.Field{Name: "grid", Label: req.Say.Text(mode.Form.Field), Multiline: true}
		return chat.Reply{Form: &chat.Form{ID: req.Name, Title: req.Say.Text(mode.Form.Button), Fields: []chat.Field{field}}}, nil
	}
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.takeAnswer(ctx, req, &n, r)
}

func (c *commands) takeAnswer(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (chat.Reply, error) {
	if n.Rounds[0].Mode.TakesGrids {
		return c.readGridAnswer(ctx, req, n, r, req.Options["grid"])
	}
	return c.answerRound(ctx, req, n, r.Number, req.Options["grid"])
}

func (c *commands) pickDigit(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	} else if n.Rounds[0].Mode.Form != nil {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	return c.answerRound(ctx, req, &n, r.Number, req.Args.At(2))
}

func (c *commands) answerRound(ctx context.Context, req *route.Call, n *store.Night, round int, answer string) (chat.Reply, error) {
	words, err := c.Games.AnswerRound(ctx, req.Actor(), req.Say, n.NightID, round, answer)
	if n.Rounds[0].Mode.Shared {
		words = req.User.ID.Mention() + " " + words
	}
	return chat.Reply{Text: words}, err
}

func (c *commands) joinNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	_, err = c.Games.Join(ctx, req.Actor(), n.NightID, game.NoTeam)
	return chat.Reply{Text: req.Say.NightJoined(placeOf(&n).Mention())}, err
}
