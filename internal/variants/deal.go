package variants

import (
	"context"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/link"
)

// Deal makes a new puzzle, and draws its clues.
func Deal(ctx context.Context, seed uint64, wish deal.Options) (*variant.Puzzle, error) {
	p, err := deal.New(ctx, seed, wish)
	if err == nil && len(p.Drawings) == 0 {
		p.Drawings = link.Draw(p.Size, p.Rules)
	}
	return p, err
}
