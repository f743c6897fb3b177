package clue

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// The usual colours.
const (
	Black scene.Colour = 0x000000ff
	White scene.Colour = 0xffffffff
	Grey  scene.Colour = 0xcfcfcfff
	Slate scene.Colour = 0x999999ff
	shade scene.Colour = 0x00000028
)

// LineColour returns the usual colour of a rule that is drawn as a plain line, or else zero.
func LineColour(size variant.Size, rule variant.Rule) scene.Colour {
	if rule.ID == variant.Whisper && rule.Value < (int(size.Highest)+1)/2 {
		return 0xffa600ff
	}
	return lineColours[rule.ID]
}

var lineColours = map[variant.RuleID]scene.Colour{
	variant.Whisper: 0x67f067ff, variant.Renban: 0xf067f0ff, variant.RegionSum: 0x2ecbffff, variant.Palindrome: Grey,
	variant.Nabner: 0xf5d442ff, variant.Entropic: 0xffccaaff, variant.Modular: 0x33bbaaff, variant.Parity: 0xff6666ff,
	variant.Zipper: 0xb9aef5ff,
}

// Draw returns the usual drawings of rules.
func Draw(size variant.Size, rules []variant.Rule) []scene.Drawing {
	p := painter{size: size, marked: map[variant.RuleID]variant.Cells{}}
	for _, rule := range rules {
		p.marked[rule.ID] = p.marked[rule.ID].Or(variant.CellsOf(rule.Cells...))
	}
	for _, rule := range rules {
		if len(rule.Cells) > 0 && Fits(size, rule) {
			p.draw(rule)
		}
	}
	slices.SortStableFunc(p.lines, func(a, b scene.Drawing) int { return cmp.Compare(b.Line.Width, a.Line.Width) })
	return slices.Concat(p.fills, p.gaps, p.lines, p.marks)
}

// IsBroad reports whether one of the usual drawings is a shading or a line that would hide another line.
// Draw returns these first.
func IsBroad(d scene.Drawing) bool {
	if d.Line != nil {
		return d.Line.Width > 0.2
	}
	return d.Shape != nil && d.Shape.Width == 1
}

// A painter keeps layers, so that no shading hides a line, and no line a bulb or a thinner line.
type painter struct {
	size                      variant.Size
	marked                    map[variant.RuleID]variant.Cells
	fills, gaps, lines, marks []scene.Drawing
}

func (p *painter) draw(rule variant.Rule) {
	points := centres(rule.Cells)
	first, last := points[0], points[len(points)-1]
	switch rule.ID {
	case variant.Killer:
		p.cage(rule)
	case variant.Diagonal:
		from, to := slices.Min(rule.Cells), slices.Max(rule.Cells)
		a, b := SpotOf(from).Centre(), SpotOf(to).Centre()
		p.line(scene.Line{Points: []scene.Point{Towards(a, b, -math.Sqrt2/2), Towards(b, a, -math.Sqrt2/2)}, Colour: 0x34bbe6ff, Width: 0.035})
	case variant.ExtraRegion, variant.Clone:
		p.fill(points, shade)
		p.part(rule)
	case variant.Indexing:
		p.fill(points[:1], 0xe0606050)
	case variant.Even, variant.Odd, variant.Minimum, variant.Maximum, variant.Pencilmarks:
		for _, c := range rule.Cells {
			p.cell(c, rule)
		}
	case variant.Difference, variant.Ratio, variant.XV, variant.Quadruple:
		p.marks = append(p.marks, scene.Drawing{Over: true, Shape: dot(Middle(points), rule)})
	case variant.Thermo, variant.SlowThermo:
		p.line(scene.Line{Points: points, Colour: Grey, Width: 0.3})
		p.mark(scene.Shape{Centre: first, Width: 0.8, Height: 0.8, Radius: 0.4, Fill: Grey})
	case variant.Arrow:
		p.arrow(points[:rule.Value], points[rule.Value:])
	case variant.Between, variant.DoubleArrow, variant.Lockout:
		p.line(scene.Line{Points: points, Colour: endOf(first, rule).Border, Width: 0.07})
		p.mark(endOf(first, rule))
		p.mark(endOf(last, rule))
	case variant.LittleKiller, variant.Sandwich, variant.XSum, variant.Skyscraper:
		p.outside(rule)
	default:
		p.line(scene.Line{Points: points, Colour: LineColour(p.size, rule), Width: 0.16})
	}
}

