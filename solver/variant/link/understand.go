package link

import "example.com/sudokubot/solver/variant"

// Understand is the gate for rules that rest on drawings or prose.
func Understand(p *variant.Puzzle) *variant.Puzzle { return p }
