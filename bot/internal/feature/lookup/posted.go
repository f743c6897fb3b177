package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
)

func (c *commands) posted(ctx context.Context, req *route.Call) (chat.Reply, bool, error) {
	answer := c.addressed
	if req.IsOverheard() {
		answer = c.overhear
	}
	message, err := answer(ctx, req)
	return message, !message.Silent(), err
}

// overhear answers a message that did not ask the bot, as the channel's setting says. It speaks
// only of what is surely a puzzle, or a slip away from one.
func (c *commands) overhear(ctx context.Context, req *route.Call) (chat.Reply, error) {
	h, err := c.read(ctx, req, &req.Message, nil, true)
	found := h.found
	if err != nil || found.Empty() {
		return chat.Reply{}, unlessRefused(err)
	}
	mode := c.Settings.At(ctx, req.Request).Posted
	switch {
	case mode == store.PostedNothing:
		return chat.Reply{}, nil
	case found.Count() == 0:
		return chat.Reply{Text: found.Trouble}, nil
	}
	l, q := c.boardLookup(), puzzle.Query{}
	if mode != store.PostedBoard {
		wanted, query, heard, err := c.hear(ctx, req, h.text, h.wish())
		if heard && err == nil {
			l, q = wanted, query
		}
	}
	q.Spoiler = mode != store.PostedOpen
	message, err := c.answerFound(ctx, req, l, found, q)
	if err != nil {
		return chat.Reply{}, unlessRefused(err)
	}
	return message, nil
}

// unlessRefused spares an apology to someone who asked for nothing.
func unlessRefused(err error) error {
	if _, refused := errors.AsType[route.Refused](err); refused || errors.Is(err, work.ErrBusy) || errors.Is(err, store.ErrUnavailable) {
		return nil
	}
	return err
}
