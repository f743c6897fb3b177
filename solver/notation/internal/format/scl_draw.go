package format

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
)

const (
	// pixels is the side of a cell in SudokuPad, in which it measures thickness and type.
	pixels = 64
	// fontBoost is what a font's size needs to be as easy to read in a picture.
	fontBoost = 3
	// usualFont is the size of a text that names none.
	usualFont = 16
	// headShare is the part of an arrow's headLength that each stroke of its head has.
	headShare = 0.75
)

type sclLine struct {
	WayPoints  list[pair] `json:"wayPoints,omitempty"`
	D          text       `json:"d,omitempty"`
	Color      text       `json:"color,omitempty"`
	Fill       text       `json:"fill,omitempty"`
	FillRule   text       `json:"fill-rule,omitempty"`
	Thickness  *number    `json:"thickness"`
	HeadLength number     `json:"headLength,omitempty"`
	Opacity    *number    `json:"opacity,omitempty"`
	Target     text       `json:"target,omitempty"`
	sclDashes
	sclEffects
}

type sclShape struct {
	Center          pair    `json:"center"`
	Width           number  `json:"width"`
	Height          number  `json:"height"`
	Angle           number  `json:"angle,omitempty"`
	Rounded         flag    `json:"rounded,omitempty"`
	RoundedRadius   number  `json:"roundedRadius,omitempty"`
	BackgroundColor text    `json:"backgroundColor,omitempty"`
	BorderColor     text    `json:"borderColor,omitempty"`
	Thickness       *number `json:"thickness,omitempty"`
	BorderSize      *number `json:"borderSize,omitempty"`
	Opacity         *number `json:"opacity,omitempty"`
	Text            text    `json:"text,omitempty"`
	FontSize        number  `json:"fontSize,omitempty"`
	Color           text    `json:"color,omitempty"`
	TextColor       text    `json:"textColor,omitempty"`
	Stroke          text    `json:"stroke,omitempty"` // round the text
	Anchor          text    `json:"textAnchor,omitempty"`
	SVGAnchor       text    `json:"text-anchor,omitempty"`
	Baseline        text    `json:"dominant-baseline,omitempty"`
	Target          text    `json:"target,omitempty"`
	sclDashes
	sclEffects
}

type sclDashes struct {
	Dashes     text   `json:"stroke-dasharray,omitempty"`
	DashOffset number `json:"stroke-dashoffset,omitempty"`
}

// lengths returns an even number of them, in cells, or none where the line looks solid.
func (d sclDashes) lengths() (lengths []float64) {
	for _, word := range strings.Fields(strings.NewReplacer(",", " ", "px", "").Replace(string(d.Dashes))) {
		length, err := strconv.ParseFloat(word, 64)
		if err != nil || !(length >= 0 && length <= farthest*pixels) {
			return nil
		}
		lengths = append(lengths, length/pixels)
	}
	if sum(lengths) < 1.0/pixels {
		return nil
	}
	return slices.Repeat(lengths, 1+len(lengths)%2)
}

// legible darkens SudokuPad's usual grey where it is so thin that it would vanish on a phone.
func legible(c scene.Colour, width float64) (scene.Colour, float64) {
	if c == clue.Grey && width > 0 && width < 0.09 {
		return clue.Slate, max(width, 0.04)
	}
	return c, width
}

func faded(c scene.Colour, opacity *number) scene.Colour {
	if opacity == nil {
		return c
	}
	return c&^0xff | scene.Colour(float64(c&0xff)*min(max(float64(*opacity), 0), 1))
}

func (s *Source) readSCLLine(l sclLine, isArrow bool) {
	paths, whole := l.paths()
	look := scene.Line{Colour: faded(l.Color.colour(0), l.Opacity), Fill: faded(l.Fill.colour(0), l.Opacity)}
	thickness := *cmp.Or(l.Thickness, new(number(1)))
	if thickness == 1 && !isArrow { // SudokuPad doubles it, and setters count on that.
		thickness = 2
	}
	look.Width = float64(thickness) / pixels
	look.Colour, look.Width = legible(look.Colour, look.Width)
	if isArrow {
		look.Head = cmp.Or(float64(l.HeadLength)*headShare, 5*look.Width)
	} else if look.Dashes = l.lengths(); look.Dashes != nil {
		look.DashOffset = float64(l.DashOffset) / pixels
	}
	alternate := l.FillRule == "evenodd"
	if alternate && len(paths) > mostAlternating {
		alternate, whole = false, false
	}
	var lines []scene.Line
	if len(paths) > 1 && look.Fill != 0 {
		lines = append(lines, scene.Line{Points: oneArea(paths, alternate), Fill: look.Fill})
		look.Fill = 0
	}
	for _, path := range paths {
		if look.Points = path; look.Colour|look.Fill != 0 {
			lines = append(lines, look)
		}
	}
	drawable := whole && (isArrow || l.sclEffects == sclEffects{})
	if !drawable {
		s.Undrawn.Shapes, s.forLinks.Lines = true, append(s.forLinks.Lines, l)
	}
	for _, line := range lines {
		d := on(l.Target, line.Colour, line.Fill)
		d.Line = &line
		s.addSCLDrawing(d, drawable)
	}
}

