package raster_test

import (
	"image"
	"reflect"
	"runtime"
	"testing"

	"example.com/sudokubot/internal/scan/raster"
)

func TestRegionsJoinAlongSidesAndNotAtCorners(t *testing.T) {
	plane := []uint8{
		5, 0, 6, 0, 5,
		5, 5, 5, 9, 0,
		0, 0, 0, 5, 5,
	}
	want := []raster.Region{
		{
			Runs:   []raster.Run{{Y: 0, From: 0, To: 1}, {Y: 0, From: 2, To: 3}, {Y: 1, From: 0, To: 3}},
			Bounds: image.Rect(0, 0, 3, 2), Area: 5,
		},
		{Runs: []raster.Run{{Y: 2, From: 3, To: 5}}, Bounds: image.Rect(3, 2, 5, 3), Area: 2},
	}
	if got := raster.Regions(plane, 5, 5, 6, 2); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A dithered grey has the most runs that a plane can have.
func TestRegionsOfADitheredPlaneTakeLittleMemory(t *testing.T) {
	const side, mostPerPixel = 501, 11
	plane := make([]uint8, side*side)
	for i := range plane {
		plane[i] = uint8(i % 2)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	regions := raster.Regions(plane, side, 0, 0, 2)
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; len(regions) > 0 || taken > mostPerPixel*side*side {
		t.Errorf("%d regions took %d bytes for %d pixels", len(regions), taken, len(plane))
	}
}
