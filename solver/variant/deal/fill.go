package deal

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/search"
)

// fill chooses the houses and the answer, and reports whether it soon found one.
func (d *draft) fill() bool {
	d.regions = d.Boxes()
	if d.opts.has(Jigsaw) && !d.bendRegions() {
		return false
	}
	if d.opts.has(Diagonal) {
		falling, rising := variant.Rule{ID: variant.Diagonal}, variant.Rule{ID: variant.Diagonal}
		for i := range d.Rows {
			falling.Cells = append(falling.Cells, variant.CellAt(i, i))
			rising.Cells = append(rising.Cells, variant.CellAt(d.Rows-1-i, i))
		}
		d.lines = append(d.lines, falling, rising)
	}
	p := d.prover()
	s := search.New(p.model, technique.NewBudget(d.ctx, searchWork*int64(d.Rows*d.Columns)))
	s.Random = d.random
	count, answer := s.Count(new(p.start()), 1)
	d.answer = answer
	return d.budget.Spend(s.Spent()) && count == 1
}

// bendRegions lets neighbouring regions trade cells, and reports whether none is a box or a line then.
func (d *draft) bendRegions() bool {
	tries := 5 * d.Rows * d.Columns
	for range tries {
		a, b := &d.regions[d.random.IntN(d.Rows)], &d.regions[d.random.IntN(d.Rows)]
		fromA, fromB := d.beside(*b).And(*a), d.beside(*a).And(*b)
		if fromA.Empty() {
			continue
		}
		x, y := d.pick(fromA), d.pick(fromB)
		if newA, newB := a.Minus(x.Set()).With(y), b.Minus(y.Set()).With(x); d.connected(newA) && d.connected(newB) {
			*a, *b = newA, newB
		}
	}
	d.budget.Spend(tries)
	slices.SortFunc(d.regions, func(a, b variant.Cells) int { return int(a.First()) - int(b.First()) })
	boxes, plain := d.Boxes(), 0
	for _, region := range d.regions {
		if first := region.First(); slices.Contains(boxes, region) || region == d.Row(first.Row()) || region == d.Column(first.Column()) {
			plain++
		}
	}
	return plain <= d.Rows/9
}
