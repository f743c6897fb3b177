package scene

import (
	"fmt"
	"strconv"
	"strings"
)

// Drawing is one thing that a setter drew. Set one field besides Over and InSight. All lengths are in cells.
type Drawing struct {
	// Over puts the drawing over the grid's lines, and not under them. Digits are over both.
	Over bool `json:"over,omitempty"`
	// InSight is set if fog does not hide the drawing, as it does not hide the grid.
	InSight bool   `json:"inSight,omitempty"`
	Line    *Line  `json:"line,omitempty"`
	Shape   *Shape `json:"shape,omitempty"`
	Cage    *Cage  `json:"cage,omitempty"`
	Text    *Text  `json:"text,omitempty"`
	// Fog hides the drawings, givens and candidates in its cells, on either layer.
	Fog []Cell `json:"fog,omitempty"`
}

// Words returns the text of the drawing's label, if it has one.
func (d Drawing) Words() string {
	switch {
	case d.Shape != nil:
		return d.Shape.Label.Text
	case d.Text != nil:
		return d.Text.Label.Text
	case d.Cage != nil:
		return d.Cage.Label
	}
	return ""
}

// Margin is how many cells beyond the grid a drawing is still shown.
const Margin = 5

// Point is measured right and down from the grid's top left corner, so the centre of the first
// cell is 0.5, 0.5. It may lie outside the grid.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Line is a path with round ends and corners.
type Line struct {
	Points []Point `json:"points"`
	Colour Colour  `json:"colour,omitempty"`
	Width  float64 `json:"width,omitempty"`
	// Fill paints the area that the path goes round.
	Fill Colour `json:"fill,omitempty"`
	// Head makes the line an arrow. It is the length of the two strokes at the last point.
	Head float64 `json:"head,omitempty"`
	// Dashes are the lengths of strokes and gaps in turn. The path starts DashOffset into them.
	Dashes     []float64 `json:"dashes,omitempty"`
	DashOffset float64   `json:"dashOffset,omitempty"`
}

// Shape is a rectangle. With a Radius of half its shorter side or more, it is a circle or a pill.
type Shape struct {
	Centre Point   `json:"centre"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Radius float64 `json:"radius,omitempty"`
	// Angle turns the shape and its label clockwise, in degrees.
	Angle       float64 `json:"angle,omitempty"`
	Fill        Colour  `json:"fill,omitempty"`
	Border      Colour  `json:"border,omitempty"`
	BorderWidth float64 `json:"borderWidth,omitempty"`
	Label       Label   `json:"label,omitzero"`
}

// Cage is a dashed outline just inside some cells, with a label in the corner of the first row's
// first cell. Without a colour, either is black.
type Cage struct {
	Cells       []Cell `json:"cells"`
	Label       string `json:"label,omitempty"`
	Colour      Colour `json:"colour,omitempty"`
	LabelColour Colour `json:"labelColour,omitempty"`
	// Repeats is set if the setter lets digits repeat in it. It looks the same, but a link must say so.
	Repeats bool `json:"repeats,omitempty"`
}

// Text is a label that stands alone.
type Text struct {
	Centre Point   `json:"centre"`
	Angle  float64 `json:"angle,omitempty"`
	Label  Label   `json:"label"`
}

// Label is centred text of one or more lines. Without a colour it is black.
type Label struct {
	Text string `json:"text"`
	// Size is the font's size.
	Size   float64 `json:"size"`
	Colour Colour  `json:"colour,omitempty"`
}

// Colour is a setter's colour, as 0xRRGGBBAA. Zero paints nothing.
type Colour uint32

// MarshalText writes the colour as CSS does: #rrggbbaa.
func (c Colour) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "#%08x", uint32(c)), nil }

// UnmarshalText reads 3, 4, 6 or 8 hex digits, with or without "#" before them.
func (c *Colour) UnmarshalText(text []byte) error {
	hex := strings.TrimPrefix(string(text), "#")
	if len(hex) == 3 || len(hex) == 4 {
		var doubled []byte
		for _, digit := range []byte(hex) {
			doubled = append(doubled, digit, digit)
		}
		hex = string(doubled)
	}
	if len(hex) == 6 {
		hex += "ff"
	}
	value, err := strconv.ParseUint(hex, 16, 32)
	if err != nil || len(hex) != 8 {
		return fmt.Errorf("%.20q is not a colour of 3, 4, 6 or 8 hex digits", text)
	}
	*c = Colour(value)
	return nil
}
