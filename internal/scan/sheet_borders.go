package scan

import (
	"slices"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
)

// borders is what shows along each of a size's cell.Borders.
type borders struct {
	strips           []cell.Strip
	weights, colours cages.Contrast
}

func (s *sheet) lookAtBorders() (b borders) {
	const lumaWeight, noise = 0.4, 2 // a shadow changes the brightness too
	for _, border := range cell.Borders(s.Size) {
		strip := s.cut.Strip(border)
		b.strips, b.weights = append(b.strips, strip), append(b.weights, strip.Weight)
		b.colours = append(b.colours, noise+distance(s.at(border[0]).Paper, s.at(border[1]).Paper, lumaWeight))
	}
	return b
}

// boldRegions returns the regions that bold lines outline. A highlight or a shadow's edge can hide such a line.
func (b borders) boldRegions(size variant.Size) ([]variant.Cells, bool) {
	const highlighted = 12
	if regions, clear := b.weights.Regions(size); clear {
		return regions, true
	}
	var veiled []int
	for i, contrast := range b.colours {
		if contrast > highlighted {
			veiled = append(veiled, i)
		}
	}
	return b.weights.Regions(size, veiled...)
}

// strayFromBoxes reports whether many lines inside the usual boxes are bold, and many between them are not.
func (b borders) strayFromBoxes(size variant.Size) bool {
	weak, strong := b.weights.Split()
	boxes := size.Boxes()
	var strays, gaps int
	for i, border := range cell.Borders(size) {
		inside := slices.ContainsFunc(boxes, variant.CellsOf(border[:]...).Within)
		switch bold := b.weights[i] > (weak+strong)/2; {
		case bold && inside:
			strays++
		case !bold && !inside:
			gaps++
		}
	}
	return strong > 1.8*weak && strays >= 2*size.Rows && gaps >= size.Rows
}
