package synth

import (
	"image/color"
	"math"

	"example.com/sudokubot/internal/scan/raster"
)

// columns prints a heading and lines of text round the grid.
func (p *sheetPainter) columns() {
	width, height, text := float64(p.Rect.Dx()), float64(p.Rect.Dy()), p.given
	text.height = 30
	p.write(text, "PUZZLE 1204", point{X: width / 2, Y: p.corner.Y * 0.6}, p.givenInk)
	text.height = 11
	for y := 20.0; y < height; y += 19 {
		p.write(text, pick(p.dice, "the rows", "and each", "must add", "a number"), point{X: 42, Y: y}, p.givenInk)
	}
	p.line(point{Y: height - p.corner.Y/2}, point{X: width, Y: height - p.corner.Y/2}, 2, p.givenInk)
}

// tilt shows the page a little turned, at an angle, and curved. The sheet's Grid is then unknown.
func (p *sheetPainter) tilt() {
	page := raster.Shrink(p.RGBA, p.Rect, 1)
	middle := point{X: float64(page.W), Y: float64(page.H)}.Times(0.5)
	sin, cos := math.Sincos(p.between(-0.1, 0.1))
	lean, bulge := p.offset(0.09/middle.X), p.between(-0.015, 0.015)/middle.X
	for y := range page.H {
		for x := range page.W {
			at := point{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Minus(middle)
			at = point{X: cos*at.X - sin*at.Y, Y: sin*at.X + cos*at.Y + bulge*at.X*at.X}
			at = at.Times(1.05 / (1 + at.X*lean.X + at.Y*lean.Y))
			ink := grey(70) // the table
			if math.Abs(at.X) < middle.X && math.Abs(at.Y) < middle.Y {
				ink = rgb(color.YCbCrToRGB(page.At(at.Plus(middle))))
			}
			p.SetRGBA(x, y, ink)
		}
	}
	p.sheet.Grid = nil
}
