// Package correct lets a player correct what was read from a picture, and answers anew.
package correct

import (
	"context"
	"maps"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

type commands struct {
	Puzzles *puzzle.Service
	reruns  puzzle.Reruns
}

// New returns the feature. It can run the given commands again.
func New(puzzles *puzzle.Service, reruns ...puzzle.Reruns) route.Feature {
	c := &commands{Puzzles: puzzles, reruns: puzzle.Reruns{}}
	for _, some := range reruns {
		maps.Copy(c.reruns, some)
	}
	return route.Feature{Controls: map[route.Verb]route.Route{
		puzzle.VerbCorrect: {Deliver: puzzle.OwnersInPlace, Run: c.correct},
		puzzle.VerbConfirm: {Deliver: puzzle.OwnersInPlace, Run: c.confirm},
	}}
}

func (c *commands) correct(ctx context.Context, req *route.Call) (chat.Reply, error) {
	read, err := c.Puzzles.Recall(ctx, req, req.Args.At(1))
	if err != nil {
		return chat.Reply{}, err
	}
	if req.Kind == chat.Press {
		return chat.Reply{Form: correctionForm(req, read)}, nil
	}
	p, err := corrected(req, read)
	if err != nil {
		return chat.Reply{}, err
	}
	if uncaged := cagedIn(read.Puzzle).Minus(cagedIn(p.Puzzle)); !uncaged.Empty() {
		return c.askAboutUncaged(ctx, req, read, p, uncaged)
	}
	return c.answerAgain(ctx, req, p, locale.PictureCorrected)
}

func (c *commands) confirm(ctx context.Context, req *route.Call) (chat.Reply, error) {
	p, err := c.Puzzles.Recall(ctx, req, req.Args.At(1))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.answerAgain(ctx, req, p, locale.PictureAsRead)
}

func (c *commands) answerAgain(
	ctx context.Context, req *route.Call, p variant.Position, words locale.Phrase,
) (chat.Reply, error) {
	q, err := puzzle.QueryIn(req)
	q.Position = p
	again := puzzle.Correction{Command: route.Verb(req.Args.At(4)), Query: q}
	rerun, known := c.reruns[again.Command]
	if err != nil || !known {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	message, err := rerun(puzzle.Pictured(ctx), req, again.Query)
	if err != nil {
		return chat.Reply{}, err
	}
	message = reply.WithBoard(ctx, c.Puzzles.Lanes, req.Say, message, req.Say.Text(words), p, variant.Cells{})
	return c.Puzzles.OfferCorrection(ctx, req, message, again)
}
