package lookup

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

func (c *commands) posted(ctx context.Context, req *route.Call) (chat.Reply, bool, error) {
	answer := c.overhear
	if req.Server == "" || req.Message.MentionsBot {
		answer = c.addressed
	}
	reply, err := answer(ctx, req)
	return reply, !reply.Silent(), err
}

// addressed answers a mention or a direct message. It turns to the message replied to if this one
// holds no puzzle.
func (c *commands) addressed(ctx context.Context, req *route.Call) (chat.Reply, error) {
	words := strings.Fields(strings.ToLower(req.Message.Text))
	for i, word := range words {
		words[i] = strings.Trim(word, "/,:!?.")
	}
	found, err := c.Puzzles.Read(ctx, req, puzzle.MessageSource(&req.Message))
	if earlier := req.Message.RepliesTo; err == nil && found.Empty() && earlier != nil {
		if earlier.Text == "" && len(earlier.Attachments) == 0 {
			return chat.Reply{}, req.Refuse(locale.TextWithheld)
		}
		found, err = c.Puzzles.Read(ctx, req, puzzle.MessageSource(earlier))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if found.Empty() && len(req.Message.Attachments) == 0 && slices.Contains(words, "help") {
		return chat.Reply{Text: req.Say.Text(locale.Help)}, nil
	}
	return c.answerFound(ctx, req, c.lookupAmong(words), found, puzzle.Query{})
}

// lookupAmong returns the lookup that a message starts with. Failing that, any other that it names
// comes before solving: "don't solve it, just a hint" must not give the solution away.
func (c *commands) lookupAmong(words []string) lookup {
	called := map[string]lookup{}
	for _, l := range c.lookups() {
		called[string(l.verb)] = l
		if l.label != "" {
			for _, label := range locale.Translations(l.label) {
				called[strings.ToLower(label)] = l
			}
		}
	}
	for i, word := range words {
		if l, named := called[word]; named && (i == 0 || l.verb != verbSolve) {
			return l
		}
	}
	return c.solveLookup()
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
	l, mode := c.solveLookup(), c.Places.At(ctx, req.Request).Posted
	switch {
	case mode == store.PostedNothing:
		return chat.Reply{}, nil
	case len(found.Puzzles) == 0:
		return chat.Reply{Text: found.Trouble}, nil
	case mode == store.PostedBoard:
		l = c.boardLookup()
	}
	reply, err := c.answerFound(ctx, req, l, found, puzzle.Query{Hidden: mode != store.PostedOpen})
	if err != nil {
		return chat.Reply{}, unlessRefused(err)
	}
	return reply, nil
}

// unlessRefused spares an apology to someone who asked for nothing.
func unlessRefused(err error) error {
	if _, refused := errors.AsType[route.Refused](err); refused || errors.Is(err, work.ErrBusy) || errors.Is(err, store.ErrUnavailable) {
		return nil
	}
	return err
}
