package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/raster"
)

// bundle is the lines along one side of a cell: the grid's own, and any outlines beside it, whole or dashed.
type bundle struct {
	shift  point   // to its middle, from where it was sought
	astray float64 // the shift's length, in cells
	height float64 // of the relief
}

// faintLine is the height at which a line is as likely as noise.
const faintLine = 2.8

// presence is near 1 for a line that is far higher than a faint one, and 0 for none.
func (b bundle) presence(faint float64) float64 {
	times := b.height / faint
	return 1 - 1/(1+times*times*times)
}

// bundle seeks lines from a to b, up to reach times that distance to either side.
func (r *relief) bundle(a, b point, reach float64) bundle {
	const stops, tallest = 20, 30
	along := b.Minus(a)
	length := along.Len()
	if !(length >= minHole && length < float64(r.w)/2) {
		return bundle{}
	}
	across := point{X: -along.Y, Y: along.X}.Times(1 / length)
	steps := int(math.Ceil(reach * length))
	profile := make([]float64, 2*steps+1)
	var line float64
	for i := range profile {
		var quarters [4]int
		start := a.Plus(across.Times(float64(i - steps)))
		for stop := range stops {
			quarters[4*stop/stops] += int(min(r.at(start.Plus(along.Times(0.08+0.044*float64(stop)))), tallest))
		}
		profile[i] = float64(slices.Min(quarters[:])) * 4 / stops // print seldom reaches along the whole side
		line = max(line, profile[i])
	}
	floor := median(slices.Clone(profile)) // the glow beside a line of the other shade is broad
	line -= floor
	mass, moment := 1e-9, 0.0
	for i, height := range profile {
		weight := max(height-floor-line/5, 0)
		mass, moment = mass+weight, moment+weight*float64(i-steps)
	}
	return bundle{across.Times(moment / mass), math.Abs(moment/mass) / length, line}
}

// run is evenly spaced lines that all go along rows, or along columns.
type run struct {
	first, pitch, strength float64
	cells                  int
}

// evenFrames returns the likeliest lattices whose lines run with the picture's edges, as on a screen.
func (r *relief) evenFrames() (frames []frame) {
	rows, columns := r.profiles()
	across := runs(columns)
	for _, y := range runs(rows) {
		for _, x := range across {
			if alike(x.pitch, y.pitch, 1.25) {
				view := projection{x.pitch, 0, x.first, 0, y.pitch, y.first, 0, 0, 1}
				frames = append(frames, frame{lines: r, view: view, cells: image.Rect(0, 0, x.cells, y.cells)})
			}
		}
	}
	return frames
}

// runs divides the stretch between each two ridges into cells, and returns the best few with different pitches.
func runs(profile []int) (best []run) {
	const mostPeaks, mostRuns = 40, 3
	narrow := ridges(profile)
	peaks := peaksOf(narrow, mostPeaks)
	var all []run
	for _, a := range peaks {
		for _, b := range peaks {
			for cells := 2; cells <= maxSide && b-a >= cells*3*minHole/2; cells++ {
				pitch := float64(b-a) / float64(cells)
				if strength := runStrength(narrow, float64(a), pitch, cells); strength > 0 {
					all = append(all, run{float64(a) + 0.5, pitch, strength, cells})
				}
			}
		}
	}
	for len(all) > 0 && len(best) < mostRuns {
		top := slices.MaxFunc(all, func(a, b run) int { return cmp.Compare(a.strength, b.strength) })
		best = append(best, top)
		all = slices.DeleteFunc(all, func(other run) bool { return alike(other.pitch, top.pitch, 1.06) })
	}
	return best
}

// runStrength is by how much the weaker side of each cell stands out from what lies inside that cell.
func runStrength(narrow []float64, first, pitch float64, cells int) (sum float64) {
	highest := func(from, to float64) float64 {
		return slices.Max(narrow[max(int(first+from*pitch), 0):min(int(first+to*pitch)+2, len(narrow))])
	}
	for i := 0.0; i < float64(cells) && sum >= 0; i++ {
		sum += min(highest(i-0.08, i+0.08), highest(i+0.92, i+1.08)) - highest(i+0.3, i+0.7)
	}
	return sum
}

// addColourEdges raises the relief where one colour meets another, however alike they are in brightness.
func (r *relief) addColourEdges(m *raster.Image) {
	const reach, noise = 2, 8
	for _, plane := range m.Planes[1:] {
		for i := reach * r.w; i < len(plane)-reach*r.w; i++ {
			across, down := int(plane[i+reach])-int(plane[i-reach]), int(plane[i+reach*r.w])-int(plane[i-reach*r.w])
			r.height[i] = uint8(max(int(r.height[i]), max(across, -across, down, -down)-noise))
		}
	}
}
