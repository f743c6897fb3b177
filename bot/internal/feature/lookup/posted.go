package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
)

func (c *commands) posted(ctx context.Context, req *route.Call) (chat.Reply, bool, error) {
	answer := c.overhear
	if req.Server == "" || req.Message.MentionsBot {
		answer = c.addressed
	}
	message, err := answer(ctx, req)
	return message, !message.Silent(), err
}

// addressed answers a mention or a direct message. It turns to the message replied to if this one
// holds no puzzle, and hears that message's words if this one has none.
func (c *commands) addressed(ctx context.Context, req *route.Call) (chat.Reply, error) {
	req.Message.Text = phrase.Apart(req.Message.Text)
	text := req.Message.Text
	asked := phrase.Read(text)
	found, err := c.Puzzles.Read(ctx, req, puzzle.MessageSource(&req.Message))
	if earlier := req.Message.RepliesTo; err == nil && found.Empty() && earlier != nil {
		if earlier.Text == "" && len(earlier.Attachments) == 0 {
			return chat.Reply{}, req.Refuse(locale.TextWithheld)
		}
		if asked.Wish == phrase.Bare {
			text, asked = earlier.Text, phrase.Read(earlier.Text)
		}
		found, err = c.Puzzles.Read(ctx, req, puzzle.MessageSource(earlier))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	noPuzzle := found.Empty() && len(req.Message.Attachments) == 0
	if noPuzzle && asked.AsksForHelp() {
		return chat.Reply{Text: req.Say.Text(locale.Help)}, nil
	}
	if l, q, heard, err := c.hear(ctx, req, text, asked); err != nil {
		return chat.Reply{}, err
	} else if heard {
		return c.answerWords(ctx, req, l, found, q)
	}
	if noPuzzle {
		if message, inGame, err := c.askInGame(ctx, req, c.solveLookup(), puzzle.Query{}); inGame || err != nil {
			return message, err
		}
		return chat.Reply{}, found.WhyNone(req.Say) + route.Refusal(" "+req.Say.Text(locale.SeeHelp))
	}
	message, err := c.answerFound(ctx, req, c.boardLookup(), found, puzzle.Query{})
	if err != nil || found.Count() > 1 {
		return message, err
	}
	return reply.WithNote(message, req.Say.Text(locale.Unheard)), nil
}

// overhear answers a message that did not ask the bot, as the channel's setting says. It speaks
// only of what is surely a puzzle, or a slip away from one.
func (c *commands) overhear(ctx context.Context, req *route.Call) (chat.Reply, error) {
	src := puzzle.MessageSource(&req.Message)
	src.Unasked = true
	found, err := c.Puzzles.Read(ctx, req, src)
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
		wanted, query, heard, err := c.hear(ctx, req, req.Message.Text, phrase.Read(req.Message.Text))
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
