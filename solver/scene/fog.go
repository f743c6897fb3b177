package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Uncovered returns what shows of some drawings while fog covers some cells. They are cut at its edge,
// so the result can go to a player. It holds no Fog itself. All that is outside the grid shows.
func Uncovered(drawings []Drawing, size Size, covered []Cell) (shown []Drawing) {
	f := fog{Size: size, covered: map[Cell]bool{}}
	for _, c := range covered {
		f.covered[c] = true
	}
	for _, d := range drawings {
		switch {
		case d.InSight:
			shown = append(shown, d)
		case d.Line != nil:
			shown = append(shown, f.line(d)...)
		case d.Shape != nil:
			shown = append(shown, f.shape(d)...)
		case d.Cage != nil:
			shown = append(shown, f.cage(d)...)
		case d.Text != nil:
			d.Text = new(*d.Text)
			if d.Text.Label = f.label(d.Text.Label, d.Text.Centre, d.Text.Angle); d.Text.Label.Text != "" {
				shown = append(shown, d)
			}
		}
	}
	return shown
}

type fog struct {
	Size
	covered map[Cell]bool
}

// box is a rectangle that is not turned.
type box struct{ min, max Point }

func boxAround(points ...Point) box {
	b := box{points[0], points[0]}
	for _, p := range points {
		b = box{Point{min(b.min.X, p.X), min(b.min.Y, p.Y)}, Point{max(b.max.X, p.X), max(b.max.Y, p.Y)}}
	}
	return b
}

func (b box) grown(by float64) box {
	return box{Point{b.min.X - by, b.min.Y - by}, Point{b.max.X + by, b.max.Y + by}}
}

// sliver is how far a drawing must reach into a cell to show there. Setters place them roughly.
const sliver = 0.04

// clearIn returns the cells without fog that a box touches, and whether it touches no others. A ring
// of large cells stands for all that is outside the grid.
func (f fog) clearIn(b box) (lit []box, whole bool) {
	index := func(x float64, count int) int { return int(math.Floor(max(-1, min(x, float64(count))))) }
	edge := func(i, count int) float64 {
		const far = 1e9
		switch {
		case i < 0:
			return -far
		case i > count:
			return far
		}
		return float64(i)
	}
	whole = true
	for row := index(b.min.Y, f.Rows); row <= index(b.max.Y, f.Rows); row++ {
		for column := index(b.min.X, f.Columns); column <= index(b.max.X, f.Columns); column++ {
			if c, inside := f.cellAt(row, column); inside && f.covered[c] {
				whole = false
				continue
			}
			from := Point{edge(column, f.Columns), edge(row, f.Rows)}
			lit = append(lit, box{from, Point{edge(column+1, f.Columns), edge(row+1, f.Rows)}})
		}
	}
	return lit, whole
}

func (f fog) cellAt(row, column int) (c Cell, inside bool) {
	return Cell(row*f.Columns + column), row >= 0 && row < f.Rows && column >= 0 && column < f.Columns
}

func (f fog) line(d Drawing) (shown []Drawing) {
	l := *d.Line
	if len(l.Points) == 0 {
		return nil
	}
	reach := max(l.Width/2-sliver, 1e-6)
	lit, whole := f.clearIn(boxAround(l.Points...).grown(reach))
	if whole {
		return []Drawing{d}
	}
	add := func(part Line) {
		d.Line = &part
		shown = append(shown, d)
	}
	for _, cell := range lit {
		if area := cutArea(l.Points, cell); l.Fill != 0 && len(area) > 2 {
			add(Line{Points: area, Fill: l.Fill})
		}
	}
	for _, points := range f.runs(l.Points, reach) {
		part := Line{Points: points, Colour: l.Colour, Width: l.Width, Dashes: l.Dashes}
		if points[len(points)-1] == l.Points[len(l.Points)-1] {
			part.Head = l.Head
		}
		if part.Colour != 0 {
			add(part)
		}
	}
	return shown
}

