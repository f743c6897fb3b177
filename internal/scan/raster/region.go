package raster

import "image"

// Run is the pixels of row Y from column From up to, but without, column To.
type Run struct{ Y, From, To int32 }

// Region is a connected set of pixels.
type Region struct {
	Runs   []Run // in reading order
	Bounds image.Rectangle
	Area   int
}

// Regions returns the connected areas of a plane w wide whose values are from lo to hi, if they
// have at least minArea pixels. Pixels that touch only at a corner are not connected.
func Regions(plane []uint8, w int, lo, hi uint8, minArea int) []Region {
	runs, parents := linkRuns(plane, w, lo, hi)
	areas := make([]int32, len(runs))
	for i, r := range runs {
		parents[i] = parents[parents[i]] // a parent comes first, so it already points at its root
		areas[parents[i]] += r.To - r.From
	}
	var regions []Region
	places := parents // reused: only a run itself needs its entry, and reads it first
	for i, r := range runs {
		root := parents[i]
		if int(areas[root]) < minArea {
			continue
		}
		if int(root) == i {
			places[i] = int32(len(regions))
			regions = append(regions, Region{Area: int(areas[i])})
		}
		region := &regions[places[root]]
		region.Runs = append(region.Runs, r)
		region.Bounds = region.Bounds.Union(image.Rect(int(r.From), int(r.Y), int(r.To), int(r.Y)+1))
	}
	return regions
}

// linkRuns returns all runs, and for each an earlier run of its region or else itself.
func linkRuns(plane []uint8, w int, lo, hi uint8) (runs []Run, parents []int32) {
	count := countRuns(plane, w, lo, hi) // growing by steps would hold a noisy picture's runs twice
	runs, parents = make([]Run, 0, count), make([]int32, 0, count)
	root := func(i int32) int32 {
		for parents[i] != i {
			parents[i] = parents[parents[i]]
			i = parents[i]
		}
		return i
	}
	above := 0
	for y := range len(plane) / w {
		row, first := plane[y*w:][:w], len(runs)
		for x := 0; x < w; x++ {
			from := x
			for x < w && row[x]-lo <= hi-lo {
				x++
			}
			if x == from {
				continue
			}
			this := int32(len(runs))
			runs, parents = append(runs, Run{int32(y), int32(from), int32(x)}), append(parents, this)
			for above < first && int(runs[above].To) <= from {
				above++
			}
			for i := above; i < first && int(runs[i].From) < x; i++ {
				a, b := root(int32(i)), root(this)
				parents[max(a, b)] = min(a, b)
			}
		}
		above = first
	}
	return runs, parents
}

func countRuns(plane []uint8, w int, lo, hi uint8) (count int) {
	for y := range len(plane) / w {
		before := 0
		for _, v := range plane[y*w:][:w] {
			inside := 0 // a number, since a branch would be mispredicted on noise
			if v-lo <= hi-lo {
				inside = 1
			}
			count += inside &^ before
			before = inside
		}
	}
	return count
}
