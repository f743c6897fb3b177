package render

import (
	"context"
	"image/color"
	"math"
	"slices"

	"example.com/sudokubot/solver/scene"
)

// figure is an area in one colour, in pixels from the grid's corner.
type figure struct {
	ink      color.RGBA
	contours [][]point
	// halo is set for text that needs a rim of paper, to stand out from what lies under it.
	halo bool
}

// placed turns a figure clockwise by some degrees, and then moves it.
func (f figure) placed(degrees float64, by point) figure {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	for _, contour := range f.contours {
		for i, p := range contour {
			contour[i] = point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}.plus(by)
		}
	}
	return f
}

// drawings paints one layer.
func (c *canvas) drawings(ctx context.Context, drawings []scene.Drawing, over bool) error {
	for _, d := range drawings {
		if d.Over != over {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		all := figures(d)
		if d.Cage != nil {
			all = append(all, cageFigures(d.Cage, c.size.Columns)...)
		}
		for _, f := range all {
			c.figure(f.placed(0, c.at(scene.Point{})))
		}
	}
	if len(drawings) == 0 {
		return nil
	}
	return ctx.Err()
}

// figures returns the visible parts of those drawings that can leave the grid.
func figures(d scene.Drawing) (all []figure) {
	if d.Line != nil {
		all = append(all, lineFigures(d.Line)...)
	}
	if d.Shape != nil {
		all = append(all, shapeFigures(d.Shape)...)
	}
	if d.Text != nil {
		all = append(all, labelFigure(d.Text.Label).placed(d.Text.Angle, inPixels(d.Text.Centre)))
	}
	return slices.DeleteFunc(all, func(f figure) bool { return f.ink.A == 0 })
}

func lineFigures(l *scene.Line) []figure {
	var path []point
	for _, p := range l.Points {
		path = append(path, inPixels(p))
	}
	path = slices.Compact(path)
	width := l.Width * cellSize
	var contours [][]point
	for _, stroke := range dashed(path, l.Dashes, l.DashOffset) {
		contours = append(contours, widened(stroke, width)...)
	}
	if last := len(path) - 1; l.Head > 0 && last > 0 {
		tip := path[last]
		back := path[last-1].minus(tip).scaled(l.Head * cellSize)
		head := []point{tip.plus(back.rotated(math.Pi / 4)), tip, tip.plus(back.rotated(-math.Pi / 4))}
		contours = append(contours, widened(head, width)...)
	}
	return []figure{{ink: inkOf(l.Fill), contours: [][]point{path}}, {ink: inkOf(l.Colour), contours: contours}}
}

// dashed cuts a path into its strokes. The pattern and its offset are in cells.
func dashed(path []point, pattern []float64, offset float64) (strokes [][]point) {
	period := 0.0
	for _, length := range pattern {
		period += length * cellSize
	}
	if len(path) < 2 || !(period >= 1) {
		return [][]point{path}
	}
	// next is how far along the side the stroke or gap ends, whose number is part.
	part, next := 0, pattern[0]*cellSize-math.Mod(math.Mod(offset*cellSize, period)+period, period)
	for i, to := range path[1:] {
		from, side := path[i], to.minus(path[i])
		for {
			end := path[i].plus(side.scaled(within(next, 0, side.length())))
			if part%2 == 0 && next >= 0 {
				strokes = append(strokes, slices.Compact([]point{from, end}))
			}
			if next >= side.length() {
				break
			}
			from, part = end, part+1
			next += pattern[part%len(pattern)] * cellSize
		}
		next -= side.length()
	}
	return strokes
}

// widened covers a path with circles at its points and bars between them.
func widened(path []point, width float64) (contours [][]point) {
	if width <= 0 {
		return nil
	}
	for i, p := range path {
		contours = append(contours, circle(p, width/2))
		if i > 0 {
			contours = append(contours, bar(path[i-1], p, width))
		}
	}
	return contours
}

// bar runs clockwise, as a circle does, so that the two do not cancel out.
func bar(from, to point, width float64) []point {
	side := to.minus(from).turned().scaled(width / 2)
	return []point{from.minus(side), to.minus(side), to.plus(side), from.plus(side)}
}

func shapeFigures(s *scene.Shape) []figure {
	// outline is the shape's edge, moved outwards.
	outline := func(by float64) []point {
		half := point{max(s.Width/2+by, 0), max(s.Height/2+by, 0)}
		radius := 0.0
		if s.Radius > 0 {
			radius = within(s.Radius+by, 0, min(half.x, half.y))
		}
		return roundedRectangle(half.times(cellSize), radius*cellSize)
	}
	all := []figure{{ink: inkOf(s.Fill), contours: [][]point{outline(0)}}}
	if s.BorderWidth > 0 {
		hole := outline(-s.BorderWidth / 2)
		slices.Reverse(hole)
		all = append(all, figure{ink: inkOf(s.Border), contours: [][]point{outline(s.BorderWidth / 2), hole}})
	}
	all = append(all, labelFigure(s.Label))
	for i, f := range all {
		all[i] = f.placed(s.Angle, inPixels(s.Centre))
	}
	return all
}

func roundedRectangle(half point, radius float64) (contour []point) {
	const pieces = 12
	for quarter, sign := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		centre := point{sign.x * (half.x - radius), sign.y * (half.y - radius)}
		for i := range pieces + 1 {
			angle := (float64(quarter) + float64(i)/pieces) * math.Pi / 2
			contour = append(contour, centre.plus(point{radius, 0}.rotated(angle)))
		}
	}
	return contour
}
