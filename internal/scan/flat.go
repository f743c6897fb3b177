package scan

import (
	"image"
	"image/color"
)

// isFlat reports whether much of an area has exactly one colour. That holds in a screenshot,
// which has no shadow, blur or stripes to look past, but not in a photo.
func isFlat(picture image.Image, area image.Rectangle) bool {
	const samples = 23
	area = area.Intersect(picture.Bounds())
	counts, most := map[color.Color]int{}, 0
	for i := range samples * samples {
		colour := picture.At(area.Min.X+i%samples*area.Dx()/samples, area.Min.Y+i/samples*area.Dy()/samples)
		counts[colour]++
		most = max(most, counts[colour])
	}
	return 6*most > samples*samples
}
