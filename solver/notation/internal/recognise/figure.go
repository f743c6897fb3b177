package recognise

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// A mark is a shape, a text, or both.
type mark struct {
	scene.Shape
	text string
	used bool
}

// A stroke is a line or an arrow.
type stroke struct {
	scene.Line
	// cells are those that it runs through. There are none if it keeps to the grid's lines, or leaves the grid.
	cells []variant.Cell
	used  bool
}

// figures sorts what can be seen of the drawings.
func figures(size variant.Size, drawings []scene.Drawing) (marks []*mark, strokes []*stroke) {
	for _, d := range drawings {
		switch {
		case d.Text != nil && strings.TrimSpace(d.Text.Label.Text) != "":
			marks = append(marks, &mark{Shape: scene.Shape{Centre: d.Text.Centre, Angle: d.Text.Angle, Label: d.Text.Label}, text: strings.TrimSpace(d.Text.Label.Text)})
		case d.Shape != nil:
			m := &mark{Shape: *d.Shape, text: strings.TrimSpace(d.Shape.Label.Text)}
			if math.Abs(math.Remainder(m.Angle, 180)) == 90 {
				m.Width, m.Height = m.Height, m.Width
			}
			if m.text != "" || m.isDrawn() {
				marks = append(marks, m)
			}
		case d.Line != nil && (!isBlank(d.Line.Colour) || !isBlank(d.Line.Fill)):
			strokes = append(strokes, &stroke{Line: *d.Line, cells: trace(size, d.Line.Points)})
		}
	}
	return marks, strokes
}

// isDrawn reports whether the mark has a shape that shows.
func (m *mark) isDrawn() bool {
	return min(m.Width, m.Height) > 0.05 && (!isBlank(m.Fill) || !isBlank(m.Border))
}

func (m *mark) isRound() bool { return m.Radius >= 0.4*min(m.Width, m.Height) && m.isDrawn() }

func (m *mark) isDiamond() bool {
	return !m.isRound() && math.Abs(math.Remainder(m.Angle, 90)) > 30 && m.isDrawn()
}

// colour is that of the fill, or of the border round a blank one.
func (m *mark) colour() scene.Colour {
	if isBlank(m.Fill) {
		return m.Border
	}
	return m.Fill
}

func (m *mark) number() (int, bool) {
	n, err := strconv.ParseUint(m.text, 10, 12)
	return int(n), err == nil
}

func spotAt(p scene.Point) clue.Spot {
	return clue.Spot{Row: int(math.Floor(p.Y)), Column: int(math.Floor(p.X))}
}

// around returns the cell that a point is in the middle of, the two at whose edge it is, or the
// four at whose corner it is. Anywhere else, it returns none.
func around(size variant.Size, p scene.Point) (cells []variant.Cell) {
	const slack = 0.16
	beside := func(x float64) []int {
		switch off := math.Abs(x - math.Round(x)); {
		case off < slack:
			return []int{int(math.Round(x)) - 1, int(math.Round(x))}
		case off > 0.5-slack:
			return []int{int(math.Floor(x))}
		}
		return nil
	}
	for _, row := range beside(p.Y) {
		for _, column := range beside(p.X) {
			at := clue.Spot{Row: row, Column: column}
			if !at.In(size) {
				return nil
			}
			cells = append(cells, at.Cell())
		}
	}
	return cells
}

// covered returns the cells whose centres lie within a mark, in reading order.
func (m *mark) covered(size variant.Size) (cells []variant.Cell) {
	angle := m.Angle
	if math.Remainder(angle, 90) == 0 {
		angle = 0
	}
	sin, cos := math.Sincos(angle * math.Pi / 180)
	for c := range size.Cells().All() {
		x, y := float64(c.Column())+0.5-m.Centre.X, float64(c.Row())+0.5-m.Centre.Y
		if math.Abs(x*cos+y*sin) < m.Width/2 && math.Abs(y*cos-x*sin) < m.Height/2 {
			cells = append(cells, c)
		}
	}
	return cells
}

// trace returns the cells near whose centres a path runs, and those in which it begins and ends.
func trace(size variant.Size, points []scene.Point) (cells []variant.Cell) {
	const reach, pace, nudge, longest = 0.36, 0.1, 0.06, 120
	points = slices.Compact(slices.Clone(points))
	last := len(points) - 1
	onGridLine := func(p scene.Point) bool {
		return min(math.Abs(p.X-math.Round(p.X)), math.Abs(p.Y-math.Round(p.Y))) < 0.03
	}
	if last < 1 || !slices.ContainsFunc(points, func(p scene.Point) bool { return !onGridLine(p) }) {
		return nil
	}
	spots := []clue.Spot{spotAt(clue.Towards(points[0], points[1], -nudge))}
	total := 0.0
	for i, to := range points[1:] {
		length := clue.Distance(points[i], to)
		total += length
		if total > longest {
			return nil
		}
		for gone := 0.0; gone < length; gone += pace {
			p := clue.Towards(points[i], to, gone)
			if at := spotAt(p); clue.Distance(p, at.Centre()) < reach && at != spots[len(spots)-1] {
				spots = append(spots, at)
			}
		}
	}
	end := points[last]
	if onGridLine(end) {
		end = clue.Towards(end, points[last-1], -nudge)
	}
	for _, at := range slices.Compact(append(spots, spotAt(end))) {
		if !at.In(size) {
			return nil
		}
		cells = append(cells, at.Cell())
	}
	return cells
}

// slope returns the step of a straight, diagonal stroke.
func (s *stroke) slope() (step clue.Spot, ok bool) {
	from, to := s.Points[0], s.Points[len(s.Points)-1]
	x, y := to.X-from.X, to.Y-from.Y
	strays := func(p scene.Point) bool { return math.Abs((p.X-from.X)*y-(p.Y-from.Y)*x) > 0.1*math.Hypot(x, y) }
	ok = x != 0 && math.Abs(y/x) > 0.7 && math.Abs(y/x) < 1.4 && !slices.ContainsFunc(s.Points, strays)
	return clue.Spot{Row: cmp.Compare(y, 0), Column: cmp.Compare(x, 0)}, ok
}

// diagonalThrough returns all cells of the diagonal that a point is on, in the order of a step.
func diagonalThrough(size variant.Size, p scene.Point, step clue.Spot) (cells []variant.Cell) {
	for c := range size.Cells().All() {
		centre := clue.SpotOf(c).Centre()
		if math.Abs((centre.X-p.X)*float64(step.Row)-(centre.Y-p.Y)*float64(step.Column)) < 0.5 {
			cells = append(cells, c)
		}
	}
	if step.Row < 0 {
		slices.Reverse(cells)
	}
	return cells
}

func reversed(cells []variant.Cell) []variant.Cell {
	cells = slices.Clone(cells)
	slices.Reverse(cells)
	return cells
}

func lastOf[T any](list []T) T { return list[len(list)-1] }
