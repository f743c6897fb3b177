package daily

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// answerAgain names /daily in the button that corrects a picture's reading.
const answerAgain route.Verb = "daily"

func (c *commands) answerCorrected(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	return c.daily(ctx, asTyped(req, q.Position))
}

func asTyped(req *route.Call, p variant.Position) *route.Call {
	typed := *req
	typed.Options, typed.Files = map[string]string{"grid": p.Digits().Line(p.Size)}, nil
	return &typed
}

// answerPicture takes a picture of the solved grid. If the answer is refused, we may have misread the picture.
func (c *commands) answerPicture(
	ctx context.Context, req *route.Call, day calendar.Day, known *variant.Puzzle,
) (chat.Reply, error) {
	src := puzzle.OptionSource(req)
	src.Known, src.IsAnswer = known, true
	found, err := c.Puzzles.Read(ctx, req, src)
	if err != nil {
		return chat.Reply{}, err
	}
	if found.Picture == nil {
		return chat.Reply{}, found.WhyNone(req.Say)
	}
	if !found.TakeAsAnswer(known) {
		return chat.Reply{}, req.Refuse(locale.PictureOfOtherPuzzle)
	}
	read := found.Puzzles[0]
	reply, err := c.answerDaily(ctx, asTyped(req, read), day)
	if why, refused := errors.AsType[route.Refused](err); refused {
		again := puzzle.Correction{Command: answerAgain, Query: puzzle.Query{Position: read}}
		return c.Puzzles.WithReading(ctx, req, chat.Reply{Text: why.In(req.Say)}, again, found.Picture)
	}
	return reply, err
}
