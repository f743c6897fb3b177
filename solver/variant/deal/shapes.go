package deal

import "example.com/sudokubot/solver/variant"

var neighbours = func() (all [len(variant.Grid{})]variant.Cells) {
	for c := range variant.Square(variant.MaxSize).Cells().All() {
		if c.Column() > 0 {
			all[c], all[c-1] = all[c].With(c-1), all[c-1].With(c)
		}
		if above := c - variant.MaxSize; c.Row() > 0 {
			all[c], all[above] = all[c].With(above), all[above].With(c)
		}
	}
	return all
}()

// beside returns the other cells that share a side with some cells.
func (d *draft) beside(cells variant.Cells) (found variant.Cells) {
	for c := range cells.All() {
		found = found.Or(neighbours[c])
	}
	return found.And(d.Cells()).Minus(cells)
}

func (d *draft) connected(cells variant.Cells) bool {
	for reached := cells.First().Set(); !reached.Empty(); reached = d.beside(reached).And(cells) {
		cells = cells.Minus(reached)
	}
	return cells.Empty()
}

// withMirror returns a cell, and the one that a half turn of the grid puts in its place where
// givens are all that the eye has.
func (d *draft) withMirror(c variant.Cell) variant.Cells {
	if d.Rows < 9 || d.opts.has(Killer) || d.opts.has(Thermo) || d.opts.has(Kropki) {
		return c.Set()
	}
	return variant.CellsOf(c, variant.CellAt(d.Rows-1-c.Row(), d.Columns-1-c.Column()))
}
