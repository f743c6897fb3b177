package deal

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// addDots adds every dot that the answer allows, in any order.
func (d *draft) addDots() {
	for a := range d.Cells().All() {
		for b := range d.beside(a.Set()).All() {
			switch low, high := d.answer[a], d.answer[b]; {
			case high == 2*low && (low > 1 || d.random.IntN(2) == 0):
				d.dots = append(d.dots, variant.Rule{ID: variant.Ratio, Value: 2, Cells: []variant.Cell{min(a, b), max(a, b)}})
			case high == low+1:
				d.dots = append(d.dots, variant.Rule{ID: variant.Difference, Value: 1, Cells: []variant.Cell{min(a, b), max(a, b)}})
			}
		}
	}
	d.random.Shuffle(len(d.dots), func(i, j int) { d.dots[i], d.dots[j] = d.dots[j], d.dots[i] })
}

func (d *draft) fewestDots() int { return d.Rows }

// digDots takes away dots that one solution does not need, the more the harder the puzzle is to be.
func (d *draft) digDots() {
	spared := len(d.dots) * max(0, 3-band(d.opts.difficulty())) / 4
	for i := len(d.dots) - 1; i >= spared && len(d.dots) > d.fewestDots() && !d.budget.Spent(); i-- {
		dot := d.dots[i]
		d.dots = slices.Delete(d.dots, i, i+1)
		if !d.ambiguous().Empty() {
			d.dots = append(d.dots, dot)
		}
	}
}
