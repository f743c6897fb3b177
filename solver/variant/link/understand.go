package link

import (
	"context"

	"example.com/sudokubot/solver/variant"
)

// Understand is the gate for rules that rest on drawings or prose.
func Understand(_ context.Context, p *variant.Puzzle) (*variant.Puzzle, error) { return p, nil }
