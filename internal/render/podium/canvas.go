package podium

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

type canvas struct {
	*image.RGBA
	outline vector.Rasterizer
}

func newCanvas(width, height int) *canvas {
	return &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
}

type point struct{ x, y float64 }

// toward goes a distance at an angle, which is clockwise from straight up.
func (p point) toward(angle, distance float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x + sin*distance, p.y - cos*distance}
}

// box is a rectangle with round corners.
func box(left, top, width, height, radius float64) (outline []point) {
	right, bottom := left+width-radius, top+height-radius
	for quarter, centre := range []point{{right, top + radius}, {right, bottom}, {left + radius, bottom}, {left + radius, top + radius}} {
		for i := range 9 {
			outline = append(outline, centre.toward((float64(quarter)+float64(i)/8)*math.Pi/2, radius))
		}
	}
	return outline
}

func (c *canvas) band(y int, ink color.NRGBA) {
	draw.Draw(c.RGBA, image.Rect(0, y, c.Rect.Dx(), y+1), image.NewUniform(ink), image.Point{}, draw.Src)
}

func (c *canvas) fill(ink color.NRGBA, outlines ...[]point) {
	var area image.Rectangle
	for _, outline := range outlines {
		for _, p := range outline {
			area = area.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+1, int(p.y)+1))
		}
	}
	area = area.Intersect(c.Rect)
	c.outline.Reset(area.Dx(), area.Dy())
	for _, outline := range outlines {
		to := c.outline.MoveTo
		for _, p := range outline {
			to(float32(p.x)-float32(area.Min.X), float32(p.y)-float32(area.Min.Y))
			to = c.outline.LineTo
		}
		c.outline.ClosePath()
	}
	c.outline.Draw(c.RGBA, area, image.NewUniform(ink), image.Point{})
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func faint(ink color.NRGBA, strength float64) color.NRGBA {
	ink.A = uint8(255 * strength)
	return ink
}

// mix goes a share of the way from one colour to another.
func mix(from, to color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.NRGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 255}
}
