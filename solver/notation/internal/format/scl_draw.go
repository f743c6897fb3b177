package format

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

const (
	// pixels is the side of a cell in SudokuPad, in which it measures thickness and type.
	pixels = 64
	// fontBoost is what a font's size needs to be as easy to read in a picture.
	fontBoost = 3
	// headShare is the part of an arrow's headLength that each stroke of its head has.
	headShare = 0.75
)

type sclLine struct {
	WayPoints  list[pair] `json:"wayPoints,omitempty"`
	D          text       `json:"d,omitempty"`
	Color      text       `json:"color,omitempty"`
	Fill       text       `json:"fill,omitempty"`
	FillRule   text       `json:"fill-rule,omitempty"`
	Thickness  number     `json:"thickness"`
	HeadLength number     `json:"headLength,omitempty"`
	Opacity    *number    `json:"opacity,omitempty"`
	Target     text       `json:"target,omitempty"`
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
	Target          text    `json:"target,omitempty"`
}

func isOver(target text, usually bool) bool {
	if target == "" {
		return usually
	}
	return target == "overlay" || target == "cell-grids" || target == "notes"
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
	var points []scene.Point
	for _, p := range l.WayPoints {
		if len(p) == 2 {
			points = append(points, scene.Point{X: float64(p[1]), Y: float64(p[0])})
		}
	}
	paths := append(svgPaths(string(l.D), pixels), points)
	look := scene.Line{Colour: faded(l.Color.colour(0), l.Opacity), Fill: faded(l.Fill.colour(0), l.Opacity)}
	look.Width = float64(l.Thickness) / pixels
	look.Colour, look.Width = legible(look.Colour, look.Width)
	if isArrow {
		look.Head = cmp.Or(float64(l.HeadLength)*headShare, 5*look.Width)
	}
	if l.FillRule == "evenodd" && len(paths) > 2 { // It has holes, and would hide what shows through them.
		look.Fill = 0
	}
	for _, path := range paths {
		if line := look; len(path) > 0 && line.Colour|line.Fill != 0 {
			line.Points = path
			s.addLoose(scene.Drawing{Over: isOver(l.Target, false), Line: &line})
		}
	}
}

func (s *Source) readSCLShape(o sclShape, over bool) {
	if len(o.Center) != 2 {
		return
	}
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
	if strings.TrimSpace(string(o.Text)) != "" {
		usual := clue.Black
		if shape.Fill == clue.Black && shape.Width > 0.15 {
			usual = clue.White
		}
		size := (float64(cmp.Or(o.FontSize, 24)) + fontBoost) / pixels
		shape.Label = scene.Label{Text: string(o.Text), Size: size, Colour: cmp.Or(o.TextColor, o.Color).colour(usual)}
		if shape.Label.Colour == 0 {
			shape.Label = scene.Label{}
		}
	}
	if shape.Fill|shape.Border != 0 || shape.Label.Text != "" {
		s.addLoose(scene.Drawing{Over: isOver(o.Target, over), Shape: &shape})
	}
}

// addCage takes a cage that is drawn. It is a killer's if its label is a sum, or if it has none.
func (s *Source) addCage(cells variant.Cells, value text, colour scene.Colour, distinct bool) {
	sum, isSum := value.whole()
	cage := scene.Cage{Cells: s.SceneCells(cells), Label: strings.TrimSpace(string(value))}
	if isSum && sum == 0 {
		cage.Label = ""
	}
	if colour != clue.Black {
		cage.Colour = colour
	}
	d := scene.Drawing{Over: true, Cage: &cage}
	if !distinct || !isSum && cage.Label != "" || sum < 0 || cells.Len() > max(s.Rows, s.Columns) {
		s.addLoose(d)
		return
	}
	s.Drawings = append(s.Drawings, d)
	s.add(variant.Rule{ID: variant.Killer, Cells: slices.Collect(cells.All()), Value: sum})
}
