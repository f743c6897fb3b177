package scan

import (
	"slices"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
)

// borders is what shows along each of a size's cell.Borders.
type borders struct {
	strips []cell.Strip
	// weights are those of the lines. The others compare the cells' colours: as they are, as they would be
	// in good light, and by their tints alone.
	weights, colours, hues, tints cages.Contrast
}

// tintOf returns a colour at one brightness and one strength, which neither shadow nor haze changes. Grey stays grey.
func tintOf(c cell.Colour) cell.Colour {
	const strength, nearGrey = 20, 3
	gain := strength / (distance(c, cell.Colour{0, 128, 128}, 0) + nearGrey)
	return cell.Colour{0, gain * (c[1] - 128), gain * (c[2] - 128)}
}

// evenlyLit returns a colour as it would be in good light.
func evenlyLit(c cell.Colour) cell.Colour {
	const bright, haze = 200, 20
	gain := bright / (c[0] + haze)
	return cell.Colour{bright, gain * (c[1] - 128), gain * (c[2] - 128)}
}

func (s *sheet) lookAtBorders() (b borders) {
	const lumaWeight, noise = 0.4, 2 // a shadow changes the brightness too
	for _, border := range cell.Borders(s.Size) {
		strip := s.cut.Strip(border)
		b.strips, b.weights = append(b.strips, strip), append(b.weights, strip.Weight)
		first, second := s.at(border[0]).Paper, s.at(border[1]).Paper
		b.colours = append(b.colours, noise+distance(first, second, lumaWeight))
		b.hues = append(b.hues, noise+distance(evenlyLit(first), evenlyLit(second), 0))
		b.tints = append(b.tints, noise+distance(tintOf(first), tintOf(second), 0))
	}
	return b
}

// boldRegions returns the regions that bold lines outline. A highlight or a shadow's edge can hide such a line.
func (b borders) boldRegions(size variant.Size) ([]variant.Cells, bool) {
	const highlighted = 12
	if regions, isClear := b.weights.Regions(size); isClear {
		return regions, true
	}
	var veiled []int
	for i, contrast := range b.colours {
		if contrast > highlighted {
			veiled = append(veiled, i)
		}
	}
	regions, isClear := b.weights.Regions(size, veiled...)
	odd := slices.DeleteFunc(slices.Clone(regions), func(r variant.Cells) bool {
		return slices.Contains(size.Boxes(), r)
	})
	return regions, isClear && (len(odd) == 0 || 3*len(odd) > 2*len(regions)) // or else they are boxes, seen poorly
}

// colouredRegions goes by the hues alone where the light is uneven.
func (b borders) colouredRegions(size variant.Size) ([]variant.Cells, bool) {
	if regions, isClear := b.colours.Regions(size); isClear {
		return regions, true
	}
	return b.hues.Regions(size)
}

// areColourful reports whether the colours change about as often as between a jigsaw's regions.
func (b borders) areColourful() bool {
	const otherHue = 9
	changes := slices.DeleteFunc(slices.Clone(b.hues), func(contrast float64) bool { return contrast < otherHue })
	return 5*len(changes) > 2*len(b.hues)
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
