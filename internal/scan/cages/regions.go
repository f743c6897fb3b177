package cages

import (
	"cmp"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
)

// Contrast says for each of a size's cell.Borders how strongly it parts its cells, by its line or by their colours.
type Contrast []float64

// Regions returns as many regions as a size has rows, of as many cells each, if the strong borders clearly outline
// such. The veiled borders, by their index, may be stronger than they look.
func (c Contrast) Regions(size variant.Size, veiled ...int) ([]variant.Cells, bool) {
	borders, parts := cell.Borders(size), singles(size)
	order, rank := make([]int, len(borders)), slices.Clone(c)
	for i := range order {
		order[i] = i
	}
	weak, strong := c.Split()
	for _, i := range veiled {
		rank[i] = max(c[i], (weak+strong)/2)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(rank[a], rank[b]), cmp.Compare(c[a], c[b]))
	})
	for _, i := range order {
		if b := borders[i]; parts[b[0]].Or(parts[b[1]]).Len() <= size.Rows {
			parts.join(b)
		}
	}
	regions := parts.list()
	if len(regions) != size.Rows || slices.Contains(regions, size.Row(0)) && slices.Contains(regions, size.Row(1)) {
		return nil, false
	}
	var inside, between []float64
	for _, i := range order {
		if b := borders[i]; parts[b[0]].Has(b[1]) {
			inside = append(inside, c[i])
		} else if rank[i] == c[i] {
			between = append(between, c[i])
		}
	}
	slices.Sort(inside)
	const clearly = 1.3
	return regions, len(between) > 0 && between[len(between)/8] > clearly*inside[len(inside)*7/8]
}

// Split returns the usual contrast of the weak borders, and that of the strong ones.
func (c Contrast) Split() (weak, strong float64) {
	sorted := slices.Sorted(slices.Values(c))
	cut := len(sorted) / 2
	for range 5 {
		weak, strong = sorted[cut/2], sorted[(cut+len(sorted))/2]
		cut, _ = slices.BinarySearch(sorted, (weak+strong)/2)
	}
	return weak, strong
}
