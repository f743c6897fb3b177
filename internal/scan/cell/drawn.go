package cell

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver/variant"
)

// faintest is the least distance from the paper's colour at which a drawing counts. It is above a JPEG's noise.
const faintest = 22

func (s *sample) colourAt(x, y int) Colour {
	i := y*Side + x
	return Colour{float64(s.planes[0][i]), float64(s.planes[1][i]), float64(s.planes[2][i])}
}

func (c Colour) differs(other Colour) bool {
	return math.Hypot(c[0]-other[0], math.Hypot(c[1]-other[1], c[2]-other[2])) > faintest
}

// Crossed reports whether a line, a dot or a sign lies straight across the middle of a border. It needs the even
// colours of a screenshot. Pencil marks keep off the border, a highlight runs all along it, and a tutorial's
// lines mostly slant.
func (s *Sheet) Crossed(b Border) bool {
	const width, length, mostSlant = 0.13, 0.46, 4
	cut := s.along(b, width, length)
	var middles []float64
	for _, y := range []int{0, Side / 8, Side - 1 - Side/8, Side - 1} { // rows that may be clear of the grid's line
		middle, found := cut.markIn(y)
		if !found {
			return false
		}
		middles = append(middles, middle)
	}
	return slices.Max(middles)-slices.Min(middles) < mostSlant
}

// markIn returns the centre of what differs from both ends of a row, near its middle.
func (s *sample) markIn(y int) (centre float64, found bool) {
	const reach = 18
	var sum, count float64
	for x := Side/2 - reach; x < Side/2+reach; x++ {
		if here := s.colourAt(x, y); here.differs(s.colourAt(0, y)) && here.differs(s.colourAt(Side-1, y)) {
			sum, count = sum+float64(x), count+1
		}
	}
	return sum / max(count, 1), count > 0
}

// Shaped reports whether a cell holds something too wide and too tall for a digit, such as a disc, a square or
// a diagonal line. It needs the even colours of a screenshot. It also returns the colour round that shape.
func (s *Sheet) Shaped(c variant.Cell) (rim Colour, shaped bool) {
	const inset, leastSide = 0.07, Side * 7 / 10
	var cut sample
	corner := cornerOf(c).Plus(raster.Point{X: inset, Y: inset})
	cut.take(s.part, s.grid, corner, raster.Point{X: 1 - 2*inset}, raster.Point{Y: 1 - 2*inset})
	rim = cut.paperIn(image.Rect(0, Side-1, Side, Side))
	cut.measureFrom(rim, 0, Side)
	for _, r := range raster.Regions(cut.distance[:], Side, faintest, 255, Side) {
		isLarge := min(r.Bounds.Dx(), r.Bounds.Dy()) >= leastSide
		shaped = shaped || isLarge && slices.ContainsFunc(r.Runs, isWithinFrame)
	}
	return rim, shaped
}

// isWithinFrame reports whether a run reaches further in than a frame round the cell would.
func isWithinFrame(run raster.Run) bool {
	const frame = Side / 8
	return run.Y >= frame && run.Y < Side-frame && run.To > frame && run.From < Side-frame
}