// runs returns the parts of a path that are within reach of a cell without fog.
func (f fog) runs(path []Point, reach float64) (runs [][]Point) {
	for i := range max(1, len(path)-1) {
		from, to := path[i], path[min(i+1, len(path)-1)]
		lit, _ := f.clearIn(boxAround(from, to).grown(reach))
		var spans [][2]float64
		for _, cell := range lit {
			if span, crosses := spanIn(from, to, cell.grown(reach)); crosses {
				spans = append(spans, span)
			}
		}
		slices.SortFunc(spans, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
		for j := 0; j < len(spans); j++ {
			start, end := spans[j][0], spans[j][1]
			for ; j+1 < len(spans) && spans[j+1][0] <= end; j++ {
				end = max(end, spans[j+1][1])
			}
			if last := len(runs) - 1; start == 0 && last >= 0 && runs[last][len(runs[last])-1] == from {
				runs[last] = append(runs[last], between(from, to, end))
			} else {
				runs = append(runs, []Point{between(from, to, start), between(from, to, end)})
			}
		}
	}
	return runs
}

// spanIn returns the shares of the way between two points at which it enters and leaves a box.
func spanIn(from, to Point, b box) (span [2]float64, crosses bool) {
	span = [2]float64{0, 1}
	narrow := func(start, end, low, high float64) {
		if start != end {
			first, second := (low-start)/(end-start), (high-start)/(end-start)
			span = [2]float64{max(span[0], min(first, second)), min(span[1], max(first, second))}
		} else if start < low || start > high {
			span[1] = -1
		}
	}
	narrow(from.X, to.X, b.min.X, b.max.X)
	narrow(from.Y, to.Y, b.min.Y, b.max.Y)
	return span, span[0] < span[1]
}

func between(from, to Point, share float64) Point {
	if share == 1 {
		return to
	}
	return Point{from.X + (to.X-from.X)*share, from.Y + (to.Y-from.Y)*share}
}

// cutArea returns the part of a polygon that is in a box.
func cutArea(polygon []Point, b box) []Point {
	for _, depth := range []func(Point) float64{
		func(p Point) float64 { return p.X - b.min.X }, func(p Point) float64 { return b.max.X - p.X },
		func(p Point) float64 { return p.Y - b.min.Y }, func(p Point) float64 { return b.max.Y - p.Y },
	} {
		var kept []Point
		for i, from := range polygon {
			to := polygon[(i+1)%len(polygon)]
			if depth(from) > 0 {
				kept = append(kept, from)
			}
			if (depth(from) > 0) != (depth(to) > 0) {
				kept = append(kept, between(from, to, depth(from)/(depth(from)-depth(to))))
			}
		}
		polygon = kept
	}
	return polygon
}

// shape keeps a small one whole if any of it shows, as that tells what the rest is like.
func (f fog) shape(d Drawing) []Drawing {
	s := *d.Shape
	s.Label = f.label(s.Label, s.Centre, s.Angle)
	outline := s.outline()
	lit, whole := f.clearIn(boxAround(outline...).grown(-sliver))
	if d.Shape = &s; whole || (len(lit) > 0 && max(s.Width, s.Height) <= 1) {
		return []Drawing{d}
	}
	var shown []Drawing
	if d.Shape = nil; len(lit) > 0 {
		d.Line = &Line{Points: outline, Fill: s.Fill, Colour: s.Border, Width: s.BorderWidth}
		shown = f.line(d)
	}
	if s.Label.Text != "" {
		d.Line, d.Text = nil, &Text{Centre: s.Centre, Angle: s.Angle, Label: s.Label}
		shown = append(shown, d)
	}
	return shown
}

// outline returns a closed path along the shape's edge.
func (s Shape) outline() (points []Point) {
	const stepsACorner = 6
	radius := min(s.Radius, s.Width/2, s.Height/2)
	for corner, side := range []Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for step := range stepsACorner + 1 {
			sin, cos := math.Sincos((float64(corner) + float64(step)/stepsACorner) * math.Pi / 2)
			offset := Point{side.X*(s.Width/2-radius) + radius*cos, side.Y*(s.Height/2-radius) + radius*sin}
			points = append(points, turned(s.Centre, offset, s.Angle))
		}
	}
	return append(slices.Compact(points), points[0])
}

func turned(centre, offset Point, degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{centre.X + offset.X*cos - offset.Y*sin, centre.Y + offset.X*sin + offset.Y*cos}
}

// label puts a space as wide as a digit for each character of which nothing shows.
func (f fog) label(l Label, centre Point, angle float64) Label {
	const digitSpace, width, height = '\u2007', 0.6, 1.0
	lines := strings.Split(l.Text, "\n")
	for row, line := range lines {
		signs := []rune(line)
		for i := range signs {
			offset := Point{
				X: (float64(i) - float64(len(signs)-1)/2) * width * l.Size,
				Y: (float64(row) - float64(len(lines)-1)/2) * height * l.Size,
			}
			core := boxAround(turned(centre, offset, angle)).grown(min(l.Size*width/4, 0.25))
			if lit, _ := f.clearIn(core); len(lit) == 0 {
				signs[i] = digitSpace
			}
		}
		lines[row] = string(signs)
	}
	if l.Text = strings.Join(lines, "\n"); strings.TrimSpace(l.Text) == "" {
		return Label{}
	}
	return l
}

// cage returns each part that shows by itself, so that nothing tells which belong together.
func (f fog) cage(d Drawing) (shown []Drawing) {
	cage, done := *d.Cage, map[Cell]bool{}
	if !slices.ContainsFunc(cage.Cells, func(c Cell) bool { return f.covered[c] }) {
		return []Drawing{d}
	}
	for _, start := range cage.Cells {
		if f.covered[start] || done[start] {
			continue
		}
		part := Cage{Colour: cage.Colour, Cells: f.partAt(start, cage.Cells)}
		for _, c := range part.Cells {
			done[c] = true
		}
		if first := slices.Min(cage.Cells); part.Cells[0] == first && !f.covered[first] {
			part.Label, part.LabelColour = cage.Label, cage.LabelColour
		}
		d.Cage = &part
		shown = append(shown, d)
	}
	return shown
}

// partAt returns the cells of a cage that are joined to one without fog between them, and the
// covered cells towards which their outline is seen to be open.
func (f fog) partAt(start Cell, cage []Cell) []Cell {
	part := []Cell{start}
	for i := 0; i < len(part); i++ {
		row, column := int(part[i])/f.Columns, int(part[i])%f.Columns
		caged := func(down, right int) bool {
			c, inside := f.cellAt(row+down, column+right)
			return inside && slices.Contains(cage, c)
		}
		for _, down := range []int{-1, 0, 1} {
			for _, right := range []int{-1, 0, 1} {
				c, _ := f.cellAt(row+down, column+right)
				seen := !f.covered[part[i]] && caged(down, 0) && caged(0, right) && caged(down, right)
				if seen && !slices.Contains(part, c) {
					part = append(part, c)
				}
			}
		}
	}
	slices.Sort(part)
	return part
}
