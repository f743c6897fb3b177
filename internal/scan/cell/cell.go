// Package cell cuts the cells out of a picture, in the form that the networks are trained on.
package cell

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
)

// Side is a patch's size in pixels.
const Side = 48

// Patch is how far each pixel of a cell is from the cell's background colour. That makes dark
// and light themes, and inks of any colour, look alike.
type Patch [Side * Side]uint8

// Turned returns the patch as a mesh that was turned would have cut it.
func (p *Patch) Turned() Patch {
	var turned Patch
	for y := range Side {
		for x := range Side {
			turned[y*Side+x] = p[x*Side+Side-1-y]
		}
	}
	return turned
}

// Bare reports whether the patch has clearly no digit and no mark, so that no net need look at it.
func (p *Patch) Bare() bool { return p.level(6, 0.995) < 100 }

// Hollow reports whether the middle of the patch, which every digit crosses, has no ink.
func (p *Patch) Hollow() bool { return p.level(13, 0.99) < 50 }

// Spotless reports whether the patch has nothing but the grid's lines at its very edge.
func (p *Patch) Spotless() bool { return p.level(3, 0.995) < 100 }

// Shifted returns the patch moved right and down. Its edges repeat.
func (p *Patch) Shifted(by image.Point) Patch {
	var moved Patch
	for y := range Side {
		row := p[min(max(y-by.Y, 0), Side-1)*Side:]
		for x := range Side {
			moved[y*Side+x] = row[min(max(x-by.X, 0), Side-1)]
		}
	}
	return moved
}

// Weight is the amount of ink in the middle of the patch.
func (p *Patch) Weight() float64 { return p.level(12, 0.9) - p.level(12, 0.3) }

// Colour is Y, Cb and Cr.
type Colour [3]float64

// Cell is one cell's look.
type Cell struct {
	Patch Patch
	Paper Colour
	// Glyph is the shape in the middle, or zero.
	Glyph Glyph
}

// Board is the 81 cells.
type Board struct {
	Whole *[81]Cell
	// Close shows the middle of each cell, enlarged by Zoom so that small digits get the usual
	// size. Then a digit and a lone pencil mark differ in size on any board.
	Close *[81]Cell
	Zoom  float64
}

// Uneven reports whether the paper darkens sharply along a stretch, as at a shadow's edge.
func (b *Board) Uneven() bool {
	steps := 0
	for i := range b.Whole {
		for _, next := range [2]int{min(i+1, i/9*9+8), min(i+9, 72+i%9)} {
			if p, q := b.Whole[i].Paper[0], b.Whole[next].Paper[0]; max(p, q) > 1.3*min(p, q) {
				steps++
			}
		}
	}
	return steps >= 3
}

// Way is a way to tell ink from paper.
type Way int

// The ways. The nets are trained on Plain and Shaded.
const (
	Plain   Way = iota
	Crowded     // for digits so large and bold that a cell's middle has more ink than paper
	Shaded      // for print with a shadow across it
	Crossed     // for digits that the edge of a shadow runs through
)

// Cut cuts out the cells of a mesh.
func Cut(src image.Image, mesh *lattice.Mesh, way Way) Board {
	var area image.Rectangle
	for _, row := range mesh {
		for _, p := range row {
			area = area.Union(image.Rect(int(p.X)-2, int(p.Y)-2, int(p.X)+3, int(p.Y)+3))
		}
	}
	area = area.Intersect(src.Bounds())
	factor := max(1, int(math.Ceil(mesh.Pitch()/(1.6*Side))))
	part := raster.Shrink(src, area, factor)
	local := mesh.Map(func(p raster.Point) raster.Point {
		return p.Minus(raster.Point{X: float64(area.Min.X), Y: float64(area.Min.Y)}).Times(1 / float64(factor))
	})

	margin := 7 // the median colour inside it counts as a cell's paper
	switch way {
	case Crowded:
		margin = 2
	case Shaded:
		part.EvenLight(int(local.Pitch()/3), false)
	case Crossed:
		part.EvenLight(int(local.Pitch()/2), true)
	case Plain:
	}
	whole := cutAll(part, &local, 1, margin)
	board := Board{Whole: whole, Close: whole, Zoom: 1}
	height := typical(len(whole), func(i int) float64 { return whole[i].Glyph.Height })
	if height > 0.15 && height < 0.4 {
		board.Zoom = min(0.48/height, 2)
		board.Close = cutAll(part, &local, board.Zoom, margin)
	}
	return board
}

