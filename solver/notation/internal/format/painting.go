package format

import (
	"math"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Painting is counted in cells that are filled with a colour. These are the costs of its other parts.
const (
	edgeCost   = 0.03 // of an outline as long as a cell
	cornerCost = 0.06 // of a line's round corner
	dashesCost = 0.15 // of a cell of a cage
	letterCost = 0.7
)

const (
	// margin is how many cells a picture shows beyond the grid, on both sides together.
	margin        = 2 * scene.Margin
	cageLabelSize = 0.3
	// letterEdge is about the outline of the most winding letter, in font sizes.
	letterEdge = 8
	// haloPasses counts the passes for a label and the rim around it.
	haloPasses = 3
)

// painting estimates the work of putting a drawing in a picture. Each of its colours takes a pass
// over the upright rectangle around it, however little of that is inked, and one along its outline.
func painting(d scene.Drawing, size variant.Size) float64 {
	c := canvas{float64(size.Columns + margin), float64(size.Rows + margin)}
	switch {
	case d.Line != nil:
		return c.line(d.Line)
	case d.Cage != nil:
		return c.cage(d.Cage, size.Columns)
	case d.Shape != nil:
		return c.shape(d.Shape)
	case d.Text != nil:
		return c.label(d.Text.Label, d.Text.Angle)
	}
	return 0
}

// canvas is the largest picture of a grid, in cells.
type canvas struct{ width, height float64 }

// area is that of the upright rectangle around one that is turned by some degrees.
func (c canvas) area(width, height, degrees float64) float64 {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.IsNaN(sin) {
		return c.width * c.height
	}
	across, down := math.Abs(width*cos)+math.Abs(height*sin), math.Abs(width*sin)+math.Abs(height*cos)
	return min(across, c.width) * min(down, c.height)
}

func (c canvas) line(l *scene.Line) float64 {
	width, length := max(l.Width, 0), 0.0
	for i := 1; i < len(l.Points); i++ {
		length += math.Hypot(l.Points[i].X-l.Points[i-1].X, l.Points[i].Y-l.Points[i-1].Y)
	}
	across, down := spanOf(l.Points)
	rim := width + 2*max(l.Head, 0)
	work := c.area(across+rim, down+rim, 0) + 2*length*edgeCost + float64(len(l.Points)+2)*(cornerCost+5*width*edgeCost)
	if len(l.Dashes) > 0 {
		ends := float64(len(l.Dashes)) * length / sum(l.Dashes)
		work += ends * (cornerCost + 5*width*edgeCost)
	}
	if l.Fill != 0 {
		work += c.area(across, down, 0) + length*edgeCost
	}
	return work
}

func (c canvas) cage(cage *scene.Cage, columns int) float64 {
	var places []scene.Point
	for _, cell := range cage.Cells {
		places = append(places, scene.Point{X: float64(int(cell) % columns), Y: float64(int(cell) / columns)})
	}
	across, down := spanOf(places)
	label := scene.Label{Text: strings.ReplaceAll(cage.Label, "\n", " "), Size: cageLabelSize}
	return c.area(across+1, down+1, 0) + float64(len(cage.Cells))*dashesCost + c.label(label, 0)
}

func (c canvas) shape(s *scene.Shape) float64 {
	border := max(s.BorderWidth, 0)
	work := 3*cornerCost + c.label(s.Label, s.Angle)
	for _, colour := range []scene.Colour{s.Fill, s.Border} {
		if colour != 0 {
			width, height := math.Abs(s.Width)+border, math.Abs(s.Height)+border
			work += c.area(width, height, s.Angle) + 4*(width+height)*edgeCost
		}
	}
	return work
}

func (c canvas) label(l scene.Label, degrees float64) float64 {
	size, lines, longest := max(l.Size, 0), 0, 0
	for line := range strings.Lines(l.Text) {
		lines, longest = lines+1, max(longest, utf8.RuneCountInString(line))
	}
	letters := float64(utf8.RuneCountInString(l.Text))
	area := c.area(size*float64(longest), size*float64(lines), degrees)
	return haloPasses*area + letters*(letterCost+letterEdge*size*edgeCost)
}

func sum(lengths []float64) (total float64) {
	for _, length := range lengths {
		total += length
	}
	return total
}

func spanOf(points []scene.Point) (across, down float64) {
	if len(points) == 0 {
		return 0, 0
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = scene.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = scene.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return high.X - low.X, high.Y - low.Y
}
