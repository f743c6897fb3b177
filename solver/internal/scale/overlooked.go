package scale

import "example.com/sudokubot/solver/grid"

// Sudoku Explainer overlooks some loops with three or more roof cells. It takes a third only while
// it has met just one extra digit, and counts the cells that it merely passed on its way.

// overlooked reports whether it finds no way round a loop, from any start.
func (s *loopSearch) overlooked(p *path) bool {
	for start := range p.cells.Minus(p.roof).All() {
		if s.goesRound(p, start.Set(), start, start, noKind, 0) {
			return false
		}
	}
	return true
}

const noKind = grid.Box + 1

// goesRound walks on from a cell that was reached through a house of one kind.
func (s *loopSearch) goesRound(p *path, walked grid.Cells, start, at grid.Cell, through grid.HouseKind, met grid.Digits) bool {
	if walked == p.cells {
		return at.Sees(start)
	}
	for _, h := range [...]grid.House{at.Box(), at.Row(), at.Column()} {
		if h.Kind() == through {
			continue
		}
		for next := range h.Cells().Minus(walked).All() {
			if s.board.Candidates(next)&s.pair != s.pair {
				continue
			}
			met |= s.board.Candidates(next) &^ s.pair
			allowed := !p.roof.Has(next) || met.Len() == 1 || walked.And(p.roof).Len() < 2
			if p.cells.Has(next) && allowed && s.goesRound(p, walked.With(next), start, next, h.Kind(), met) {
				return true
			}
		}
	}
	return false
}
