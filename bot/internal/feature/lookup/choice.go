package lookup

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
)

// verbChoose has a target's arguments, with the lookup's verb in place of the reference, which is
// the value chosen.
const verbChoose route.Verb = "choose"

// besideTheChoice leaves the list standing, so that another puzzle can be picked from it.
func besideTheChoice(req *route.Call) chat.Delivery {
	if puzzle.OwnersInPlace(req) == chat.InPlace && !req.Message.Private {
		return chat.Public
	}
	return chat.Private
}

// offerChoice asks which of several puzzles is meant.
func (c *commands) offerChoice(ctx context.Context, req *route.Call, l lookup, found puzzle.Found, q puzzle.Query) (chat.Reply, error) {
	t := puzzle.Target{Verb: verbChoose, Owner: req.User.ID, Reference: string(l.verb), View: q.View, Tag: q.Tag()}
	list := &chat.Select{ID: t.ID(), Placeholder: req.Say.Text(locale.ChoosePuzzle)}
	for i, p := range found.Puzzles[:min(len(found.Puzzles), chat.MaxChoices)] {
		label := req.Say.VariantChoice(i+1, p.Puzzle)
		if p.IsBare() {
			// Its label repeats a part of it.
			if err := c.Games.Allow(ctx, req.Actor(), p); err != nil {
				return chat.Reply{}, err
			}
			label = req.Say.PuzzleChoice(i+1, p)
		}
		reference, err := c.Puzzles.Refer(ctx, p)
		if err != nil {
			return chat.Reply{}, err
		}
		list.Choices = append(list.Choices, chat.Choice{Label: chat.Clip(label, chat.MaxChoiceLabel), Value: reference})
	}
	return chat.Reply{Text: req.Say.SeveralPuzzles(found.Count(), chat.MaxChoices), Rows: []chat.Row{{Select: list}}}, nil
}

func (c *commands) choose(ctx context.Context, req *route.Call) (chat.Reply, error) {
	l, err := c.lookupOf(req, 1)
	if err != nil {
		return chat.Reply{}, err
	}
	q, err := c.recall(ctx, req, strings.Join(req.Chosen, ""))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.firstAnswer(l)(ctx, req, q)
}
