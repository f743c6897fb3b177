package play

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// link answers with the SudokuPad link of a game, where that is too long for a button.
func (c *commands) link(ctx context.Context, req *route.Call) (chat.Reply, error) {
	g, err := c.Store.Game(ctx, req.Server, store.GameID(req.Args.At(0)))
	isPrivate := g.Private() || req.Server == ""
	if errors.Is(err, store.ErrNotFound) || err == nil && (g.Puzzle.Fog || isPrivate && g.User != req.User.ID) {
		return chat.Reply{}, req.Refuse(locale.GameGone)
	} else if err != nil {
		return chat.Reply{}, err
	}
	return reply.Link(req.Say, g.Position()), nil
}
