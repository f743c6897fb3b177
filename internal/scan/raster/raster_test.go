package raster_test

import (
	"image"
	"testing"

	"example.com/sudokubot/internal/scan/raster"
)

func TestAPartTooSmallToSampleIsWhite(t *testing.T) {
	black := image.NewGray(image.Rect(0, 0, 40, 40))
	for _, part := range []image.Rectangle{{}, image.Rect(0, 0, 3, 40), image.Rect(0, 0, 40, 3), image.Rect(0, 0, 1, 1)} {
		m := raster.Shrink(black, part, 2)
		if y, cb, cr := m.At(raster.Point{X: 5, Y: 5}); y != 255 || cb != 128 || cr != 128 {
			t.Errorf("%v has the colour %d, %d, %d", part, y, cb, cr)
		}
	}
}
