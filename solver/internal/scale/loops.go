package scale

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// loopSearch looks for unique loops: closed paths of cells that all have the same two digits, with
// one odd and one even cell in every house touched. With only those two, the digits could be
// swapped to give a second solution, so some roof cell takes one of its extras.
type loopSearch struct {
	board *grid.Board
	pair  grid.Digits
	start grid.Cell
	cells grid.Cells // those that have the pair

	best     technique.Step
	bestRank int // ten times the extra rating, plus the type
}

// path is a loop in the making.
type path struct {
	cells, roof grid.Cells
	extras      grid.Digits
	// barred are the houses that have a cell at an even position, and those at an odd one.
	barred [2]grid.Cells
	houses [2]uint32
}

func uniqueLoop(b *grid.Board) (technique.Step, int) {
	s := loopSearch{board: b, bestRank: 1000}
	pairs := b.WithAtMost(2)
	var done grid.Cells
	for s.start = range pairs.All() {
		s.pair = b.Candidates(s.start)
		low := s.pair.First()
		s.cells = b.Places(low).And(b.Places((s.pair &^ low.Set()).First())).Minus(done)
		if s.cells.Len() >= 4 {
			s.extend(path{}, s.start)
		}
		done = done.With(s.start)
	}
	return s.best, s.bestRank / 10
}

func (s *loopSearch) extend(p path, c grid.Cell) {
	if extras := s.board.Candidates(c) &^ s.pair; extras != 0 {
		p.roof, p.extras = p.roof.With(c), p.extras|extras
		if p.roof.Len() > 2 && p.extras.Len() > 1 {
			return
		}
	}
	parity := p.cells.Len() & 1
	p.cells, p.barred[parity] = p.cells.With(c), p.barred[parity].Or(c.Peers())
	for _, h := range c.Houses() {
		p.houses[parity] |= 1 << h
	}
	if p.houses[0] == p.houses[1] {
		if c.Sees(s.start) {
			s.exploit(&p)
		}
		return
	}
	free := s.cells.Minus(p.cells).Minus(p.barred[1-parity])
	houses := [...]grid.House{c.Box(), c.Row(), c.Column()}
	for _, h := range houses {
		if p.houses[1-parity]>>h&1 == 0 && !free.Meets(h.Cells()) {
			return // the house can never get its second cell
		}
	}
	for _, h := range houses {
		for next := range free.And(h.Cells()).All() {
			s.extend(p, next)
		}
		free = free.Minus(h.Cells())
	}
}

// exploit tries the four types of step on a loop.
func (s *loopSearch) exploit(p *path) {
	b, roofs := s.board, p.roof.Len()
	switch {
	case roofs == 1:
		s.offer(p, 1, 0, removal(b, p.roof, s.pair))
	case roofs > 2 && s.overlooked(p):
	case p.extras.Len() == 1:
		s.offer(p, 2, 0, removal(b, p.roof.Peers(), p.extras))
	case roofs == 2:
		unshared := b.Candidates(p.roof.First()) ^ b.Candidates(p.roof.Rest().First())
		for n := p.extras.Len(); n <= 4; n++ {
			for h := range sharedHouses(p.roof) {
				open := b.Open().And(h.Cells()).Len()
				if open >= 2*n {
					s.offer(p, 3, n-1, nakedSetWith(b, h, n, p.roof, p.extras, unshared))
				}
				if open > 2*n {
					s.offer(p, 3, n-2, s.hiddenSet(p, h, n))
				}
			}
		}
	}
	if roofs != 2 {
		return
	}
	for d := range s.pair.All() {
		for h := range sharedHouses(p.roof) {
			if b.Places(d).And(h.Cells()) == p.roof {
				s.offer(p, 4, 0, removal(b, p.roof, s.pair&^d.Set()))
			}
		}
	}
}

// hiddenSet finds the pair and n-2 further digits in n places of a house. Only one roof cell can
// take one of them, so the two count as one place.
func (s *loopSearch) hiddenSet(p *path, h grid.House, n int) technique.Step {
	b := s.board
	for more := range choices(uint16(digitsIn(b, h.Cells())&^s.pair&^p.extras), n-2) {
		digits := s.pair | grid.Digits(more)
		var cells grid.Cells
		spread := true
		for d := range digits.All() {
			places := b.Places(d).And(h.Cells()).Minus(p.roof)
			cells, spread = cells.Or(places), spread && !places.Empty()
		}
		if spread && cells.Len() == n-1 {
			if step := removal(b, cells, ^digits); step.Remove != nil {
				return step
			}
		}
	}
	return technique.Step{}
}

func (s *loopSearch) offer(p *path, loopType, extra int, step technique.Step) {
	step.Technique = technique.UniqueRectangle
	if n := p.cells.Len(); n > 4 {
		step.Technique = "unique-loop"
		extra += [...]int{1, 2, 5}[min(n, 10)/2-3]
	}
	if rank := extra*10 + loopType; step.Remove != nil && rank < s.bestRank {
		step.Digits, step.Parts = s.pair, []technique.Part{{Cells: p.cells, Digits: s.pair}}
		s.best, s.bestRank = step, rank
	}
}