func (p *painter) line(l scene.Line) { p.lines = append(p.lines, scene.Drawing{Line: &l}) }

// mark draws a shape once, however many lines start from it.
func (p *painter) mark(s scene.Shape) {
	if !slices.ContainsFunc(p.marks, func(d scene.Drawing) bool { return d.Shape != nil && *d.Shape == s }) {
		p.marks = append(p.marks, scene.Drawing{Shape: &s})
	}
}

func (p *painter) text(at scene.Point, text string, size float64) {
	p.marks = append(p.marks, scene.Drawing{Over: true, Text: &scene.Text{Centre: at, Label: scene.Label{Text: text, Size: size}}})
}

func (p *painter) fill(centres []scene.Point, colour scene.Colour) {
	for _, at := range centres {
		p.fills = append(p.fills, scene.Drawing{Shape: &scene.Shape{Centre: at, Width: 1, Height: 1, Fill: colour}})
	}
}

// part draws a white gap between a shaded group and the shaded cells beside it, or they would look like one.
func (p *painter) part(rule variant.Rule) {
	own := variant.CellsOf(rule.Cells...)
	for c := range own.All() {
		for _, step := range Sides {
			next := SpotOf(c).Plus(step)
			if !next.In(p.size) || own.Has(next.Cell()) || !p.marked[rule.ID].Has(next.Cell()) {
				continue
			}
			at := Towards(SpotOf(c).Centre(), next.Centre(), 0.45)
			gap := scene.Shape{Centre: at, Width: 1, Height: 0.1, Fill: White}
			if step.Row == 0 {
				gap.Angle = 90
			}
			p.gaps = append(p.gaps, scene.Drawing{Shape: &gap})
		}
	}
}

func (p *painter) cage(rule variant.Rule) {
	cage := scene.Cage{Cells: p.size.SceneCells(variant.CellsOf(rule.Cells...))}
	if rule.Value != 0 {
		cage.Label = strconv.Itoa(rule.Value)
	}
	p.marks = append(p.marks, scene.Drawing{Over: true, Cage: &cage})
}

func (p *painter) cell(c variant.Cell, rule variant.Rule) {
	at := SpotOf(c).Centre()
	switch rule.ID {
	case variant.Even:
		p.mark(scene.Shape{Centre: at, Width: 0.7, Height: 0.7, Fill: Grey})
	case variant.Odd:
		p.mark(scene.Shape{Centre: at, Width: 0.7, Height: 0.7, Radius: 0.35, Fill: Grey})
	case variant.Pencilmarks:
		p.text(scene.Point{X: at.X, Y: at.Y + 0.34}, join(rule.Digits, ""), min(0.24, 1.5/float64(len(rule.Digits)+1)))
	default:
		p.fill([]scene.Point{at}, shade)
		for _, step := range Sides {
			next := SpotOf(c).Plus(step)
			if next.In(p.size) && !p.marked[rule.ID].Has(next.Cell()) {
				p.chevron(at, step, rule.ID == variant.Maximum)
			}
		}
	}
}

func (p *painter) chevron(at scene.Point, step Spot, outwards bool) {
	tip, base := 0.34, 0.43
	if outwards {
		tip, base = base, tip
	}
	x, y := float64(step.Column), float64(step.Row)
	point := func(along, across float64) scene.Point {
		return scene.Point{X: at.X + x*along + y*across, Y: at.Y + y*along + x*across}
	}
	p.line(scene.Line{Points: []scene.Point{point(base, -0.1), point(tip, 0), point(base, 0.1)}, Colour: Black, Width: 0.025})
}

