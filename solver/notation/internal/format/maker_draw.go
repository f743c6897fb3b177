package format

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

type makerLook struct {
	Type, Fill, Stroke, Text                                          text
	Angle, StrokeWidth, Width, Height, Rx, Ry, Size, Length, HeadSize number
}

// drawMaker draws the rules, with lines in the setter's colours, and then the cosmetics.
func (s *Source) drawMaker(constraints []makerConstraint) {
	usual := clue.Draw(s.Size, s.Rules)
	s.Drawings = append(s.Drawings, usual...)
	for _, c := range constraints {
		if c.Disabled {
			continue
		}
		look := scene.Line{Colour: c.Style.Color.colour(clue.Grey), Width: float64(cmp.Or(c.Style.Thickness, 0.15))}
		switch c.Type {
		case makerLine:
			for _, points := range listsOf[scene.Point](c.Lines) {
				s.addLoose(scene.Drawing{Line: &scene.Line{Points: points, Colour: look.Colour, Width: look.Width}})
			}
		case makerCage:
			for _, cage := range c.Cages {
				cells := variant.CellsOf(s.makerCells(cage.Cells)...)
				drawn := s.cageOf(cells, cage.Value, c.Style.Cage.Color, c.Style.Text.Color)
				s.addLoose(scene.Drawing{Over: true, Cage: drawn})
			}
		case makerSymbol:
			s.drawMakerSymbols(c)
		default:
			lines := listsOf[int](c.Lines)
			for _, line := range lines[:min(len(lines), mostRules)] {
				look.Points = nil
				for _, cell := range s.makerCells(line) {
					look.Points = append(look.Points, clue.SpotOf(cell).Centre())
				}
				if twin := look; c.Style.Color != "" && !recolour(usual, scene.Drawing{Line: &twin}) {
					s.addLoose(scene.Drawing{Line: &twin})
				}
			}
		}
	}
}

// drawMakerSymbols reads symbols that are each a list: x, y, the number of a look, and a layer.
func (s *Source) drawMakerSymbols(c makerConstraint) {
	var looks []makerLook
	symbols := listsOf[number](c.Symbols)
	if json.Unmarshal(c.Params, &looks) != nil || symbols == nil {
		if isSet(c.Symbols) {
			s.Foreign = true
			s.lose()
		}
		return
	}
	for _, symbol := range symbols {
		symbol = slices.Concat(symbol, []number{0, 0, 0})
		if i := int(symbol[2]); i >= 0 && i < len(looks) {
			s.addLoose(looks[i].at(scene.Point{X: float64(symbol[0]), Y: float64(symbol[1])}))
		}
	}
}

func (l makerLook) at(centre scene.Point) scene.Drawing {
	fill, stroke, angle := l.Fill.colour(0), l.Stroke.colour(0), float64(l.Angle)
	shape := scene.Shape{
		Centre: centre, Width: float64(l.Width), Height: float64(l.Height), Angle: angle,
		Fill: fill, Border: stroke, BorderWidth: float64(l.StrokeWidth),
	}
	switch l.Type {
	case "text":
		words := scene.Label{Text: string(l.Text), Size: float64(l.Size), Colour: fill}
		return scene.Drawing{Over: true, Text: &scene.Text{Centre: centre, Angle: angle, Label: words}}
	case "arrow":
		sin, cos := math.Sincos(angle * math.Pi / 180)
		x, y := cos*float64(l.Length)/2, sin*float64(l.Length)/2
		points := []scene.Point{{X: centre.X - x, Y: centre.Y - y}, {X: centre.X + x, Y: centre.Y + y}}
		line := scene.Line{Points: points, Colour: stroke, Width: shape.BorderWidth}
		line.Head = float64(l.HeadSize) * headShare
		return scene.Drawing{Over: true, Line: &line}
	case "ellipse":
		shape.Width, shape.Height, shape.Radius = 2*float64(l.Rx), 2*float64(l.Ry), float64(min(l.Rx, l.Ry))
	}
	return scene.Drawing{Over: shape.Width < 0.7, Shape: &shape}
}
