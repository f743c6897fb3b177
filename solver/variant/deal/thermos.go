package deal

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// addThermos lays thermometers that do not touch the same cell, and reports whether there are enough.
func (d *draft) addThermos() bool {
	const tries = 30
	wanted, shortest, longest := d.Rows*d.Rows/9+1, 3, min(d.Rows, 7)
	free, count := d.Cells(), 0
	for ; count < wanted; count++ {
		var best []variant.Cell
		for range tries {
			if line := d.rise(d.pick(free), free, longest); len(line) > len(best) {
				best = line
			}
		}
		if len(best) < shortest {
			break
		}
		d.lines = append(d.lines, variant.Rule{ID: variant.Thermo, Cells: best})
		free = free.Minus(variant.CellsOf(best...))
	}
	return d.budget.Spend(count*tries) && 2*count > wanted
}

// rise walks from a cell to ever higher digits, mostly by the smallest step.
func (d *draft) rise(from variant.Cell, free variant.Cells, longest int) []variant.Cell {
	line := []variant.Cell{from}
	for len(line) < longest {
		last := line[len(line)-1]
		higher := slices.DeleteFunc(d.shuffled(d.beside(last.Set()).And(free)), func(c variant.Cell) bool { return d.answer[c] <= d.answer[last] })
		if len(higher) == 0 {
			break
		}
		line = append(line, slices.MinFunc(higher[:min(len(higher), 2)], func(a, b variant.Cell) int { return int(d.answer[a]) - int(d.answer[b]) }))
	}
	return line
}
