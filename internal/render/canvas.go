package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"example.com/sudokubot/solver/scene"
)

// canvas paints one scene.
type canvas struct {
	surface
	layout
	outline vector.Rasterizer
	// halos holds the rim of each digit that was drawn so far. It is nil where no drawing can lie under one.
	halos map[*image.Alpha]*image.Alpha
}

func newCanvas(s *scene.Scene) *canvas {
	l := layoutOf(s)
	if len(s.Drawings) == 0 {
		return &canvas{surface: newPaletted(l.bounds), layout: l}
	}
	return &canvas{surface: newFullColour(l.bounds), layout: l, halos: map[*image.Alpha]*image.Alpha{}}
}

// frame draws a border inside r.
func (c *canvas) frame(r image.Rectangle, width int, ink color.RGBA) {
	for _, side := range sidesOf(r, width) {
		c.rectangle(side, ink)
	}
}

func sidesOf(r image.Rectangle, width int) [4]image.Rectangle {
	in := r.Inset(width)
	return [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y),
	}
}

// point is a place or a direction on the canvas.
type point struct{ x, y float64 }

func (p point) plus(q point) point      { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(f float64) point   { return point{p.x * f, p.y * f} }
func (p point) length() float64         { return math.Hypot(p.x, p.y) }
func (p point) scaled(to float64) point { return p.times(to / p.length()) }
func (p point) turned() point           { return point{-p.y, p.x} }
func (p point) pixel() image.Point      { return image.Pt(int(math.Floor(p.x)), int(math.Floor(p.y))) }

// rotated turns clockwise, by an angle in radians.
func (p point) rotated(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// fill paints the area inside closed contours. Where they overlap it is painted once, but a
// contour that runs the other way round is a hole.
func (c *canvas) fill(ink color.RGBA, contours ...[]point) {
	c.figure(figure{ink: ink, contours: contours})
}

func (c *canvas) figure(f figure) {
	var bounds image.Rectangle
	for _, contour := range f.contours {
		for _, p := range contour {
			pixel := c.confined(p).pixel()
			bounds = bounds.Union(image.Rectangle{pixel, pixel.Add(image.Pt(1, 1))})
		}
	}
	if f.ink.A == 0 || bounds.Empty() {
		return
	}
	c.outline.Reset(bounds.Dx(), bounds.Dy())
	for _, contour := range f.contours {
		to := c.outline.MoveTo
		for _, p := range contour {
			p = c.confined(p)
			to(float32(p.x)-float32(bounds.Min.X), float32(p.y)-float32(bounds.Min.Y))
			to = c.outline.LineTo
		}
		c.outline.ClosePath()
	}
	c.outline.DrawOp = draw.Src
	mask := image.NewAlpha(c.outline.Bounds())
	c.outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	if f.halo {
		c.stencil(haloOf(mask, 2), bounds.Min, paper)
	}
	c.stencil(mask, bounds.Min, f.ink)
}

// confined moves a point onto the canvas, so that no drawing costs more than the canvas does.
func (c *canvas) confined(p point) point {
	return point{within(p.x, 0, float64(c.bounds.Max.X)), within(p.y, 0, float64(c.bounds.Max.Y))}
}

func within(v, low, high float64) float64 {
	if math.IsNaN(v) {
		return low
	}
	return min(max(v, low), high)
}

func circle(centre point, radius float64) []point {
	corners := make([]point, 32)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = centre.plus(point{cos, sin}.times(radius))
	}
	return corners
}

func (c *canvas) disc(centre point, radius float64, ink color.RGBA) {
	c.fill(ink, circle(centre, radius))
}

// stroke overshoots its ends a little, so that the pieces of a curve join without a seam.
func (c *canvas) stroke(from, to point, width float64, ink color.RGBA) {
	along := to.minus(from).scaled(0.6)
	from, to = from.minus(along), to.plus(along)
	side := along.turned().scaled(width / 2)
	c.fill(ink, []point{from.plus(side), to.plus(side), to.minus(side), from.minus(side)})
}
