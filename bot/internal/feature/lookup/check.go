package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
)

const verbCheck route.Verb = "check"

// The views of a check. The player may want to find the mistake alone.
const (
	checkWhether = iota
	checkWhere
)

func (c *commands) checkLookup() lookup {
	return lookup{verb: verbCheck, about: locale.AboutCheck, label: locale.CheckButton, answer: c.check}
}

func (c *commands) check(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	checked, err := c.Thinker.Check(ctx, q.Position)
	if err != nil {
		return chat.Reply{}, err
	}
	picture, words := render.Picture{Position: q.Position}, req.Say.CheckSummary(&checked)
	next, label, from := puzzle.Target{Verb: verbHint}, locale.HintButton, q.Position
	switch {
	case checked.Mistakes().Empty() && (checked.Solutions == solver.None || checked.Status == solver.Solved):
		return reply.Illustrated(req.Say, words, picture), nil
	case checked.Mistakes().Empty():
	case q.View == checkWhether:
		next, label = puzzle.Target{Verb: verbCheck, View: checkWhere}, locale.WhereButton
	default:
		picture.Wrong, words = checked.Mistakes(), req.Say.Mistakes(&checked)
		label, from = locale.MendButton, checked.Mended
	}
	t, err := c.Puzzles.OwnTarget(ctx, req, next.Verb, from)
	message := reply.Illustrated(req.Say, words, picture)
	message.Rows = t.At(next.View).PrimaryRow(req.Say.Text(label))
	return message, err
}