func dot(at scene.Point, rule variant.Rule) *scene.Shape {
	s := scene.Shape{Centre: at, Width: 0.28, Height: 0.28, Radius: 0.5, Fill: White, Border: Black, BorderWidth: 0.02}
	number := scene.Label{Text: strconv.Itoa(rule.Value), Size: 0.22}
	switch {
	case rule.ID == variant.Quadruple:
		text := join(rule.Digits[:min(2, len(rule.Digits))], " ") + "\n" + join(rule.Digits[min(2, len(rule.Digits)):], " ")
		s.Width, s.Height, s.Label = 0.66, 0.66, scene.Label{Text: strings.TrimSpace(text), Size: 0.23}
	case rule.ID == variant.XV:
		s.Border, s.BorderWidth, s.Label = 0, 0, number
		if letter, ok := map[int]string{5: "V", 10: "X", 15: "XV"}[rule.Value]; ok {
			s.Label = scene.Label{Text: letter, Size: 0.34}
		}
	case rule.ID == variant.Ratio && rule.Value == 2:
		s.Fill = Black
	case rule.ID == variant.Ratio:
		s.Fill, s.Label, s.Label.Colour = Black, number, White
	case rule.Value != 1:
		s.Label = number
	}
	return &s
}

func endOf(at scene.Point, rule variant.Rule) scene.Shape {
	switch rule.ID {
	case variant.Lockout:
		return scene.Shape{Centre: at, Width: 0.6, Height: 0.6, Angle: 45, Fill: 0xe7e6ffff, Border: 0x6a8dd8ff, BorderWidth: 0.04}
	case variant.DoubleArrow:
		return scene.Shape{Centre: at, Width: 0.8, Height: 0.8, Radius: 0.4, Fill: White, Border: 0xc54b8bff, BorderWidth: 0.04}
	}
	return scene.Shape{Centre: at, Width: 0.8, Height: 0.8, Radius: 0.4, Fill: White, Border: Slate, BorderWidth: 0.04}
}

func (p *painter) arrow(bulb, shaft []scene.Point) {
	from := slices.MinFunc(bulb, func(a, b scene.Point) int { return int(100 * (Distance(a, shaft[0]) - Distance(b, shaft[0]))) })
	points := append([]scene.Point{Towards(from, shaft[0], 0.38)}, shaft...)
	p.line(scene.Line{Points: points, Colour: Slate, Width: 0.05, Head: 0.25})
	first, last := bulb[0], bulb[len(bulb)-1]
	s := endOf(Middle(bulb), variant.Rule{})
	s.Width, s.Height = s.Width+math.Abs(last.X-first.X), s.Height+math.Abs(last.Y-first.Y)
	p.mark(s)
}

func (p *painter) outside(rule variant.Rule) {
	spot, step := Outside(rule)
	at, next := spot.Centre(), spot.Plus(step).Centre()
	switch rule.ID {
	case variant.LittleKiller:
		p.line(scene.Line{Points: []scene.Point{Towards(at, next, 0.36), Towards(at, next, 0.64)}, Colour: Black, Width: 0.03, Head: 0.14})
	case variant.XSum:
		p.mark(scene.Shape{Centre: at, Width: 0.8, Height: 0.8, Radius: 0.4, Border: Slate, BorderWidth: 0.03})
	case variant.Skyscraper:
		p.mark(scene.Shape{Centre: at, Width: 0.7, Height: 0.7, Border: Slate, BorderWidth: 0.03})
	}
	p.text(at, strconv.Itoa(rule.Value), 0.48)
}

func centres(cells []variant.Cell) (points []scene.Point) {
	for _, c := range cells {
		points = append(points, SpotOf(c).Centre())
	}
	return points
}

func join(digits []variant.Digit, between string) string {
	var signs []string
	for _, d := range digits {
		signs = append(signs, d.String())
	}
	return strings.Join(signs, between)
}

// Middle returns the mean of some points.
func Middle(points []scene.Point) (middle scene.Point) {
	for _, p := range points {
		middle.X, middle.Y = middle.X+p.X, middle.Y+p.Y
	}
	n := float64(max(1, len(points)))
	return scene.Point{X: middle.X / n, Y: middle.Y / n}
}

// Distance returns how far two points are apart.
func Distance(a, b scene.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// Towards returns the point at a distance from a, on the way to b.
func Towards(a, b scene.Point, distance float64) scene.Point {
	share := distance / max(Distance(a, b), 1e-9)
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	return scene.Point{X: round(a.X + (b.X-a.X)*share), Y: round(a.Y + (b.Y-a.Y)*share)}
}
