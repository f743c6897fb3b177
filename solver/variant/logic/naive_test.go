package logic_test

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// fillings calls visit with each way to give digits to some cells, without a repeat in
// a house, until that returns false.
func fillings(p *variant.Puzzle, g *variant.Grid, cells []variant.Cell, visit func() bool) bool {
	if len(cells) == 0 {
		return visit()
	}
	best, options := 0, variant.Digits(0)
	for i, c := range cells {
		own := p.AllDigits()
		for peer := range p.Peers(c).All() {
			own &^= g[peer].Set()
		}
		if i == 0 || own.Len() < options.Len() {
			best, options = i, own
		}
		if options.Len() < 2 {
			break
		}
	}
	defer func() { g[cells[best]] = 0 }()
	for d := range options.All() {
		g[cells[best]] = d
		if !fillings(p, g, slices.Delete(slices.Clone(cells), best, best+1), visit) {
			return false
		}
	}
	return true
}
