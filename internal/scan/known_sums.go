package scan

import (
	"image"
	"slices"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/variant"
)

// showsOtherSum reports whether a screenshot plainly has another sum in some cage, as a draft of the puzzle may.
// That counts only if most sums read as they should, and in a cell without pencil marks, which can cover a sum.
func (v *knownView) showsOtherSum(picture image.Image) bool {
	const legible, beyondDoubt, ruledOut = 0.9, 0.98, 1e-4
	sums := v.cageSums()
	if v.photographed || v.Rows != v.Columns || len(sums) < fewestCages {
		return false
	}
	cut, pass := cell.NewSheet(picture, lattice.NewGrid(v.Rows, v.at), cell.Plain), sumNet().NewPass(1)
	read := func(lens cell.Lens, c variant.Cell) *cages.SumOdds {
		return sumAmong(sumSpots(pass, cut.CornerThrough(lens, c)), allSumSpots)
	}
	right, other := 0, 0
	for c, sum := range sums {
		isOther := func(lens cell.Lens) bool {
			odds := read(lens, c)
			return slices.Max(odds[1:]) > beyondDoubt && odds[sum] < ruledOut
		}
		switch {
		case read(cell.Lens{}, c)[sum] > legible:
			right++
		case v.odds[c][tile.Marked] < 0.01 && isOther(cell.Lens{}) && isOther(sumLenses[0]):
			other++
		}
	}
	return other > 0 && 3*right >= 2*len(sums)
}

// cageSums returns the sums that the net can read, by the cells that show them.
func (k *knownLook) cageSums() map[variant.Cell]int {
	sums := map[variant.Cell]int{}
	var unclear []variant.Cell
	for _, r := range k.Rules {
		if r.ID != variant.Killer || r.Value < 1 || r.Value > cages.MaxSum || len(r.Cells) == 0 {
			continue
		}
		first := slices.Min(r.Cells)
		if sums[first] != 0 || !k.clear.Has(first) {
			unclear = append(unclear, first)
		}
		sums[first] = r.Value
	}
	for _, c := range unclear {
		delete(sums, c)
	}
	return sums
}
