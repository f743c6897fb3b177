package game

import (
	"math/bits"

	"example.com/sudokubot/solver/variant"
)

// Signature is the same for a solution in every disguise, so that one puzzle is found among thousands
// without a search. Two 9x9s hardly ever share one by chance, but smaller grids often do.
// It is 0 for a grid that is not full or not square.
type Signature uint64

// SignatureOf looks at each two rows, and each two columns. Their digits, read from one line to the
// other, form cycles whose lengths no shuffle and no relabelling changes.
func SignatureOf(size variant.Size, solution variant.Grid) (sum Signature) {
	if size.Rows != size.Columns || solution.Filled() != size.Cells() {
		return 0
	}
	for _, g := range []variant.Grid{solution, flipped(solution)} {
		var side Signature
		var lines [variant.MaxSize]Signature
		for row := range size.Rows {
			lines[row] += cyclesBetween(&g, row, row, size.Columns)
			for other := row + 1; other < size.Rows; other++ {
				cycles := cyclesBetween(&g, row, other, size.Columns) // the same in both directions
				lines[row], lines[other] = lines[row]+cycles, lines[other]+cycles
			}
			side += lines[row].mixed()
		}
		sum += side.mixed()
	}
	return sum | 1
}

func cyclesBetween(g *variant.Grid, row, other, width int) (sum Signature) {
	var next [variant.MaxSize + 1]variant.Digit
	for column := range width {
		next[g[variant.CellAt(row, column)]] = g[variant.CellAt(other, column)]
	}
	for start := range next {
		var length Signature
		for d := variant.Digit(start); next[d] != 0; length++ {
			d, next[d] = next[d], 0
		}
		sum += length.mixed()
	}
	return sum.mixed()
}

// mixed spreads a number over all bits, so that sums of different numbers differ.
func (s Signature) mixed() Signature {
	const odd = 0x9e3779b97f4a7c15
	high, low := bits.Mul64(uint64(s)^odd, uint64(s)+odd)
	return Signature(high ^ low)
}
