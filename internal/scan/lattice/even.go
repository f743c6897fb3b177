package lattice

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/raster"
)

// Around returns the upright, even mesh whose cells have some points in their middle, as a screen
// has its digits. It fails if the points lie otherwise. The mesh m need only tell their cells.
func (m *Mesh) Around(centres []raster.Point) (Mesh, bool) {
	const fewest = 12
	if len(centres) < fewest {
		return Mesh{}, false
	}
	var xs, ys []stop
	for _, p := range centres {
		cell := m.cellAt(p)
		xs, ys = append(xs, stop{cell.X, p.X}), append(ys, stop{cell.Y, p.Y})
	}
	across, evenAcross := scaleOf(xs)
	down, evenDown := scaleOf(ys)
	var even Mesh
	for r := range even {
		for c := range even[r] {
			even[r][c] = point{X: across.line(c), Y: down.line(r)}
		}
	}
	return even, evenAcross && evenDown
}

// Distance returns how far apart the corners of two meshes are at most, in cells.
func (m *Mesh) Distance(other *Mesh) float64 {
	var most float64
	for r := range m {
		for c, p := range m[r] {
			most = max(most, p.Minus(other[r][c]).Len())
		}
	}
	return most / m.Pitch()
}

func (m *Mesh) cellAt(p point) (nearest image.Point) {
	least := math.Inf(1)
	for i := range 81 {
		if distance := m.Within(i/9, i%9, point{X: 0.5, Y: 0.5}).Minus(p).Len(); distance < least {
			nearest, least = image.Pt(i%9, i/9), distance
		}
	}
	return nearest
}

// stop is where the middle of one of the nine rows, or columns, was seen.
type stop struct {
	index int
	at    float64
}

// scale places the nine rows, or columns. Boxes have a pitch of their own, since gaps may part them.
type scale struct{ first, cell, box float64 }

func (s scale) middle(index int) float64 {
	return s.first + s.box*float64(index/3) + s.cell*float64(index%3)
}

func (s scale) line(index int) float64 {
	switch index {
	case 0:
		return s.middle(0) - s.cell/2
	case 9:
		return s.middle(8) + s.cell/2
	}
	return (s.middle(index-1) + s.middle(index)) / 2
}

// scaleOf goes by medians, so that a few strays do no harm. It fails if there are many.
func scaleOf(stops []stop) (s scale, even bool) {
	s.cell = medianOfPairs(stops, func(a, b stop) (float64, bool) {
		return (b.at - a.at) / float64(b.index-a.index), a.index < b.index && a.index/3 == b.index/3
	})
	s.box = medianOfPairs(stops, func(a, b stop) (float64, bool) {
		return (b.at - a.at - s.cell*float64(b.index%3-a.index%3)) / float64(b.index/3-a.index/3), a.index/3 < b.index/3
	})
	var offsets []float64
	for _, one := range stops {
		offsets = append(offsets, one.at-s.middle(one.index))
	}
	s.first = median(offsets)
	strays := slices.DeleteFunc(offsets, func(offset float64) bool { return math.Abs(offset-s.first) < 0.045*s.cell })
	return s, 6*len(strays) <= len(stops) && s.box > 2.9*s.cell && s.box < 3.4*s.cell
}

func medianOfPairs(stops []stop, measure func(a, b stop) (value float64, counts bool)) float64 {
	var values []float64
	for _, a := range stops {
		for _, b := range stops {
			if value, counts := measure(a, b); counts {
				values = append(values, value)
			}
		}
	}
	return median(values)
}

// median sorts the values. That of none is zero.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