func (l sclLine) paths() (paths [][]scene.Point, whole bool) {
	var points []scene.Point
	for _, p := range l.WayPoints {
		if len(p) == 2 {
			points = append(points, scene.Point{X: float64(p[1]), Y: float64(p[0])})
		}
	}
	if len(points) > 0 {
		return [][]scene.Point{points}, true
	}
	return svgPaths(string(l.D), pixels)
}

// addSCLDrawing does not show what would look wrong. That may still stand for a rule.
func (s *Source) addSCLDrawing(d scene.Drawing, drawable bool) {
	if drawable {
		s.addLoose(d)
	} else {
		s.Loose = append(s.Loose, d)
	}
}

func (s *Source) readSCLShape(o sclShape) {
	if len(o.Center) != 2 {
		return
	}
	shape := o.shape()
	shape.Label = o.label(shape)
	if shape.Fill|shape.Border == 0 {
		if shape.Label.Text == "" { // SudokuPad stretches a picture over all shapes, also unseen ones.
			s.forLinks.Underlays = append(s.forLinks.Underlays, o)
			return
		}
		shape.Centre = o.middleOf(shape.Label, shape.Centre)
	}
	drawable := o.sclEffects == sclEffects{} && (shape.Border == 0 || o.lengths() == nil)
	if !drawable {
		s.Undrawn.Shapes, s.forLinks.Overlays = true, append(s.forLinks.Overlays, o)
	}
	d := on(o.Target, shape.Fill, shape.Border, shape.Label.Colour)
	d.Shape = &shape
	s.addSCLDrawing(d, drawable)
}

func (o sclShape) shape() scene.Shape {
	shape := scene.Shape{
		Centre: scene.Point{X: float64(o.Center[1]), Y: float64(o.Center[0])},
		Width:  float64(o.Width), Height: float64(o.Height),
		Angle: float64(o.Angle), Fill: o.BackgroundColor.colour(0), Border: o.BorderColor.colour(0),
		BorderWidth: float64(*cmp.Or(o.Thickness, o.BorderSize, new(number(2)))) / pixels,
	}
	if o.Rounded {
		shape.Radius = cmp.Or(float64(o.RoundedRadius)/pixels, min(shape.Width, shape.Height)/2)
	}
	if shape.Border == shape.Fill || shape.BorderWidth <= 0 {
		shape.Border = 0
	}
	shape.Border, shape.BorderWidth = legible(shape.Border, shape.BorderWidth)
	hasAlpha := len(strings.TrimPrefix(string(o.BackgroundColor), "#"))%4 == 0
	if !hasAlpha && o.Opacity == nil && shape.Fill != clue.Black && shape.Fill != clue.Grey {
		shape.Fill = faint(shape.Fill)
	}
	shape.Fill, shape.Border = faded(shape.Fill, o.Opacity), faded(shape.Border, o.Opacity)
	return shape
}

func (o sclShape) label(on scene.Shape) scene.Label {
	usual := clue.Black
	if on.Fill == clue.Black && on.Width > 0.15 {
		usual = clue.White
	}
	label := scene.Label{Text: string(o.Text), Size: usualFont / float64(pixels)}
	if o.FontSize != 0 {
		label.Size = (float64(o.FontSize) + fontBoost) / pixels
	}
	label.Colour = cmp.Or(o.TextColor, o.Color).colour(usual)
	if isHollow := label.Colour == 0 || label.Colour == clue.White && on.Fill == 0; isHollow {
		label.Colour = cmp.Or(o.Stroke.colour(0), label.Colour)
	}
	if label.Colour == 0 || strings.TrimSpace(label.Text) == "" {
		return scene.Label{}
	}
	return label
}

// middleOf returns the middle of a text that is placed by one of its edges.
func (o sclShape) middleOf(l scene.Label, at scene.Point) scene.Point {
	const digitWidth, digitHeight = 0.56, 0.72
	across := map[text]float64{"start": 0.5, "end": -0.5}[cmp.Or(o.Anchor, o.SVGAnchor)]
	down := map[text]float64{"alphabetic": -0.5, "auto": -0.5, "hanging": 0.5}[o.Baseline]
	across *= digitWidth * l.Size * float64(utf8.RuneCountInString(l.Text))
	down *= digitHeight * l.Size
	sin, cos := math.Sincos(float64(o.Angle) * math.Pi / 180)
	return scene.Point{X: at.X + across*cos - down*sin, Y: at.Y + across*sin + down*cos}
}
