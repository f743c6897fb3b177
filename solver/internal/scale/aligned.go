package scale

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Aligned exclusion tries every way to fill two or three cells. A way is impossible if it repeats
// a digit in a house, or uses all candidates of an excluder: a small cell that sees them all.
// A candidate that is in no possible way goes.

// aligned uses a finder of n cells. That need look only where a cell has changed since it last found nothing.
func aligned(n int, find func(b *grid.Board, changed grid.Cells) technique.Step) user {
	return func(c *climb, floor int) bool {
		last := &c.withoutAligned[n-2]
		step := find(&c.board, changedCells(last, &c.board))
		if step.Remove == nil {
			*last = c.board
		}
		return c.takeRemoval(step, floor)
	}
}

// alignedPairs calls found with each pair of cells that share two excluders, in the scale's
// order, until it returns a step.
func alignedPairs(b *grid.Board, small grid.Cells, found func(x, y grid.Cell, excluders grid.Cells) technique.Step) technique.Step {
	var room [81]grid.Cell
	earlier := room[:0]
	for y := range b.Open().All() {
		near := small.And(y.Peers())
		if near.Len() < 2 {
			continue
		}
		for _, x := range earlier {
			if excluders := near.And(x.Peers()); excluders.Len() >= 2 {
				if step := found(x, y, excluders); step.Remove != nil {
					return step
				}
			}
		}
		earlier = append(earlier, y)
	}
	return technique.Step{}
}

func alignedPair(b *grid.Board, changed grid.Cells) technique.Step {
	return alignedPairs(b, b.WithAtMost(2), func(x, y grid.Cell, excluders grid.Cells) technique.Step {
		if !excluders.With(x).With(y).Meets(changed) {
			return technique.Step{}
		}
		var room [20]grid.Digits
		sets := usable(room[:0], b, excluders, b.Candidates(x)|b.Candidates(y))
		var possible [2]grid.Digits
		for rest := b.Candidates(x); rest != 0; rest &= rest - 1 {
			d := rest & -rest
			if left := b.Candidates(y) &^ barred(sets, d) &^ (d & clashing(x, y)); left != 0 {
				possible = [2]grid.Digits{possible[0] | d, possible[1] | left}
			}
		}
		return exclusion(b, "aligned-pair-exclusion", []grid.Cell{x, y}, possible[:])
	})
}

func alignedTriple(b *grid.Board, changed grid.Cells) technique.Step {
	small := b.WithAtMost(3)
	return alignedPairs(b, small, func(x, y grid.Cell, excluders grid.Cells) technique.Step {
		var seeOne, seeTwo grid.Cells
		for rest := excluders; !rest.Empty(); rest = rest.Rest() {
			peers := rest.First().Peers()
			seeOne, seeTwo = seeOne.Or(peers), seeTwo.Or(seeOne.And(peers))
		}
		thirds := small.And(seeTwo).Without(x).Without(y)
		if !changed.Has(x) && !changed.Has(y) {
			touched := changed
			for c := range excluders.And(changed).All() {
				touched = touched.Or(c.Peers())
			}
			thirds = thirds.And(touched)
		}
		for _, h := range [...]grid.House{x.Box(), x.Row(), x.Column(), y.Box(), y.Row(), y.Column()} {
			for rest := thirds.And(h.Cells()); !rest.Empty(); rest = rest.Rest() {
				z := rest.First()
				if z < y && small.Has(y) && (y.Sees(x) || y.Sees(z)) {
					continue // tried already, with y as the third
				}
				if possible, excludes := tripleWays(b, x, y, z, excluders.And(z.Peers())); excludes {
					return exclusion(b, "aligned-triple-exclusion", []grid.Cell{x, y, z}, possible[:])
				}
			}
			thirds = thirds.Minus(h.Cells())
		}
		return technique.Step{}
	})
}

// tripleWays returns the digits that each cell has in some possible way, if any candidate has none.
func tripleWays(b *grid.Board, x, y, z grid.Cell, excluders grid.Cells) (possible [3]grid.Digits, excludes bool) {
	xs, ys, zs := b.Candidates(x), b.Candidates(y), b.Candidates(z)
	var room [20]grid.Digits
	sets := usable(room[:0], b, excluders, xs|ys|zs)
	if len(sets) == 0 {
		return possible, false // three cells alone exclude no more than easier rungs do
	}
	xy, xz, yz := clashing(x, y), clashing(x, z), clashing(y, z)
	var px, py, pz grid.Digits
	for restX := xs; restX != 0; restX &= restX - 1 {
		dx := restX & -restX
		for restY := ys &^ (dx & xy); restY != 0; restY &= restY - 1 {
			dy := restY & -restY
			if left := zs &^ barred(sets, dx|dy) &^ (dx&xz | dy&yz); left != 0 {
				if px, py, pz = px|dx, py|dy, pz|left; py == ys && pz == zs {
					break
				}
			}
		}
	}
	return [3]grid.Digits{px, py, pz}, px != xs || py != ys || pz != zs
}

// clashing returns the digits that two cells cannot share.
func clashing(x, y grid.Cell) grid.Digits {
	if x.Sees(y) {
		return grid.AllDigits
	}
	return 0
}

// usable appends the candidates of each excluder that cells with these digits could use up.
func usable(sets []grid.Digits, b *grid.Board, excluders grid.Cells, digits grid.Digits) []grid.Digits {
	for ; !excluders.Empty(); excluders = excluders.Rest() {
		if set := b.Candidates(excluders.First()); set&^digits == 0 {
			sets = append(sets, set)
		}
	}
	return sets
}

// barred returns the digits by which the last cell would empty an excluder, once the others have
// taken used.
func barred(excluders []grid.Digits, used grid.Digits) (digits grid.Digits) {
	for _, set := range excluders {
		switch rest := set &^ used; {
		case rest == 0:
			return grid.AllDigits
		case rest&(rest-1) == 0:
			digits |= rest
		}
	}
	return digits
}

func exclusion(b *grid.Board, id technique.ID, cells []grid.Cell, possible []grid.Digits) (step technique.Step) {
	for i, c := range cells {
		if b.Candidates(c) != possible[i] {
			step.Remove = append(step.Remove, removal(b, c.Set(), ^possible[i]).Remove...)
		}
	}
	if step.Remove != nil {
		step.Technique, step.Parts = id, []technique.Part{{Cells: grid.CellsOf(cells...), Digits: grid.AllDigits}}
	}
	return step
}
