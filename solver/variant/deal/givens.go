package deal

import (
	"slices"

	"example.com/sudokubot/solver"
)

// digGivens starts from the full grid, and takes away each given that one solution does not need.
// An easy puzzle keeps some more.
func (d *draft) digGivens() {
	d.given = d.Cells()
	p, fewest := d.prover(), d.fewestGivens()
	for _, c := range d.shuffled(d.Cells()) {
		dug := d.withMirror(c)
		if c != dug.First() || d.given.Len()-dug.Len() < fewest || d.budget.Spent() {
			continue
		}
		d.given = d.given.Minus(dug)
		// Any second solution differs in a cell just dug.
		if slices.ContainsFunc(slices.Collect(dug.All()), p.canDiffer) {
			d.given = d.given.Or(dug)
		}
	}
}

func (d *draft) fewestGivens() int {
	cells := d.Rows * d.Columns
	switch easy := d.opts.difficulty() == solver.Easy; {
	case easy && (d.opts.has(Thermo) || d.opts.has(Kropki)):
		return cells / 8
	case easy && d.Rows > 9:
		return cells / 2
	case easy:
		return cells / 3
	}
	return 0
}
