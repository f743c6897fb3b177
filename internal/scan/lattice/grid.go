package lattice

import (
	"image"
	"math"

	"example.com/sudokubot/internal/scan/raster"
)

// The sizes of the grids that FindGrids looks for.
const (
	minSide = 4
	maxSide = 16
)

// Grid is the place of a square grid of any size in a picture.
type Grid struct {
	// Side is the number of rows, and of columns.
	Side    int
	corners [maxSide + 1][maxSide + 1]point
}

// NewGrid returns a grid whose corners are where place puts them. It is given the column as X and the row as Y.
func NewGrid(side int, place func(raster.Point) raster.Point) *Grid {
	g := &Grid{Side: side}
	for row := range side + 1 {
		for column := range side + 1 {
			g.corners[row][column] = place(point{X: float64(column), Y: float64(row)})
		}
	}
	return g
}

// Grid returns the same place as a grid of any size.
func (m *Mesh) Grid() *Grid {
	return NewGrid(9, func(p point) point { return m[int(p.Y)][int(p.X)] })
}

// At returns the point of the picture that is X cells to the right of the grid's first corner, and Y cells below it.
// That may be outside the grid.
func (g *Grid) At(p raster.Point) raster.Point {
	row, column := min(max(int(p.Y), 0), g.Side-1), min(max(int(p.X), 0), g.Side-1)
	top := g.corners[row][column].Toward(g.corners[row][column+1], p.X-float64(column))
	bottom := g.corners[row+1][column].Toward(g.corners[row+1][column+1], p.X-float64(column))
	return top.Toward(bottom, p.Y-float64(row))
}

// Pitch returns the mean side of a cell.
func (g *Grid) Pitch() float64 {
	c, n := &g.corners, g.Side
	return math.Sqrt(math.Abs(c[n][n].Minus(c[0][0]).Cross(c[n][0].Minus(c[0][n])))/2) / float64(n)
}

// Bounds returns the pixels that the grid covers.
func (g *Grid) Bounds() (area image.Rectangle) {
	for _, row := range g.corners[:g.Side+1] {
		for _, p := range row[:g.Side+1] {
			area = area.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
		}
	}
	return area
}

// Map returns the grid with every corner moved by f.
func (g *Grid) Map(f func(raster.Point) raster.Point) *Grid {
	return NewGrid(g.Side, func(p point) point { return f(g.At(p)) })
}

// Turned returns the same grid, numbered from the next corner clockwise.
func (g *Grid) Turned() *Grid {
	return NewGrid(g.Side, func(p point) point { return g.At(point{X: float64(g.Side) - p.Y, Y: p.X}) })
}

// Window returns another grid on the same lines, which starts so many cells from the first corner.
func (g *Grid) Window(first image.Point, side int) *Grid {
	return NewGrid(side, func(p point) point { return g.At(p.Plus(pointOf(first))) })
}

// Near reports whether two grids have the same cells.
func (g *Grid) Near(other *Grid) bool {
	apart := func(i int) float64 { return g.corners[i][i].Minus(other.corners[i][i]).Len() }
	return g.Side == other.Side && max(apart(1), apart(g.Side-1)) < g.Pitch()/2
}

// IsPartOf reports whether the grid has its middle inside another that has more cells.
func (g *Grid) IsPartOf(other *Grid) bool {
	middle := g.At(point{X: 0.5, Y: 0.5}.Times(float64(g.Side)))
	return g.Side < other.Side && image.Pt(int(middle.X), int(middle.Y)).In(other.Bounds())
}

// MovedInto returns the grid moved by one cell, away from a side that has its middle outside an area, if one has.
func (g *Grid) MovedInto(area image.Rectangle) (*Grid, bool) {
	half := float64(g.Side) / 2
	for _, outward := range []point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		side := g.At(point{X: half, Y: half}.Plus(outward.Times(half)))
		if !image.Pt(int(side.X), int(side.Y)).In(area) {
			return NewGrid(g.Side, func(p point) point { return g.At(p.Minus(outward)) }), true
		}
	}
	return nil, false
}
