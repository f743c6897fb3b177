package scan

import (
	"context"
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// knownLook is what any picture of a puzzle must show.
type knownLook struct {
	*variant.Puzzle
	edges map[variant.Cell]*tile.Edges
	// clear are the cells that are never under fog.
	clear  variant.Cells
	labels []label
}

// label is where a setter's text stands, in cells from the grid's corner.
type label struct {
	text         string
	centre, half raster.Point
}

func (l label) covers(p raster.Point) bool {
	return math.Abs(p.X-l.centre.X) < l.half.X && math.Abs(p.Y-l.centre.Y) < l.half.Y
}

func lookOf(ctx context.Context, p *variant.Puzzle) (*knownLook, error) {
	s := p.Start().Scene()
	s.Givens = nil
	s.Drawings = slices.DeleteFunc(slices.Clone(s.Drawings), func(d scene.Drawing) bool { return len(d.Fog) > 0 })
	picture, area, err := render.Painted(ctx, s)
	if err != nil {
		return nil, err
	}
	sheet := tile.NewSheet(picture, cornersOf(p.Size, func(at raster.Point) raster.Point {
		pitch := float64(area.Dx()) / float64(p.Columns)
		return at.Times(pitch).Plus(raster.Point{X: float64(area.Min.X), Y: float64(area.Min.Y)})
	}))
	look := &knownLook{Puzzle: p, edges: map[variant.Cell]*tile.Edges{}, clear: p.Cells().Minus(p.Covered())}
	for c := range p.Cells().All() {
		look.edges[c] = new(sheet.Cut(c.Row(), c.Column()).Edges())
	}
	for _, d := range s.Drawings {
		if strings.TrimSpace(d.Words()) != "" {
			look.labels = append(look.labels, labelOf(d, p.Columns))
		}
	}
	return look, nil
}

func labelOf(d scene.Drawing, columns int) label {
	const cageSize, letterWidth, slack = 0.2, 0.56, 0.03
	size, centre := cageSize, scene.Point{}
	switch {
	case d.Shape != nil:
		size, centre = d.Shape.Label.Size, d.Shape.Centre
	case d.Text != nil:
		size, centre = d.Text.Label.Size, d.Text.Centre
	}
	l := label{text: d.Words(), centre: raster.Point(centre), half: raster.Point{Y: slack}}
	for line := range strings.Lines(l.text) {
		l.half.X = max(l.half.X, slack+float64(utf8.RuneCountInString(line))*size*letterWidth/2)
		l.half.Y += size * 0.45
	}
	if d.Cage != nil && len(d.Cage.Cells) > 0 {
		first := int(slices.Min(d.Cage.Cells))
		l.centre = raster.Point{X: float64(first % columns), Y: float64(first / columns)}.Plus(l.half)
	}
	return l
}

// labelAt returns the setter's text at a place in a cell, if there is any.
func (k *knownLook) labelAt(c variant.Cell, within raster.Point) (text string) {
	for _, l := range k.labels {
		if l.covers(within.Plus(raster.Point{X: float64(c.Column()), Y: float64(c.Row())})) {
			text += l.text
		}
	}
	return text
}

// isPlainAcross reports whether nothing is drawn where a cell has its centre marks.
func (k *knownLook) isPlainAcross(c variant.Cell) bool {
	for row := tile.Blocks/2 - 1; row <= tile.Blocks/2; row++ {
		if slices.Max(k.edges[c][row*tile.Blocks+1:][:tile.Blocks-2]) > 0.2 {
			return false
		}
	}
	return true
}

// cornersOf returns the corners of a size's cells, by row and column.
func cornersOf(size variant.Size, at place) [][]raster.Point {
	corners := make([][]raster.Point, size.Rows+1)
	for row := range corners {
		for column := range size.Columns + 1 {
			corners[row] = append(corners[row], at(raster.Point{X: float64(column), Y: float64(row)}))
		}
	}
	return corners
}

// windowsIn returns the places that a puzzle may have in a square grid. That may have a frame for clues
// round the puzzle, or be only a part of one that is not square.
func windowsIn(found *lattice.Grid, size variant.Size) (windows []place) {
	const widestFrame = 2
	spare := image.Pt(found.Side-size.Columns, found.Side-size.Rows)
	if most := max(spare.X, spare.Y); most < 0 || most > widestFrame || min(spare.X, spare.Y) < -2*widestFrame {
		return nil
	}
	for y := min(spare.Y, 0); y <= max(spare.Y, 0); y++ {
		for x := min(spare.X, 0); x <= max(spare.X, 0); x++ {
			windows = append(windows, func(at raster.Point) raster.Point {
				return found.At(at.Plus(raster.Point{X: float64(x), Y: float64(y)}))
			})
		}
	}
	return windows
}
