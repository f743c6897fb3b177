package imagetest

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestAlterations(t *testing.T) {
	step := &image.Gray{Pix: []uint8{100, 100, 200, 200}, Stride: 4, Rect: image.Rect(0, 0, 4, 1)}
	for name, c := range map[string]struct {
		got  *image.RGBA
		want []uint8
	}{
		"rotate":  {Rotate(step, 90, color.Black), []uint8{200, 200, 100, 100}},
		"resize":  {Resize(step, 1, 0, Box), []uint8{150}},
		"invert":  {Invert(step), []uint8{155, 155, 55, 55}},
		"centred": {Centred(New(6, 1, color.Black), step), []uint8{0, 100, 100, 200, 200, 0}},
		"blur":    {Blur(step, 0.5), []uint8{100, 111, 190, 200}},
		"sharpen": {Sharpen(step, 0.5), []uint8{100, 89, 210, 200}},
	} {
		var reds []uint8
		for pixel := range slices.Chunk(c.got.Pix, 4) {
			reds = append(reds, pixel[0])
		}
		withinRounding := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
		if !slices.EqualFunc(reds, c.want, withinRounding) {
			t.Errorf("%s: got %v, want %v", name, reds, c.want)
		}
	}
}
