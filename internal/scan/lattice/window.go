package lattice

import (
	"cmp"
	"image"
	"slices"
)

// ruling is a patch divided into cells, with the lines that were found on it.
type ruling struct {
	lines  *relief
	patch  *patch
	cells  int // across each hole
	traced map[side]trace
}

// side is the line from a corner to the next on the right (direction 0) or below (direction 1).
type side struct {
	from      image.Point
	direction int
}

var steps = [2]image.Point{{X: 1}, {Y: 1}}

// candidates returns the best windows on a patch, taking its holes for cells and for boxes.
func (r *relief) candidates(s *patch) []Candidate {
	var found []Candidate
	if len(s.members) >= 4 {
		found = (&ruling{r, s, 1, map[side]trace{}}).candidates()
	}
	if s.mayBeBoxes() {
		found = append(found, (&ruling{r, s, 3, map[side]trace{}}).candidates()...)
	}
	return found
}

func (g *ruling) candidates() []Candidate {
	type window struct {
		origin image.Point
		fit    float64
	}
	var windows []window
	first, last := g.patch.extent.Min.Mul(g.cells), g.patch.extent.Max.Mul(g.cells).Sub(image.Pt(9, 9))
	for y := min(first.Y, last.Y); y <= max(first.Y, last.Y); y += g.cells {
		for x := min(first.X, last.X); x <= max(first.X, last.X); x += g.cells {
			if origin := image.Pt(x, y); g.inPicture(origin) {
				windows = append(windows, window{origin, max(g.traces(origin).fit(), g.filled(origin))})
			}
		}
	}
	slices.SortStableFunc(windows, func(a, b window) int { return cmp.Compare(b.fit, a.fit) })
	var found []Candidate
	for _, w := range windows[:min(len(windows), 2)] {
		if w.fit >= minFit {
			found = append(found, g.candidate(w.origin))
		}
	}
	return found
}

func (g *ruling) candidate(origin image.Point) Candidate {
	var mesh Mesh
	for r := range mesh {
		for c := range mesh[r] {
			mesh[r][c] = g.corner(origin.Add(image.Pt(c, r)))
		}
	}
	exact := g.patch.exact()
	if !exact && len(g.patch.members) < 81/2 { // so few holes foretell the far corners poorly
		for _, reach := range []float64{0.3, 0.25, 0.15} {
			g.lines.align(&mesh, reach, g.cells)
		}
	}
	var others []Mesh
	if !exact {
		others = append(others, mesh)
		g.lines.bend(&mesh, 0.22)
		g.lines.bend(&mesh, 0.1)
	}
	all := g.lines.traceAll(&mesh, 0.1)
	return Candidate{
		Mesh: mesh, Others: others, Fit: max(all.fit(), g.filled(origin)) * mesh.smoothness(),
		Irregular: all.irregular(), Continues: g.continues(origin),
	}
}

// filled rates a window by its holes alone, for cells that are round and have no lines.
func (g *ruling) filled(origin image.Point) float64 {
	var rows, columns [9]int
	var count float64
	for _, m := range g.patch.members {
		if at := m.at.Sub(origin); g.cells == 1 && at.In(image.Rect(0, 0, 9, 9)) {
			rows[at.Y]++
			columns[at.X]++
			count++
		}
	}
	if min(slices.Min(rows[:]), slices.Min(columns[:])) == 0 {
		return 0
	}
	return 0.85 * count / 81
}

func (g *ruling) corner(at image.Point) point {
	n := float64(g.cells)
	return g.patch.view.apply(point{X: float64(at.X)/n - 0.5, Y: float64(at.Y)/n - 0.5})
}

// inPicture reports whether the corner cells of a window are at least mostly in the picture.
func (g *ruling) inPicture(origin image.Point) bool {
	middle := g.corner(origin.Add(image.Pt(4, 4)))
	for _, offset := range []image.Point{{0, 0}, {9, 0}, {0, 9}, {9, 9}} {
		p := g.corner(origin.Add(offset)).Toward(middle, 0.1)
		if !(p.X >= 0 && p.Y >= 0 && p.X <= float64(g.lines.w) && p.Y <= float64(g.lines.h)) {
			return false
		}
	}
	return true
}

// trace returns what shows of a window's line at a place along it.
func (g *ruling) trace(origin image.Point, direction, line, place int) trace {
	s := side{origin.Add(steps[direction].Mul(place)).Add(steps[1-direction].Mul(line)), direction}
	t, ok := g.traced[s]
	if !ok {
		t = g.lines.trace(g.corner(s.from), g.corner(s.from.Add(steps[direction])), 0.2)
		g.traced[s] = t
	}
	return t
}

func (g *ruling) traces(origin image.Point) *traces {
	var all traces
	for d := range all {
		for line := range all[d] {
			for i := range all[d][line] {
				all[d][line][i] = g.trace(origin, d, line, i)
			}
		}
	}
	return &all
}

// continues reports whether the lines of both directions run on past the window.
func (g *ruling) continues(origin image.Point) bool {
	runsOn := func(direction, place int) bool {
		var beyond, within float64
		for line := 1; line < 9; line++ {
			beyond += g.trace(origin, direction, line, place).presence()
			within += g.trace(origin, direction, line, 4).presence()
		}
		return beyond > 0.8*within
	}
	return (runsOn(0, -1) || runsOn(0, 9)) && (runsOn(1, -1) || runsOn(1, 9))
}
