package scan

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// place turns a point in cells from a grid's corner into one of a picture.
type place func(raster.Point) raster.Point

// squared returns the even grid along the picture's sides that most corners lie on, if there is one, as in a
// screenshot. The others were led astray by drawings.
func (at place) squared(size variant.Size) (_ place, isUpright bool) {
	const mostAstray = 0.025 // of a cell
	var points []raster.Point
	for c := range size.Cells().All() {
		points = append(points, raster.Point{X: float64(c.Column()), Y: float64(c.Row())})
	}
	half := raster.Point{X: float64(size.Columns / 2), Y: float64(size.Rows / 2)}
	span := median(points, func(p raster.Point) raster.Point {
		from := raster.Point{X: math.Mod(p.X, half.X+1), Y: math.Mod(p.Y, half.Y+1)}
		return at(from.Plus(half)).Minus(at(from))
	})
	pitch := raster.Point{X: span.X / half.X, Y: span.Y / half.Y}
	scaled := func(p raster.Point) raster.Point { return raster.Point{X: p.X * pitch.X, Y: p.Y * pitch.Y} }
	origin := median(points, func(p raster.Point) raster.Point { return at(p).Minus(scaled(p)) })
	even := func(p raster.Point) raster.Point { return origin.Plus(scaled(p)) }
	astray := median(points, func(p raster.Point) raster.Point {
		off := at(p).Minus(even(p))
		return raster.Point{X: math.Abs(off.X), Y: math.Abs(off.Y)}
	})
	if max(astray.X, astray.Y) > mostAstray*pitch.X {
		return at, false
	}
	return even, true
}

// median takes that of X and that of Y.
func median(points []raster.Point, of func(raster.Point) raster.Point) raster.Point {
	var xs, ys []float64
	for _, p := range points {
		q := of(p)
		xs, ys = append(xs, q.X), append(ys, q.Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	return raster.Point{X: xs[len(xs)/2], Y: ys[len(ys)/2]}
}

// turned returns the same square grid, numbered from a later corner clockwise.
func (at place) turned(side, turns int) place {
	return func(p raster.Point) raster.Point {
		for range turns {
			p = raster.Point{X: float64(side) - p.Y, Y: p.X}
		}
		return at(p)
	}
}

// tryAsPaper reads a 9x9 with the net that knows handwriting and poor photos. That is kept if there is
// handwriting, or if it reads a photo more clearly.
func (v *knownView) tryAsPaper(picture image.Image, at place) {
	var mesh lattice.Mesh
	for row, corners := range cornersOf(v.Size, at) {
		copy(mesh[row][:], corners)
	}
	paper := &view{board: cell.Cut(picture, &mesh, cell.Plain)}
	paper.read(digitNet().NewPass(1))
	if !paper.isFilledInByHand() && (!v.photographed || doubtIn(v.odds) < 1) {
		return
	}
	paper = look(picture, lattice.Candidate{Mesh: mesh})
	if odds := paper.entryOdds(); paper.isFilledInByHand() || doubtIn(odds) < doubtIn(v.odds) {
		v.odds, v.photographed, v.onPaper = odds, true, true
		v.cut(picture, at.turned(v.Rows, paper.turns))
	}
}

// isFilledInByHand takes more than a few cells, as a line under a digit can make it look so.
func (v *view) isFilledInByHand() bool {
	written := v.where(func(g *guess) bool { return g.written > 0.9 && g.legibility() > sure }).Len()
	return written >= 3 && (3*written > v.legible() || written >= 2*muchWriting)
}

func (v *view) entryOdds() map[variant.Cell]entryOdds {
	all := map[variant.Cell]entryOdds{}
	for c := range grid.AllCells().All() {
		var odds entryOdds
		g := &v.guesses[c]
		copy(odds[:], g.odds[:])
		if g.written < 0.5 { // Handwritten notes are not read.
			odds[tile.Marked] = min(g.marked, odds[tile.Blank])
		}
		odds[tile.Blank] -= odds[tile.Marked]
		all[variant.CellOf(c)] = odds
	}
	return all
}
