package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/solver/variant"
)

// solverFor finds solutions behind the gate of fair play.
func (c *commands) solverFor(req *route.Call) puzzle.Solver {
	return func(ctx context.Context, p *variant.Puzzle) (variant.Grid, error) {
		own, err := c.Games.Coach(ctx, req.Actor(), p.Start())
		if err != nil {
			return variant.Grid{}, err
		}
		solution, _ := own.Solution(ctx) // Without one, all that is doubtful is treated with care.
		return solution.Grid, ctx.Err()
	}
}

// puzzleOf returns a conversation's puzzle, or nil if there is none or it cannot be recalled.
func (c *commands) puzzleOf(ctx context.Context, req *route.Call, t *talk) *variant.Puzzle {
	if t == nil {
		return nil
	}
	p, err := c.Puzzles.Recall(ctx, req, t.shown.Reference)
	if err != nil {
		return nil
	}
	return p.Puzzle
}

// lastPuzzle is the one that a command's picture may show. What was asked in private stays there.
func (c *commands) lastPuzzle(ctx context.Context, req *route.Call) *variant.Puzzle {
	t, _ := c.talkFor(ctx, req, nil) // A picture is also read while the database is down.
	if t != nil && t.private && req.Server != "" && !req.AnsweredPrivately {
		return nil
	}
	return c.puzzleOf(ctx, req, t)
}

// puzzleBehind is the one that a message's picture may show: that of the member's message which it
// replies to, or else that of the conversation.
func (c *commands) puzzleBehind(ctx context.Context, req *route.Call, m *chat.Message, t *talk) *variant.Puzzle {
	if !puzzle.HasPicture(puzzle.MessageSource(m)) {
		return nil
	}
	if earlier := m.RepliesTo; earlier != nil && !earlier.FromBot {
		if p, err := c.Puzzles.OneIn(ctx, req, puzzle.Source{Text: earlier.Text}); err == nil {
			return p.Puzzle
		}
	}
	return c.puzzleOf(ctx, req, t)
}
