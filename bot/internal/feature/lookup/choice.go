package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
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
	list := &chat.Select{
		ID:          puzzle.Target{Verb: verbChoose, Owner: req.User.ID, Reference: string(l.verb), View: q.View, Tag: q.Tag()}.ID(),
		Placeholder: req.Say.Text(locale.ChoosePuzzle),
	}
	for i, p := range found.Puzzles[:min(len(found.Puzzles), chat.MaxChoices)] {
		// A label repeats a part of its puzzle.
		if err := c.Games.Admit(ctx, req.Actor(), p.Position); err != nil {
			return chat.Reply{}, err
		}
		reference, err := c.Puzzles.Refer(ctx, p.Position)
		if err != nil {
			return chat.Reply{}, err
		}
		list.Choices = append(list.Choices, chat.Choice{Label: req.Say.PuzzleChoice(i+1, p.Digits()), Value: reference})
	}
	var err error
	list.Choices, err = c.variantChoices(ctx, req, found.Variants, list.Choices)
	message := chat.Reply{Text: req.Say.SeveralPuzzles(found.Count(), chat.MaxChoices), Rows: []chat.Row{{Select: list}}}
	return reply.WithNote(message, found.Note(req.Say)), err
}

func (c *commands) choose(ctx context.Context, req *route.Call) (chat.Reply, error) {
	l, known := c.lookupNamed(req.Args.At(1))
	if !known || len(req.Chosen) != 1 {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	if puzzle.IsVariant(req.Chosen[0]) {
		return c.chooseVariant(ctx, req, l)
	}
	q, err := c.recallQuery(ctx, req, req.Chosen[0], req.Args.At(2))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.firstAnswer(l)(ctx, req, q)
}
