package render

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"

	"example.com/sudokubot/solver/scene"
)

// A phone shows a 9x9 about 360 pixels wide, which leaves a candidate 12 pixels high.
const (
	cellSize  = 87
	margin    = 36 // holds the coordinates
	farMargin = 9
)

// The measures of a 9x9 without drawings, in pixels, for those who read it back.
const (
	CellSize    = cellSize
	Margin      = margin
	ClassicSide = margin + 9*cellSize + farMargin
	MarkSpacing = 27
)

// markSize is how large the marks in a cell are.
type markSize struct {
	spacing, radius float64
	plain, bold     typeface
}

var (
	largeMarks = markSize{MarkSpacing, 14.5, newTypeface(gomedium.TTF, 27), newTypeface(gobold.TTF, 27)}
	smallMarks = markSize{20, 11, newTypeface(gomedium.TTF, 20), newTypeface(gobold.TTF, 20)}
)

// layout says where a scene's cells and marks are, in pixels.
type layout struct {
	size   scene.Size
	bounds image.Rectangle
	// origin is the grid's top left corner.
	origin image.Point
	marks  markSize
	// keypad is the columns and rows of marks in a cell, and drop moves them down.
	keypad image.Point
	drop   float64
	// labelled are the cells that have a cage's sum in their corner.
	labelled []scene.Cell
}

func layoutOf(s *scene.Scene) layout {
	used := extent(s)
	l := layout{
		size:   s.Size,
		bounds: image.Rectangle{Max: used.Size().Add(image.Pt(margin+farMargin, margin+farMargin))},
		origin: image.Pt(margin, margin).Sub(used.Min),
		marks:  largeMarks,
	}
	l.keypad.X = int(math.Ceil(math.Sqrt(float64(s.Size.Highest))))
	l.keypad.Y = (int(s.Size.Highest) + l.keypad.X - 1) / l.keypad.X
	if l.keypad.X > 3 || slices.ContainsFunc(s.Drawings, takesCorners) {
		l.marks = smallMarks
	}
	if l.keypad.X <= 3 && slices.ContainsFunc(s.Drawings, func(d scene.Drawing) bool { return d.Cage != nil }) {
		l.marks, l.drop = smallMarks, 5 // clear of the outline
	}
	for _, d := range s.Drawings {
		if d.Cage != nil && d.Cage.Label != "" && len(d.Cage.Cells) > 0 {
			l.labelled = append(l.labelled, slices.Min(d.Cage.Cells))
		}
	}
	return l
}

// takesCorners reports whether a drawing is a circle that reaches far into four cells, as a quadruple's does.
func takesCorners(d scene.Drawing) bool {
	s := d.Shape
	return s != nil && s.Radius > 0 && s.Width > 0.5 && s.Width < 1 &&
		s.Centre == scene.Point{X: math.Round(s.Centre.X), Y: math.Round(s.Centre.Y)}
}

// extent is the area of the grid and its drawings, measured from the grid's corner.
func extent(s *scene.Scene) image.Rectangle {
	area := image.Rect(0, 0, s.Size.Columns*cellSize, s.Size.Rows*cellSize)
	limit := area.Inset(-scene.Margin * cellSize)
	for _, d := range s.Drawings {
		for _, f := range figures(d) {
			for _, p := range slices.Concat(f.contours...) {
				x := within(p.x, float64(limit.Min.X), float64(limit.Max.X))
				y := within(p.y, float64(limit.Min.Y), float64(limit.Max.Y))
				pixel := point{x, y}.pixel()
				area = area.Union(image.Rectangle{pixel, pixel.Add(image.Pt(1, 1))})
			}
		}
	}
	const gap = 12 // between outside clues and the coordinates
	if area.Min.X < -gap {
		area.Min.X -= gap
	}
	if area.Min.Y < -gap {
		area.Min.Y -= gap / 2
	}
	return area
}

func inPixels(p scene.Point) point { return point{p.X, p.Y}.times(cellSize) }

func (l *layout) at(p scene.Point) point {
	return inPixels(p).plus(point{float64(l.origin.X), float64(l.origin.Y)})
}

func (l *layout) centre() point {
	return l.at(scene.Point{X: float64(l.size.Columns) / 2, Y: float64(l.size.Rows) / 2})
}

func (l *layout) corner(row, column int) image.Point {
	return l.origin.Add(image.Pt(column, row).Mul(cellSize))
}

func (l *layout) cellArea(c scene.Cell) image.Rectangle {
	row, column := int(c)/l.size.Columns, int(c)%l.size.Columns
	return image.Rectangle{l.corner(row, column), l.corner(row+1, column+1)}
}

func (l *layout) cellCentre(c scene.Cell) point {
	corner := l.cellArea(c).Min
	return point{float64(corner.X) + cellSize/2.0, float64(corner.Y) + cellSize/2.0}
}

// markCentre puts the marks of a cell where they are on a phone's keypad.
func (l *layout) markCentre(c scene.Candidate) point {
	key := point{float64(int(c.Digit-1) % l.keypad.X), float64(int(c.Digit-1) / l.keypad.X)}
	middle := point{float64(l.keypad.X - 1), float64(l.keypad.Y - 1)}.times(0.5)
	offset := key.minus(middle).times(l.marks.spacing).plus(point{0, l.drop})
	if l.keypad.Y <= 3 && slices.Contains(l.labelled, c.Cell) {
		offset.y = (key.y-middle.y)*(smallMarks.spacing-2) + 9.5 // closer together, below the sum
	}
	return l.cellCentre(c.Cell).plus(offset)
}
