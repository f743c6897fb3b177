package cell

import (
	"image"
	"math"

	"example.com/sudokubot/internal/scan/raster"
)

// Glyph is the style of a digit.
type Glyph struct {
	// Height and Stroke, the width of its lines, are shares of the patch's side.
	Height, Stroke float64
	Ink            Colour
	// Offset is from the middle of the patch to that of the shape, as shares of the side too.
	Offset raster.Point
}

// glyph measures the largest shape that lies free in the middle of the patch.
func (s *sample) glyph(p *Patch) Glyph {
	var shape raster.Region
	middle := image.Rect(Side/3, Side/3, Side*2/3, Side*2/3)
	for _, r := range raster.Regions(p[:], Side, 100, 255, 12) {
		centre := r.Bounds.Min.Add(r.Bounds.Max).Div(2)
		free := r.Bounds.In(image.Rect(2, 2, Side-2, Side-2))
		if free && centre.In(middle) && r.Bounds.Dx() < r.Bounds.Dy()*3/2 && r.Area > shape.Area {
			shape = r
		}
	}
	if shape.Area == 0 {
		return Glyph{}
	}
	twice := shape.Bounds.Min.Add(shape.Bounds.Max)
	return Glyph{
		Height: float64(shape.Bounds.Dy()) / Side, Stroke: s.stroke(shape.Bounds.Inset(-1)), Ink: s.ink(shape),
		Offset: raster.Point{X: float64(twice.X - Side), Y: float64(twice.Y - Side)}.Times(0.5 / Side),
	}
}

// stroke is area over half the outline.
func (s *sample) stroke(box image.Rectangle) float64 {
	var area, outline float64
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for i := y*Side + box.Min.X; i < y*Side+box.Max.X; i++ {
			v := float64(s.distance[i])
			dx, dy := float64(s.distance[i+1])-v, float64(s.distance[i+Side])-v
			area += v
			outline += math.Sqrt(dx*dx + dy*dy)
		}
	}
	return 2 * area / outline / Side
}

// ink is the colour of the shape's core, where the paper does not show through.
func (s *sample) ink(shape raster.Region) Colour {
	var peak uint8
	for _, run := range shape.Runs {
		for _, d := range s.distance[run.Y*Side:][run.From:run.To] {
			peak = max(peak, d)
		}
	}
	var sum Colour
	var n float64
	for _, run := range shape.Runs {
		for i := run.Y*Side + run.From; i < run.Y*Side+run.To; i++ {
			if s.distance[i] >= peak-peak/7 {
				n++
				for plane := range sum {
					sum[plane] += float64(s.planes[plane][i])
				}
			}
		}
	}
	return Colour{sum[0] / n, sum[1] / n, sum[2] / n}
}
