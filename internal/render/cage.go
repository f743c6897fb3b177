package render

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/solver/scene"
)

const (
	cageInset     = 7.5
	cageLabelSize = 22
)

func cageFigures(cage *scene.Cage, columns int) []figure {
	if len(cage.Cells) == 0 {
		return nil
	}
	place := func(c scene.Cell) image.Point { return image.Pt(int(c)%columns, int(c)/columns) }
	inside := map[image.Point]bool{}
	for _, c := range cage.Cells {
		inside[place(c)] = true
	}
	outline := figure{ink: inkOrBlack(cage.Colour)}
	for _, c := range cage.Cells {
		for _, out := range []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			if cell := place(c); !inside[cell.Add(out)] {
				along := image.Pt(-out.Y, out.X)
				from, to := sideEnd(inside, cell, out, along.Mul(-1)), sideEnd(inside, cell, out, along)
				outline.contours = append(outline.contours, dashes(from, to)...)
			}
		}
	}
	if cage.Label == "" {
		return []figure{outline}
	}
	contours, width := lettering(cage.Label, cageLabelSize)
	half := point{width/2 + 2, cageLabelSize/2 - 1}
	centre := pointOf(place(slices.Min(cage.Cells))).times(cellSize).plus(half).plus(point{3, 3})
	backing := figure{ink: paper, contours: [][]point{roundedRectangle(half, 3)}}
	label := figure{ink: inkOrBlack(cage.LabelColour), contours: contours}
	return []figure{outline, backing.placed(0, centre), label.placed(0, centre)}
}

func pointOf(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

// sideEnd is where the outline on one side of a cell ends, going along that side.
func sideEnd(inside map[image.Point]bool, cell, out, along image.Point) point {
	reach := cellSize / 2.0
	switch next := cell.Add(along); {
	case !inside[next]:
		reach -= cageInset
	case inside[next.Add(out)]:
		reach += cageInset
	}
	centre := pointOf(cell).plus(point{0.5, 0.5}).times(cellSize)
	return centre.plus(pointOf(out).times(cellSize/2.0 - cageInset)).plus(pointOf(along).times(reach))
}

// dashes begins and ends with half a dash, so that sides join evenly.
func dashes(from, to point) (contours [][]point) {
	const period, inked, width = 12, 0.6, 2
	span := to.minus(from)
	count := math.Round(span.length() / period)
	at := func(periods float64) point { return from.plus(span.times(within(periods/count, 0, 1))) }
	for i := 0.0; i <= count; i++ {
		contours = append(contours, bar(at(i-inked/2), at(i+inked/2), width))
	}
	return contours
}
