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
	if asked.Wish == phrase.Bare {
		asked.Wish = phrase.Solve
	}
	if l, q, exact, err := c.lookupFor(ctx, req, text, asked); err != nil {
		return chat.Reply{}, err
	} else if exact {
		return c.answerWords(ctx, req, l, found, q)
	}
	if asked.Wish == phrase.Rules {
		return c.answerWords(ctx, req, c.rulesLookup(), found, puzzle.Query{})
	}
	if l, known := c.find(func(l lookup) bool { return l.name == string(asked.Wish) }); known {
		return c.answerWords(ctx, req, l, found, puzzle.Query{})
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
	l, mode := c.solveLookup(), c.Settings.At(ctx, req.Request).Posted
	switch {
	case mode == store.PostedNothing:
		return chat.Reply{}, nil
	case found.Count() == 0:
		return chat.Reply{Text: found.Trouble}, nil
	case mode == store.PostedBoard:
		l = c.boardLookup()
	}
	// Even where solutions are open, whoever asks for less does not get one.
	hidden := mode != store.PostedOpen || phrase.Read(req.Message.Text).WantsLess()
	message, err := c.answerFound(ctx, req, l, found, puzzle.Query{Spoiler: hidden})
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
