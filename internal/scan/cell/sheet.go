package cell

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver/variant"
)

// Sheet is the part of a picture that holds a grid of any size.
type Sheet struct {
	part *raster.Image
	grid *lattice.Grid
}

// NewSheet shrinks a grid's part of a picture as far as its small print allows. The way is Plain or Shaded.
func NewSheet(src image.Image, g *lattice.Grid, way Way) *Sheet {
	const largestPitch = 100
	area := g.Bounds().Inset(-int(g.Pitch()/4) - 2).Intersect(src.Bounds())
	factor := max(1, int(math.Ceil(g.Pitch()/largestPitch)))
	origin := raster.Point{X: float64(area.Min.X), Y: float64(area.Min.Y)}
	s := &Sheet{
		part: raster.Shrink(src, area, factor),
		grid: g.Map(func(p raster.Point) raster.Point { return p.Minus(origin).Times(1 / float64(factor)) }),
	}
	if way == Shaded && s.hasDarkInk() {
		s.part.EvenLight(int(s.grid.Pitch()/3), false)
	}
	return s
}

// hasDarkInk reports whether what stands out most from its surroundings is darker than they are.
func (s *Sheet) hasDarkInk() bool {
	luma, skew := s.part.Planes[0], int64(0)
	for i, around := range raster.Blur(luma, s.part.W, 5) {
		d := int64(luma[i]) - int64(around)
		skew += d * d * d
	}
	return skew < 0
}

// Turned returns the sheet with its cells numbered from the next corner clockwise.
func (s *Sheet) Turned() *Sheet { return &Sheet{s.part, s.grid.Turned()} }

// Size returns that of the grid.
func (s *Sheet) Size() variant.Size { return variant.Square(s.grid.Side) }

// Cells cuts out the cells, row by row.
func (s *Sheet) Cells() []Cell { return cutGrid(s.part, s.grid, 1, 7) }

func cornerOf(c variant.Cell) raster.Point {
	return raster.Point{X: float64(c.Column()), Y: float64(c.Row())}
}

// The measures of a Corner, in cells.
const cornerSide = 0.7

var cornerMargin = raster.Point{X: 0.09, Y: 0.13}

// InCorner returns where a point of a cell, given as shares of its side, is in its Corner.
func InCorner(p raster.Point) raster.Point { return p.Plus(cornerMargin).Times(Side / cornerSide) }

// Lens is a way to look at small print. The zero Lens shows it as it is.
type Lens struct {
	// Closer is the share of the view that is given up to enlarge the rest.
	Closer float64
	// Sharper is how many times over the fine detail is added.
	Sharper float64
	// Paler shows print that is far paler than the lines beside it.
	Paler bool
}

// Corner cuts out the top left of a cell, where a cage has its sum.
func (s *Sheet) Corner(c variant.Cell) Patch { return s.CornerThrough(Lens{}, c) }

// CornerThrough is Corner through a lens.
func (s *Sheet) CornerThrough(lens Lens, c variant.Cell) Patch {
	const leastContrast = 28
	var cut sample
	scale := 1 - lens.Closer
	corner, side := cornerOf(c).Minus(cornerMargin.Times(scale)), cornerSide*scale
	cut.take(s.part, s.grid, corner, raster.Point{X: side}, raster.Point{Y: side})
	if lens.Sharper > 0 {
		cut.planes[0].sharpen(lens.Sharper)
	}
	cut.measureFrom(cut.paperIn(image.Rect(9, 12, Side, Side)), 0, Side)
	full := max(cut.distance.levelIn(image.Rect(11, 14, 32, 30), 0.97), leastContrast)
	if lens.Paler {
		full /= 2
	}
	return cut.distance.raised(full)
}

func (p *Patch) sharpen(times float64) {
	for i, around := range raster.Blur(raster.Blur(p[:], Side, 1), Side, 1) {
		p[i] = uint8(min(max(float64(p[i])+times*(float64(p[i])-float64(around)), 0), 255))
	}
}

func (s *sample) paperIn(area image.Rectangle) (paper Colour) {
	for i := range paper {
		paper[i] = s.planes[i].levelIn(area, 0.5)
	}
	return paper
}

// Border is the side that a cell shares with the one to its right, or the one below it.
type Border [2]variant.Cell

// Borders returns all those of a size.
func Borders(size variant.Size) (borders []Border) {
	for c := range size.Cells().All() {
		if c.Column()+1 < size.Columns {
			borders = append(borders, Border{c, variant.CellAt(c.Row(), c.Column()+1)})
		}
		if c.Row()+1 < size.Rows {
			borders = append(borders, Border{c, variant.CellAt(c.Row()+1, c.Column())})
		}
	}
	return borders
}

// Strip is what lies along a border. The first cell is in the upper half of its patch.
type Strip struct {
	Patch Patch
	// Weight is the ink of the line on the border, against the paper's brightness: its width times its contrast.
	Weight float64
}

// Strip cuts out a border.
func (s *Sheet) Strip(b Border) Strip {
	const width, length, leastContrast = 0.48, 0.9, 36
	cut := s.along(b, width, length)
	above, below := cut.paperIn(image.Rect(0, 0, Side, Side/2-4)), cut.paperIn(image.Rect(0, Side/2+4, Side, Side))
	cut.measureFrom(above, 0, Side/2)
	cut.measureFrom(below, Side/2, Side)
	return Strip{
		Patch:  cut.distance.raised(max(cut.distance.level(0, 0.9), leastContrast)),
		Weight: cut.lineWeight(above[0], below[0]),
	}
}

// along samples the middle of a border, with its first cell in the upper half. The measures are in cells.
func (s *Sheet) along(b Border, width, length float64) (cut sample) {
	down := cornerOf(b[1]).Minus(cornerOf(b[0]))
	along := raster.Point{X: down.Y, Y: down.X}
	corner := cornerOf(b[1]).Minus(down.Times(width / 2)).Plus(along.Times((1 - length) / 2))
	cut.take(s.part, s.grid, corner, along.Times(length), down.Times(width))
	return cut
}

// lineWeight adds up what is darker than both papers along the middle of a strip, or else what is lighter.
// A row counts by its palest third, so dashes and print count for little.
func (s *sample) lineWeight(above, below float64) float64 {
	const reach = 13
	var dark, light float64
	for y := Side/2 - reach; y < Side/2+reach; y++ {
		row := slices.Clone(s.planes[0][y*Side+4 : (y+1)*Side-4])
		slices.Sort(row)
		dark += max(min(above, below)-float64(row[len(row)*2/3]), 0)
		light += max(float64(row[len(row)/3])-max(above, below), 0)
	}
	return max(dark/(min(above, below)+20), light/(275-max(above, below)))
}

// Tallness is the height of the shape that crosses the patch's middle, as a share of its side.
func (p *Patch) Tallness() float64 {
	const margin, ink = 13, 90
	inked := func(y int) bool { return slices.Max(p[y*Side+margin:(y+1)*Side-margin]) > ink }
	top, bottom := Side/2, Side/2
	for top > 0 && (inked(top-1) || top > Side/2-2) {
		top--
	}
	for bottom < Side && (inked(bottom) || bottom < Side/2+2) {
		bottom++
	}
	return float64(bottom-top) / Side
}
