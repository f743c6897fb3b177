// Package imagetest alters pictures, for the tests and tools of package scan. Every result is a new
// picture whose corner is at the origin.
package imagetest

import (
	"image"
	"image/color"
	_ "image/jpeg" // for Open
	_ "image/png"
	"math"
	"os"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// The filters for Resize.
var (
	Box        = &draw.Kernel{Support: 0.5001, At: func(float64) float64 { return 1 }}
	Linear     = draw.BiLinear
	CatmullRom = draw.CatmullRom
)

// Open reads a picture from a file.
func Open(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m, _, err := image.Decode(file)
	return m, err
}

// New returns a picture in one colour.
func New(width, height int, fill color.Color) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(out, out.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	return out
}

// Clone copies a picture.
func Clone(m image.Image) *image.RGBA { return Crop(m, m.Bounds()) }

// Crop copies a part of a picture.
func Crop(m image.Image, area image.Rectangle) *image.RGBA {
	area = area.Intersect(m.Bounds())
	out := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(out, out.Rect, m, area.Min, draw.Src)
	return out
}

// Centred lays m over the middle of a background.
func Centred(background, m image.Image) *image.RGBA {
	out := Clone(background)
	size := m.Bounds().Size()
	corner := out.Rect.Max.Div(2).Sub(size.Div(2))
	draw.Draw(out, image.Rectangle{corner, corner.Add(size)}, m, m.Bounds().Min, draw.Over)
	return out
}

// Resize keeps the picture's proportions if height is 0.
func Resize(m image.Image, width, height int, filter draw.Scaler) *image.RGBA {
	if height == 0 {
		height = max(1, int(math.Round(float64(width*m.Bounds().Dy())/float64(m.Bounds().Dx()))))
	}
	out, source := image.NewRGBA(image.Rect(0, 0, width, height)), Clone(m)
	filter.Scale(out, out.Rect, source, source.Rect, draw.Src, nil)
	return out
}

// Rotate turns a picture anticlockwise, on a background large enough to hold it.
func Rotate(m image.Image, degrees float64, background color.Color) *image.RGBA {
	source := Clone(m)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	w, h := float64(source.Rect.Dx()), float64(source.Rect.Dy())
	width, height := math.Round(math.Abs(w*cos)+math.Abs(h*sin)), math.Round(math.Abs(w*sin)+math.Abs(h*cos))
	out := New(int(width), int(height), background)
	turn := f64.Aff3{cos, sin, (width - w*cos - h*sin) / 2, -sin, cos, (height + w*sin - h*cos) / 2}
	draw.BiLinear.Transform(out, turn, source, source.Rect, draw.Over, nil)
	return out
}

// Recolour changes each pixel.
func Recolour(m image.Image, change func(color.RGBA) color.RGBA) *image.RGBA {
	out := Clone(m)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			out.SetRGBA(x, y, change(out.RGBAAt(x, y)))
		}
	}
	return out
}

// Invert returns the negative.
func Invert(m image.Image) *image.RGBA {
	return Recolour(m, func(c color.RGBA) color.RGBA { return color.RGBA{c.A - c.R, c.A - c.G, c.A - c.B, c.A} })
}

// Blur is a Gaussian blur, with sigma in pixels.
func Blur(m image.Image, sigma float64) *image.RGBA {
	gaussian := &draw.Kernel{
		Support: math.Ceil(3*sigma) + 0.5,
		At:      func(t float64) float64 { return math.Exp(-t * t / (2 * sigma * sigma)) },
	}
	return Resize(m, m.Bounds().Dx(), m.Bounds().Dy(), gaussian)
}

// Sharpen adds to an opaque picture what Blur would take from it.
func Sharpen(m image.Image, sigma float64) *image.RGBA {
	out := Clone(m)
	for i, blurred := range Blur(m, sigma).Pix {
		out.Pix[i] = uint8(min(max(2*int(out.Pix[i])-int(blurred), 0), 255))
	}
	return out
}
