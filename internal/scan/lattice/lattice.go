// Package lattice finds where in a picture a grid may be: Find a classic 9x9, and FindGrids one of any size.
//
// Lines enclose holes. Holes of one size that lie side by side are linked into a patch, which
// gives the perspective, whether they are cells, tiles or whole boxes, and even if most are
// missing. The best-lined 9x9 windows on each patch are then bent to follow the lines.
// A search for evenly spaced lines adds the grids on screens that enclose too few holes.
package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/raster"
)

type point = raster.Point

// Mesh is the corners of the 81 cells, by row and column.
type Mesh [10][10]point

// Pitch returns the mean side of a cell.
func (m *Mesh) Pitch() float64 {
	return math.Sqrt(math.Abs(m[9][9].Minus(m[0][0]).Cross(m[9][0].Minus(m[0][9])))/2) / 9
}

// Centre returns the middle of the middle cell.
func (m *Mesh) Centre() raster.Point { return m[4][4].Toward(m[5][5], 0.5) }

// Within returns the point at shares of a cell's sides.
func (m *Mesh) Within(row, column int, share point) raster.Point {
	top := m[row][column].Toward(m[row][column+1], share.X)
	bottom := m[row+1][column].Toward(m[row+1][column+1], share.X)
	return top.Toward(bottom, share.Y)
}

// Map returns the mesh with every corner moved by f.
func (m *Mesh) Map(f func(point) point) Mesh {
	var moved Mesh
	for r := range m {
		for c, p := range m[r] {
			moved[r][c] = f(p)
		}
	}
	return moved
}

// Turned returns the same mesh, numbered from the next corner clockwise.
func (m *Mesh) Turned() Mesh {
	var turned Mesh
	for r := range m {
		for c := range m[r] {
			turned[r][c] = m[c][9-r]
		}
	}
	return turned
}

// roughness is the mean distance of a corner from midway between its neighbours, in cells. Paper
// curves gently, so a rough mesh has followed something other than lines.
func (m *Mesh) roughness() float64 {
	var sum float64
	for d := range 2 {
		for line := range 10 {
			for i := 1; i < 9; i++ {
				sum += m.corner(d, line, i-1).Toward(*m.corner(d, line, i+1), 0.5).Minus(*m.corner(d, line, i)).Len()
			}
		}
	}
	return sum / (2 * 10 * 8) / m.Pitch()
}

func (m *Mesh) smoothness() float64 { return 1 - 3*m.roughness() }

func (m *Mesh) near(other *Mesh) bool {
	within := m.Pitch() / 2
	return m[1][1].Minus(other[1][1]).Len() < within && m[8][8].Minus(other[8][8]).Len() < within
}

// Candidate is a place that may hold a sudoku.
type Candidate struct {
	Mesh Mesh
	// Others are less likely meshes for the same grid, such as one that is not bent to follow the lines.
	Others []Mesh
	// Fit says how well lines bear the mesh out. It is about 1 for a clear grid.
	Fit float64
	// Continues is set if the lines run on past the mesh, as those of a larger grid do.
	Continues bool
	// Irregular is set if bold lines outline other shapes than boxes.
	Irregular bool
	// Coarse is set if shrinking left the cells too few pixels for an exact mesh.
	Coarse bool
}

const (
	minFit     = 0.15
	maxPatches = 5 // for each way of looking at the picture
)

// Search is the number of pixels to which a picture is shrunk to look for grids.
type Search int

const (
	// Quick finds nearly all grids.
	Quick Search = 1_050_000
	// Wide finds those whose lines are broad and soft, as in a large photo that is out of focus.
	Wide Search = 260_000
	// Close finds those that are small in a large picture.
	Close Search = 3_200_000
)

// factor returns by how much each side of a picture is shrunk.
func (s Search) factor(bounds image.Rectangle) int {
	return max(1, int(math.Ceil(math.Sqrt(float64(bounds.Dx()*bounds.Dy())/float64(s)))))
}

// Find returns the candidates, best first, and whether it saw a grid that is not 9x9.
func Find(src image.Image, search Search) (found []Candidate, otherSize bool) {
	bounds := src.Bounds()
	factor := search.factor(bounds)
	if min(bounds.Dx(), bounds.Dy()) < 9*minHole*factor {
		return nil, false
	}
	var upright []Candidate
	for _, lines := range reliefs(raster.Shrink(src, bounds, factor)) {
		upright = append(upright, lines.upright()...)
		for _, depth := range []uint8{2, 7} {
			patches := link(lines.holes(depth))
			for _, s := range patches[:min(len(patches), maxPatches)] {
				found = append(found, lines.candidates(s)...)
				otherSize = otherSize || s.otherSize()
			}
		}
	}
	found = distinct(withUpright(distinct(found), upright))
	origin := point{X: float64(bounds.Min.X), Y: float64(bounds.Min.Y)}
	enlarge := func(p point) point { return p.Times(float64(factor)).Plus(origin) }
	for i := range found {
		c := &found[i]
		c.Coarse = factor > 1 && c.Mesh.Pitch() < 2.2*minHole
		c.Mesh = c.Mesh.Map(enlarge)
		for j := range c.Others {
			c.Others[j] = c.Others[j].Map(enlarge)
		}
	}
	return found, otherSize
}

// withUpright adds upright grids. One in a place already found may have followed the glow beside
// the lines, so it comes first only if it agrees in the middle, where a mesh from holes is surest.
func withUpright(found, upright []Candidate) []Candidate {
	for _, u := range upright {
		i := slices.IndexFunc(found, func(c Candidate) bool { return c.Mesh.near(&u.Mesh) })
		if i < 0 {
			found = append(found, u)
			continue
		}
		c := &found[i]
		lined := c.Fit / c.Mesh.smoothness() // or a straight mesh would beat one that follows curved paper
		if u.Fit > lined+0.02 && u.Mesh.Centre().Minus(c.Mesh.Centre()).Len() < 0.04*c.Mesh.Pitch() {
			c.Mesh, u.Mesh, c.Fit = u.Mesh, c.Mesh, u.Fit
		}
		c.Others = append(c.Others, u.Mesh)
	}
	return found
}

// distinct ranks candidates and keeps the best for each place. Size counts a little, so that
// today's puzzle beats the small print of yesterday's solution.
func distinct(all []Candidate) []Candidate {
	rank := func(c *Candidate) float64 { return c.Fit * math.Pow(c.Mesh.Pitch(), 0.3) }
	slices.SortStableFunc(all, func(a, b Candidate) int { return cmp.Compare(rank(&b), rank(&a)) })
	var kept []Candidate
	for _, c := range all {
		if c.Fit >= minFit && !slices.ContainsFunc(kept, func(k Candidate) bool { return k.Mesh.near(&c.Mesh) }) {
			kept = append(kept, c)
		}
	}
	return kept
}
