package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

const verbCheck route.Verb = "check" // the view is the stage

func (c *commands) checkLookup() lookup {
	return lookup{name: "check", verb: verbCheck, about: locale.AboutCheck, answer: c.check}
}

func (c *commands) check(ctx context.Context, a *asked) (chat.Reply, error) {
	checked, err := a.coach.Check(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	stages := checked.Stages(a.Say)
	at := min(a.View, len(stages)-1)
	a.shown, a.View = verbCheck, at
	message := c.show(ctx, a, stages[at])
	verb, next, label := verbHint, puzzle.Query{Position: checked.Mended}, locale.HintButton
	switch {
	case stages[at].Next != "":
		verb, next, label = verbCheck, puzzle.Query{Position: a.Position, View: at + 1, FromGame: a.FromGame}, stages[at].Next
	case a.Position.Unread:
		return message, nil
	case !checked.Mistakes().Empty():
		label = locale.MendButton
	case checked.Status != solver.Stuck:
		return message, nil
	}
	t, err := c.Puzzles.TargetOf(ctx, a.Call, verb, next)
	message.Rows = chat.ButtonRows(t.Primary(a.Say.Text(label)))
	return message, err
}
