package raster

import "slices"

// EvenLight takes the shadows off a picture of dark print whose strokes are narrower than side.
// It divides by the paper's brightness, found by closing over the print, which keeps a shadow's edge sharp.
// The corner of the closing square eats into print at a slanting edge; thorough closes with a diamond as well.
func (m *Image) EvenLight(side int, thorough bool) {
	luma := m.Planes[0]
	paper := closed(luma, side, 1, m.W)
	if thorough {
		for i, v := range closed(luma, side, m.W+1, m.W-1) {
			paper[i] = max(paper[i], v)
		}
	}
	for i, v := range luma {
		light := int(paper[i]) + 8
		luma[i] = uint8(220 * (int(v) + 8) / light)
		for _, colour := range m.Planes[1:] {
			colour[i] = uint8(min(max(128+110*(int(colour[i])-128)/light, 0), 255))
		}
	}
}

// closed fills in what is dark and narrower than side steps in two directions.
func closed(plane []uint8, side, one, other int) []uint8 {
	paper := slices.Clone(plane)
	var shifts []int // together they span a square
	for span := 1; span < side; span *= 2 {
		step := min(span, side-span)
		shifts = append(shifts, step*one, step*other)
	}
	for _, shift := range shifts {
		for i := range len(paper) - shift {
			paper[i] = max(paper[i], paper[i+shift])
		}
	}
	for _, shift := range shifts {
		for i := len(paper) - 1; i >= shift; i-- {
			paper[i] = min(paper[i], paper[i-shift])
		}
	}
	return paper
}
