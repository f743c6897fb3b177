package solver

import (
	"context"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
)

// A conflict is a set of cells that cannot all be right. The smallest set of wrong cells holds a
// cell of every conflict, so blame tries ever larger sets that do, and learns a new conflict from
// each that still leaves no solution.
const (
	mostBlamed = 12
	// blameBudget is in the units of search.CountWithin, and comes to about half a second.
	blameBudget = 1_500_000
	// blameSolutions is how far solutions are counted to rank two sets of one size.
	blameSolutions = 20
)

type blamer struct {
	ctx       context.Context
	position  *grid.Position
	doubted   grid.Cells
	conflicts []grid.Cells
	budget    int
	err       error

	// best are the smallest sets, and of those the ones that leave the fewest solutions: a real
	// puzzle has one.
	best   []grid.Cells
	fewest int
}

// blame returns the fewest doubted cells without which the position has a solution, and the other
// cells of sets that are as good. It returns none if there is no need, or if it takes too many
// cells or too much work.
func blame(ctx context.Context, p *grid.Position, doubted grid.Cells) (wrong, suspects grid.Cells, err error) {
	b := blamer{ctx: ctx, position: p, doubted: doubted, fewest: blameSolutions, budget: blameBudget}
	b.search()
	if len(b.best) == 0 {
		return grid.Cells{}, grid.Cells{}, b.err
	}
	for _, other := range b.best {
		suspects = suspects.Or(other)
	}
	return b.best[0], suspects.Minus(b.best[0]), b.err
}

func (b *blamer) search() {
	for _, clash := range b.position.Digits().Clashes() {
		pair := clash.Cells.First().Set().With(clash.Cells.Rest().First())
		b.conflicts = append(b.conflicts, pair.And(b.doubted))
	}
	for size := 0; size <= mostBlamed && len(b.best) == 0; size++ {
		b.extend(grid.Cells{}, grid.Cells{}, size)
	}
}

func (b *blamer) stopped() bool { return b.budget < 0 || b.err != nil }

// extend tries each way to add up to spare cells, none of them trusted, to those cleared.
func (b *blamer) extend(cleared, trusted grid.Cells, spare int) {
	b.budget -= 1 + len(b.conflicts)/32
	if b.stopped() {
		return
	}
	conflict, apart := b.unmet(cleared, trusted)
	if apart == 0 {
		if n := b.solutions(cleared, blameSolutions); n > 0 {
			b.note(cleared, n)
			return
		}
		conflict, apart = b.learn(cleared).Minus(trusted), 1
	}
	if apart > spare || b.stopped() {
		return
	}
	for cell := range conflict.All() {
		b.extend(cleared.With(cell), trusted, spare-1)
		trusted = trusted.With(cell)
	}
}

// unmet returns the smallest conflict that no cleared cell is in, and how many such conflicts
// share no cell: at least that many more cells must go.
func (b *blamer) unmet(cleared, trusted grid.Cells) (smallest grid.Cells, apart int) {
	var taken grid.Cells
	for _, conflict := range b.conflicts {
		if conflict.Meets(cleared) {
			continue
		}
		conflict = conflict.Minus(trusted)
		if apart == 0 || conflict.Len() < smallest.Len() {
			smallest = conflict
		}
		if !conflict.Meets(taken) {
			taken, apart = taken.Or(conflict), apart+1
		}
	}
	return smallest, apart
}

// learn finds a conflict among the cells not cleared, by dropping each that it can do without.
func (b *blamer) learn(cleared grid.Cells) grid.Cells {
	for cell := range b.doubted.Minus(cleared).All() {
		if b.solutions(cleared.With(cell), 1) == 0 {
			cleared = cleared.With(cell)
		}
	}
	conflict := b.doubted.Minus(cleared)
	at, _ := slices.BinarySearchFunc(b.conflicts, conflict, func(x, y grid.Cells) int { return x.Len() - y.Len() })
	b.conflicts = slices.Insert(b.conflicts, at, conflict)
	return conflict
}

func (b *blamer) note(cleared grid.Cells, solutions int) {
	if solutions < b.fewest {
		b.best, b.fewest = nil, solutions
	}
	if solutions == b.fewest {
		b.best = append(b.best, cleared)
	}
}

func (b *blamer) solutions(cleared grid.Cells, limit int) int {
	if b.stopped() {
		return 0
	}
	p := without(b.position, cleared)
	found, err := search.CountWithin(b.ctx, &p, limit, &b.budget)
	if err != nil {
		b.err = b.ctx.Err() // A spent budget is no error.
		return 0
	}
	return found.Count
}

// without returns the position with nothing at all in some cells.
func without(p *grid.Position, cells grid.Cells) grid.Position {
	rest := *p
	for c := range cells.All() {
		rest.Givens[c], rest.Entries[c], rest.Marks[c] = 0, 0, 0
	}
	return rest
}
