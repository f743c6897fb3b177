package night

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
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
	words, err := c.Games.RaceHint(ctx, req.Actor(), req.Say, n.NightID, r)
	return chat.Reply{Text: words}, err
}

// hintDelivery lets the stages of a hint follow each other in one private message.
func hintDelivery(req *route.Call) chat.Delivery {
	if req.Args.At(2) == "" {
		return chat.Private
	}
	return route.InPlaceIfPrivate(req)
}

// sharedHint shows a stage of the way to the next digit of the player's shared board. It stays with
// the board that was paid for, while the others play on.
func (c *commands) sharedHint(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (chat.Reply, error) {
	_, acts, err := c.boardActs(ctx, req, n, r)
	if err != nil {
		return chat.Reply{}, err
	}
	var help coach.Help
	var cost string
	at, _ := strconv.Atoi(req.Args.At(2))
	digits, _ := strconv.Atoi(req.Args.At(3))
	if req.Args.At(2) == "" {
		board := r.Shared(acts)
		digits = board.Entries.Filled().Len()
		help, cost, err = c.Games.SharedHint(ctx, req.Actor(), req.Say, n.NightID, r, board)
	} else {
		help, err = c.Games.PaidHint(ctx, req.Actor(), req.Say, n.NightID, r, acts, digits)
	}
	if err != nil {
		return chat.Reply{}, err
	}

	at = min(max(at, 0), len(help.Stages)-1)
	to := func(stage int) string {
		return verbHintNight.ID(n.ID, strconv.Itoa(r.Number), strconv.Itoa(stage), strconv.Itoa(digits))
	}
	var buttons []chat.Button
	if next := help.Stages[at].Next; next != "" {
		buttons = append(buttons, chat.Button{Label: req.Say.Text(next), ID: to(at + 1), Style: chat.Primary})
	}
	if at > 0 {
		buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.BackButton), ID: to(at - 1)})
	}
	message := reply.Illustrated(ctx, c.Lanes, req.Say, help.Stages[at])
	message.Rows = chat.ButtonRows(buttons...)
	return reply.WithNote(message, cost), nil
}

// paidHints lets a racer read their hints again, as a private reply is gone after a reload.
func (v *nightView) paidHints(r game.Round, p game.Player) (lines []string) {
	own := slices.DeleteFunc(slices.Clone(v.acts), func(a game.Act) bool { return a.Round != r.Number || a.Player != p })
	for i, digit := range r.PaidHints(own) {
		lines = append(lines, v.say.RaceHint(i+1, r.Hard.Len(), digit))
	}
	return lines
}
