package lattice

import (
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/raster"
)

// relief says by how much each pixel stands out from its surroundings, in one direction.
type relief struct {
	w, h   int
	height []uint8
}

// reliefs returns the relief of dark lines and that of light ones. The edge between two fills shows in both.
func reliefs(m *raster.Image) [2]*relief {
	luma := m.Planes[0]
	around := raster.Blur(luma, m.W, 5)
	dark := &relief{m.W, m.H, make([]uint8, len(luma))}
	light := &relief{m.W, m.H, make([]uint8, len(luma))}
	var gain [256]int // lines in shadow have less contrast
	for level := range gain {
		gain[level] = 256 * 300 / (level + 110)
	}
	for i, v := range luma {
		d := (int(around[i]) - int(v)) * gain[around[i]] / 256
		dark.height[i], light.height[i] = uint8(min(max(d, 0), 255)), uint8(min(max(-d, 0), 255))
	}
	return [2]*relief{dark, light}
}

func (r *relief) at(p point) uint8 {
	x, y := int(p.X), int(p.Y)
	if x < 0 || y < 0 || x >= r.w || y >= r.h {
		return 0
	}
	return r.height[y*r.w+x]
}

// trace is what was found of a line along one side of a cell.
type trace struct {
	shift  point   // from where it was sought
	height float64 // of the relief
	mass   float64 // height summed across the line
}

// presence is near 1 for a clear line, and 0 for none.
func (t trace) presence() float64 { return t.height * t.height / (t.height*t.height + 12) }

// trace seeks a line from a to b, up to reach times that distance to either side.
// A line must show along most of the way, which print and noise do not.
func (r *relief) trace(a, b point, reach float64) trace {
	along := b.Minus(a)
	length := along.Len()
	if !(length >= 1 && length < float64(r.w)) {
		return trace{}
	}
	across := point{X: -along.Y, Y: along.X}.Times(1 / length)
	var stops [6]point
	for i := range stops {
		stops[i] = a.Toward(b, 0.2+0.12*float64(i))
	}
	var best trace
	var bestWorth float64
	steps := int(math.Ceil(reach * length))
	for step := -steps; step <= steps; step++ {
		shift := across.Times(float64(step))
		height := r.secondLowest(&stops, shift)
		best.mass += height
		off := float64(step) / float64(steps)
		if worth := height * (1 - 0.6*off*off); worth > bestWorth {
			best.shift, best.height, bestWorth = shift, height, worth
		}
	}
	return best
}

func (r *relief) secondLowest(stops *[6]point, shift point) float64 {
	lowest, second := uint8(255), uint8(255)
	for _, p := range stops {
		v := r.at(p.Plus(shift))
		lowest, second = min(lowest, v), min(second, max(lowest, v))
		if second == 0 {
			break
		}
	}
	return float64(second)
}

// traces holds the sides of all cells: by direction (rows' lines, then columns'), line, and place along it.
type traces [2][10][9]trace

func (m *Mesh) corner(direction, line, place int) *point {
	if direction == 0 {
		return &m[line][place]
	}
	return &m[place][line]
}

func (r *relief) traceAll(m *Mesh, reach float64) *traces {
	var all traces
	for d := range all {
		for line := range all[d] {
			for i := range all[d][line] {
				all[d][line][i] = r.trace(*m.corner(d, line, i), *m.corner(d, line, i+1), reach)
			}
		}
	}
	return &all
}

// align moves m as a whole, flat in any perspective, onto the lines nearby: all of them, or every
// third. The strongest count most.
func (r *relief) align(m *Mesh, reach float64, every int) {
	all, fit := r.traceAll(m, reach), newFitter(m.Centre(), m.Pitch())
	var place Mesh
	for i := range 100 {
		place[i/10][i%10] = point{X: float64(i%10) - 4.5, Y: float64(i/10) - 4.5}
	}
	for d := range all {
		for line := 0; line < 10; line += every {
			for i, t := range all[d][line] {
				middle := func(of *Mesh) point { return of.corner(d, line, i).Toward(*of.corner(d, line, i+1), 0.5) }
				along := m.corner(d, line, i+1).Minus(*m.corner(d, line, i))
				fit.addAlong(middle(&place), middle(m).Plus(t.shift), along, 0.2+t.height*t.height/30)
			}
		}
	}
	view := fit.solve()
	*m = place.Map(view.apply)
}

// bend moves each corner of m onto the lines nearby, which follows curved paper and uneven gaps.
func (r *relief) bend(m *Mesh, reach float64) {
	all := r.traceAll(m, reach)
	for d := range all {
		for line := range all[d] {
			for i := range 10 {
				p := m.corner(d, line, i)
				*p = p.Plus(commonShift(all[d][line][max(i-2, 0):min(i+2, 9)]))
			}
		}
	}
}

// commonShift returns the shift that is nearest to all others, so that one stray trace does no harm.
func commonShift(traces []trace) point {
	const inertia = 0.4
	var best point
	least := math.Inf(1)
	for _, t := range traces {
		cost := inertia * t.shift.Len()
		for _, other := range traces {
			cost += other.presence() * other.shift.Minus(t.shift).Len()
		}
		if cost < least {
			best, least = t.shift, cost
		}
	}
	return best
}

// fit is the mean presence of the inner lines, with a little extra for a frame and for bold box
// lines. It is zero if the lines stop short of some row or column.
func (t *traces) fit() float64 {
	var sum float64
	for d := range t {
		for i := range 9 {
			var inner [8]float64
			for line := range inner {
				inner[line] = t[d][line+1][i].presence()
				sum += inner[line]
			}
			if slices.Sort(inner[:]); inner[6] < 0.2 {
				return 0
			}
			sum += 0.3 * (t[d][0][i].presence() + t[d][9][i].presence())
			box := min(t[d][3][i].mass, t[d][6][i].mass)
			thin := (t[d][1][i].mass + t[d][2][i].mass + t[d][4][i].mass +
				t[d][5][i].mass + t[d][7][i].mass + t[d][8][i].mass) / 6
			sum += 1.5 * max(box-thin, 0) / (box + thin + 1)
		}
	}
	return sum / (2 * 9 * 9)
}

// irregular reports whether the lines are clearly of two weights, and the bold ones keep to no boxes.
func (t *traces) irregular() bool {
	var masses []float64
	for d := range t {
		for _, line := range t[d][1:9] {
			for _, side := range line {
				masses = append(masses, side.mass)
			}
		}
	}
	slices.Sort(masses)
	thin, bold := masses[len(masses)*4/10], masses[len(masses)*8/10]
	var strays, gaps, middling int
	for d := range t {
		for line := 1; line < 9; line++ {
			for _, side := range t[d][line] {
				if math.Abs(side.mass-(thin+bold)/2) < (bold-thin)/5 {
					middling++
				}
				switch isBold := side.mass > (thin+bold)/2; {
				case isBold && line%3 != 0:
					strays++
				case !isBold && line%3 == 0:
					gaps++
				}
			}
		}
	}
	return bold > 1.7*thin && strays >= 16 && gaps >= 8 && middling <= 8
}
