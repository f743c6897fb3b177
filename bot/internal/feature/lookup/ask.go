package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

// ask reads a source, and answers about the puzzle in it.
func (c *commands) ask(ctx context.Context, req *route.Call, l lookup, src puzzle.Source, q puzzle.Query) (chat.Reply, error) {
	found, err := c.Puzzles.Read(ctx, req, src)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.answerFound(ctx, req, l, found, q)
}

func (c *commands) answerFound(ctx context.Context, req *route.Call, l lookup, found puzzle.Found, q puzzle.Query) (chat.Reply, error) {
	switch {
	case found.Count() == 0:
		return chat.Reply{}, found.WhyNone(req.Say)
	case found.Count() == 1 && len(found.Variants) == 1:
		message, err := c.answerVariant(ctx, req, l, found.Variants[0], q)
		return reply.WithNote(message, found.Note(req.Say)), err
	case found.Count() == 1:
		q.Position = found.Puzzles[0].Position
		if err := c.Games.Admit(ctx, req.Actor(), q.Position); err != nil {
			return chat.Reply{}, err
		}
		if found.Picture != nil {
			message, err := c.Puzzles.AnswerPicture(ctx, req, c.firstAnswer(l), puzzle.Correction{Command: l.verb, Query: q}, found.Picture)
			return reply.WithNote(message, found.Note(req.Say)), err
		}
		message, err := c.firstAnswer(l)(ctx, req, q)
		return reply.WithNote(message, found.Note(req.Say)), err
	}
	return c.offerChoice(ctx, req, l, found, q)
}

// withSteps shows the way ahead. Mistakes come first, and where logic has no step the board says why.
func (c *commands) withSteps(how think.Reach, showSteps func(context.Context, *route.Call, puzzle.Query, *solver.Result) (chat.Reply, error)) puzzle.Answerer {
	return func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		result, err := c.Thinker.Solve(ctx, q.Position, technique.All, how)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case result.Solutions == solver.None:
			return c.check(ctx, req, puzzle.Query{Position: q.Position})
		case len(result.Steps) == 0:
			return chat.Reply{Text: solveText(req.Say, q, &result)}, nil
		}
		return showSteps(ctx, req, q, &result)
	}
}