// typical returns a value that the digits reach, where they have the highest: a classic has 17 or more.
func typical(cells int, value func(cell int) float64) float64 {
	values := make([]float64, cells)
	for i := range values {
		values[i] = value(i)
	}
	slices.Sort(values)
	return values[cells-cells/8]
}

func cutAll(m *raster.Image, mesh *lattice.Mesh, zoom float64, margin int) *[81]Cell {
	return (*[81]Cell)(cutGrid(m, mesh.Grid(), zoom, margin))
}

func cutGrid(m *raster.Image, g *lattice.Grid, zoom float64, margin int) []Cell {
	samples := make([]sample, g.Side*g.Side)
	for i := range samples {
		inset := 0.5 - 0.5/zoom
		corner := raster.Point{X: float64(i%g.Side) + inset, Y: float64(i/g.Side) + inset}
		samples[i].take(m, g, corner, raster.Point{X: 1 / zoom}, raster.Point{Y: 1 / zoom})
		samples[i].findInk(margin)
	}
	// Without a floor, noise and the print on the back of the page would be raised to full ink.
	full := typical(len(samples), func(i int) float64 { return samples[i].contrast })
	floor := max(14, 0.3*full)
	cells := make([]Cell, len(samples))
	for i := range cells {
		s, c := &samples[i], &cells[i]
		if s.contrast < floor { // no digit, but there may be marks nearer the edge
			s.contrast = min(s.distance.level(5, 0.99), full)
		}
		c.Patch = s.distance.raised(max(s.contrast, floor))
		c.Paper = s.paper
		c.Glyph = s.glyph(&c.Patch)
	}
	return cells
}

// sample is a cell in colour.
type sample struct {
	planes   [3]Patch
	distance Patch
	paper    Colour
	contrast float64
}

// raised returns the patch with a level raised to full ink.
func (p *Patch) raised(level float64) (out Patch) {
	gain := float32(255 / level)
	for i, d := range p {
		out[i] = uint8(min(int(float32(d)*gain), 255))
	}
	return out
}

// take samples the part of a grid that two sides span from a corner. All three are in cells.
func (s *sample) take(m *raster.Image, g *lattice.Grid, corner, across, down raster.Point) {
	for y := range Side {
		start := corner.Plus(down.Times((float64(y) + 0.5) / Side))
		left, right := g.At(start), g.At(start.Plus(across))
		p, step := left.Toward(right, 0.5/Side), right.Minus(left).Times(1.0/Side)
		for i := y * Side; i < (y+1)*Side; i++ {
			s.planes[0][i], s.planes[1][i], s.planes[2][i] = m.At(p)
			p = p.Plus(step)
		}
	}
}

func (s *sample) findInk(margin int) {
	for i := range s.paper {
		s.paper[i] = s.planes[i].level(margin, 0.5)
	}
	s.measureFrom(s.paper, 0, Side)
	s.contrast = s.distance.level(9, 0.99)
}

// measureFrom sets the distance from a paper's colour in some rows.
func (s *sample) measureFrom(paper Colour, firstRow, endRow int) {
	for i := firstRow * Side; i < endRow*Side; i++ {
		y := float64(s.planes[0][i]) - paper[0]
		cb, cr := float64(s.planes[1][i])-paper[1], float64(s.planes[2][i])-paper[2]
		s.distance[i] = uint8(min(int(math.Sqrt(y*y+0.5*(cb*cb+cr*cr))), 255))
	}
}

// level returns the value that a share of the pixels inside a margin do not exceed.
func (p *Patch) level(margin int, share float64) float64 {
	return p.levelIn(image.Rect(0, 0, Side, Side).Inset(margin), share)
}

func (p *Patch) levelIn(area image.Rectangle, share float64) float64 {
	var counts [256]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, v := range p[y*Side+area.Min.X : y*Side+area.Max.X] {
			counts[v]++
		}
	}
	left := int(share * float64(area.Dx()*area.Dy()))
	for v, n := range counts {
		if left -= n; left < 0 {
			return float64(v)
		}
	}
	return 255
}
