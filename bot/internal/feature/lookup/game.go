package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// askInGame answers about the asker's game in this channel, if they have one. A /solve whose puzzle
// was forgotten must not spoil it. The game's own hint may be private, which an answer to a message cannot be.
func (c *commands) askInGame(ctx context.Context, req *route.Call, l lookup, q puzzle.Query) (message chat.Reply, found bool, err error) {
	if l.verb == verbHint && q == (puzzle.Query{}) && req.Kind != chat.Posted {
		if message, found, err := c.HintInGame(ctx, req); found || err != nil {
			return message, found, err
		}
		return message, false, c.refuseInRound(ctx, req)
	}
	g, err := c.Puzzles.Store.GameIn(ctx, req.Server, req.Channel, req.User.ID)
	if errors.Is(err, store.ErrNotFound) {
		return message, false, c.refuseInRound(ctx, req)
	} else if err != nil {
		return message, false, err
	}
	if g.Puzzle.Fog && l.verb != verbCheck && l.verb != verbSolve { // Their buttons would pass on half a puzzle.
		return message, true, req.Refuse(locale.NoStepsUnderFog)
	}
	q.Position, q.FromGame = g.Position(), true
	if l.verb == verbSolve {
		q.Position, l.answer = g.Puzzle.Start(), c.offerSolution
	}
	message, err = c.firstAnswer(l)(ctx, req, q)
	return message, true, err
}

// offerSolution tells the ways on in an open game. Its button solves in private.
func (c *commands) offerSolution(ctx context.Context, a *asked) (chat.Reply, error) {
	reference, err := c.Puzzles.Refer(ctx, a.Position)
	buttons := solutionButtons(a.Say, puzzle.Target{Reference: reference}, a.Position.Puzzle)
	return chat.Reply{Text: a.Say.Text(locale.GameIsOpen), Rows: chat.ButtonRows(buttons...)}, err
}

// refuseInRound points to a round's own hint, where a night is being played.
func (c *commands) refuseInRound(ctx context.Context, req *route.Call) error {
	now := c.Puzzles.Now()
	n, err := c.Puzzles.Store.NightIn(ctx, req.Server, req.Channel, now)
	if err == nil && n.State == store.NightOn && n.Stage == req.Channel && n.Current().Takes(now) {
		return req.Refuse(locale.FairPlay)
	}
	return nil // The asker is then told to send a puzzle.
}
