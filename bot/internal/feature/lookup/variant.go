package lookup

import (
	"context"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// answerVariant passes a puzzle on, unless its rules turn out to be just the classic ones.
func (c *commands) answerVariant(ctx context.Context, req *route.Call, l lookup, p variant.Position, q puzzle.Query) (chat.Reply, error) {
	p, err := c.Thinker.Understand(ctx, p)
	if err != nil {
		return chat.Reply{}, err
	}
	if !p.IsClassic() && l.verb == verbHint && (q.Question != "" || q.View == withCandidates) {
		message, err := c.Variants(ctx, req, l.verb, p, puzzle.Query{})
		return reply.WithNote(message, req.Say.Text(locale.PlainHintOnly)), err
	}
	if !p.IsClassic() {
		return c.Variants(ctx, req, l.verb, p, q)
	}
	q.Position = solver.SortMarks(p.Classic())
	if err := c.Games.Admit(ctx, req.Actor(), q.Position); err != nil {
		return chat.Reply{}, err
	}
	return c.firstAnswer(l)(ctx, req, q)
}

// variantChoices lists variants after some classics, as far as there is room.
func (c *commands) variantChoices(ctx context.Context, req *route.Call, found []variant.Position, choices []chat.Choice) ([]chat.Choice, error) {
	for _, p := range found[:min(len(found), chat.MaxChoices-len(choices))] {
		reference, err := c.Puzzles.ReferVariant(ctx, p)
		if err != nil {
			return nil, err
		}
		choices = append(choices, chat.Choice{Label: chat.Clip(req.Say.VariantChoice(len(choices)+1, p.Puzzle), chat.MaxChoiceLabel), Value: reference})
	}
	return choices, nil
}

func (c *commands) chooseVariant(ctx context.Context, req *route.Call, l lookup) (chat.Reply, error) {
	p, err := c.Puzzles.RecallVariant(ctx, req, req.Chosen[0])
	if err != nil {
		return chat.Reply{}, err
	}
	view, _ := strconv.Atoi(req.Args.At(2))
	return c.answerVariant(ctx, req, l, p, puzzle.Query{View: max(0, view), Hidden: req.Args.At(3) == puzzle.TagHidden})
}
