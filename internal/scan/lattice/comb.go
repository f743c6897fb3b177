package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// comb is ten evenly spaced lines that all run along rows, or along columns.
type comb struct{ first, pitch, strength float64 }

const (
	maxPeaks = 24
	maxCombs = 4
)

// upright returns the best grid whose lines run with the picture's edges, as on a screen. It needs
// no holes, so it finds grids whose lines are dashed, stop short of each other, or have no frame.
func (r *relief) upright() []Candidate {
	rows, columns := r.profiles()
	var best Candidate
	across := combs(columns)
	for _, y := range combs(rows) {
		for _, x := range across {
			if !alike(x.pitch, y.pitch, 1.25) {
				continue
			}
			var mesh Mesh
			for i := range 100 {
				mesh[i/10][i%10] = point{X: x.first + float64(i%10)*x.pitch, Y: y.first + float64(i/10)*y.pitch}
			}
			all := r.traceAll(&mesh, 0.06)
			if fit := all.fit(); fit > best.Fit {
				best = Candidate{Mesh: mesh, Fit: fit, Irregular: all.irregular()}
			}
		}
	}
	if best.Fit < 0.3 {
		return nil
	}
	best.Continues = (&ruling{r, patchOf(&best.Mesh), 1, map[side]trace{}}).continues(image.Point{})
	return []Candidate{best}
}

// patchOf returns a patch without holes that has the cells of an upright mesh.
func patchOf(m *Mesh) *patch {
	step, centre := m[1][1].Minus(m[0][0]), m[0][0].Toward(m[1][1], 0.5)
	return &patch{view: projection{step.X, 0, centre.X, 0, step.Y, centre.Y, 0, 0, 1}}
}

// profiles returns how much of each row and each column stands out. A faint line counts as much as bold print.
func (r *relief) profiles() (rows, columns []int) {
	rows, columns = make([]int, r.h), make([]int, r.w)
	for y := range rows {
		for x, v := range r.height[y*r.w:][:r.w] {
			rows[y] += int(min(v, 8))
			columns[x] += int(min(v, 8))
		}
	}
	return rows, columns
}

// ridges keeps what is narrow in a profile: lines, but not rows of digits.
func ridges(profile []int) []float64 {
	const reach = 4
	narrow := make([]float64, len(profile))
	for i := reach; i < len(profile)-reach; i++ {
		narrow[i] = math.Sqrt(float64(max(profile[i]-max(profile[i-reach], profile[i+reach]), 0)))
	}
	return narrow
}

// peaksOf returns the places of the highest ridges.
func peaksOf(narrow []float64, most int) (peaks []int) {
	for i := 2; i < len(narrow)-2; i++ {
		if narrow[i] > slices.Max(narrow[i-2:i]) && narrow[i] >= slices.Max(narrow[i+1:i+3]) {
			peaks = append(peaks, i)
		}
	}
	slices.SortStableFunc(peaks, func(a, b int) int { return cmp.Compare(narrow[b], narrow[a]) })
	return peaks[:min(len(peaks), most)]
}

// combs tries each two ridges for the lines between boxes, which every style draws.
func combs(profile []int) []comb {
	narrow := ridges(profile)
	peaks := peaksOf(narrow, maxPeaks)
	middle := func(peak int) float64 {
		var sum, moment float64
		for i := peak - 2; i <= peak+2; i++ {
			sum, moment = sum+narrow[i], moment+narrow[i]*(float64(i)+0.5)
		}
		return moment / sum
	}
	var all []comb
	for _, a := range peaks {
		for _, b := range peaks {
			c := comb{first: 2*middle(a) - middle(b), pitch: (middle(b) - middle(a)) / 3}
			if c.pitch < 2*minHole || c.first < -c.pitch/4 || c.first+8.75*c.pitch > float64(len(narrow)) {
				continue
			}
			for line := 1; line < 9; line++ {
				at := int(c.first + float64(line)*c.pitch)
				c.strength += slices.Max(narrow[at-2 : at+3])
			}
			c.strength += narrow[a] + narrow[b]
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(a, b comb) int { return cmp.Compare(b.strength, a.strength) })
	return all[:min(len(all), maxCombs)]
}
