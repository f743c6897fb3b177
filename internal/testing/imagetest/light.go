package imagetest

import (
	"image"
	"math"
)

// Shadow darkens one side of a wavy edge through a point, to a share of its light. The edge is softness pixels wide.
func Shadow(m image.Image, through image.Point, radians, softness, light float64) *image.RGBA {
	sin, cos := math.Sincos(radians)
	length := float64(m.Bounds().Dx()) / 18
	return lit(m, func(x, y float64) float64 {
		x, y = x-float64(through.X), y-float64(through.Y)
		depth := (x*cos + y*sin + length*triangle((y*cos-x*sin)/(7*length))) / softness
		return 1 - (1-light)*clamp(depth+0.5)
	})
}

// Stripes lays bands over a picture, as a camera does over a screen. They take up to a share of the light.
func Stripes(m image.Image, radians, period, depth float64) *image.RGBA {
	sin, cos := math.Sincos(radians)
	bend := 0.15 / float64(m.Bounds().Dx())
	return lit(m, func(x, y float64) float64 {
		along := y*cos - x*sin
		t := triangle((x*cos + y*sin + bend*along*along) / period)
		return 1 - depth*t*t*(3-2*t)
	})
}

// triangle rises from 0 to 1 and falls back, once for each whole number.
func triangle(phase float64) float64 { return 2 * math.Abs(phase-math.Floor(phase+0.5)) }

func clamp(v float64) float64 { return min(max(v, 0), 1) }

func lit(m image.Image, light func(x, y float64) float64) *image.RGBA {
	out := Clone(m)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			gain, pixel := light(float64(x), float64(y)), out.Pix[y*out.Stride+4*x:]
			for i, v := range pixel[:3] {
				pixel[i] = uint8(float64(v) * gain)
			}
		}
	}
	return out
}
