package correct

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

func cagedIn(p *variant.Puzzle) (cells variant.Cells) {
	for _, cage := range p.Rules {
		cells = cells.Or(variant.CellsOf(cage.Cells...))
	}
	return cells
}

// askAboutUncaged holds the answer back, since a player may have sent only the cage that they meant to change.
func (c *commands) askAboutUncaged(
	ctx context.Context, req *route.Call, read, p variant.Position, uncaged variant.Cells,
) (chat.Reply, error) {
	q, err := puzzle.QueryIn(req)
	if err != nil {
		return chat.Reply{}, err
	}
	confirmed := puzzle.Correction{Command: route.Verb(req.Args.At(4)), Query: q}
	restored := confirmed
	confirmed.Position, restored.Position = p, withCagesOf(read, p, uncaged)
	question, err := c.Puzzles.Question(ctx, req, req.Say.CorrectionUncaged(uncaged.Len()), confirmed, restored)
	words := req.Say.Text(locale.PictureCorrected)
	return reply.WithBoard(ctx, c.Puzzles.Lanes, req.Say, question, words, p, uncaged), err
}

// withCagesOf puts back the cages that were read in some cells.
func withCagesOf(read, p variant.Position, cells variant.Cells) variant.Position {
	whole := *p.Puzzle
	whole.Rules = slices.Clone(p.Rules)
	for _, cage := range read.Rules {
		if variant.CellsOf(cage.Cells...).Within(cells) {
			whole.Rules = append(whole.Rules, cage)
		}
	}
	whole.Drawings = deal.Drawings(&whole)
	p.Puzzle = &whole
	return p
}
