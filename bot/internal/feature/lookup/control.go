package lookup

import (
	"context"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

func (c *commands) lookupControl(answer puzzle.Answerer) route.Route {
	return route.Route{Deliver: puzzle.OwnersInPlace, Run: func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		view := req.Args.At(2)
		if len(req.Chosen) > 0 {
			view = req.Chosen[0]
		}
		q, err := c.recallQuery(ctx, req, req.Args.At(1), view)
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(ctx, req, q)
	}}
}

func (c *commands) recallQuery(ctx context.Context, req *route.Call, reference, view string) (q puzzle.Query, err error) {
	q.View, err = strconv.Atoi(view)
	if err != nil || q.View < 0 {
		return q, req.Refuse(locale.Outdated)
	}
	q.Position, err = c.Puzzles.Recall(ctx, req, reference)
	if err != nil {
		return q, err
	}
	q.Question = puzzle.QuestionIn(req.Args.At(3))
	q.Hidden = req.Args.At(3) == puzzle.TagHidden && puzzle.OwnersInPlace(req) == chat.InPlace
	return q, c.Games.Admit(ctx, req.Actor(), q.Position)
}

// rerun answers about a reading that the player has corrected.
func (c *commands) rerun(answer puzzle.Answerer) puzzle.Answerer {
	return func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		if err := c.Games.Admit(ctx, req.Actor(), q.Position); err != nil {
			return chat.Reply{}, err
		}
		if q.Hidden && c.Settings.At(ctx, req.Request).Posted == store.PostedBoard {
			return c.bareBoard(ctx, req, q)
		}
		return answer(ctx, req, q)
	}
}
