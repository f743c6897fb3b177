package raster

import (
	"image"
	"math"
	"slices"
)

const (
	stripeTile = 64 // pixels across a square in which stripes count as straight
	directions = 180
)

// Unstriped returns the picture without the bands that a camera lays over a screen, if it has any.
// Along a band the light is even, so the median in that direction is the band without the print.
func (m *Image) Unstriped() (image.Image, bool) {
	reach := max(m.W, m.H) / 28
	across, down := (m.W+stripeTile-1)/stripeTile, (m.H+stripeTile-1)/stripeTile
	changes := make([][directions]int, across*down)
	var striped []int
	for i := range changes {
		changes[i] = m.changes(image.Pt(i%across, i/across).Mul(stripeTile), reach)
		sorted := slices.Sorted(slices.Values(changes[i][:]))
		if usual := sorted[directions/2]; usual > 2*tileProbes && 5*sorted[0] < 3*usual {
			striped = append(striped, slices.Index(changes[i][:], sorted[0]))
		}
	}
	common, agreeing := commonDirection(striped)
	if 8*agreeing < len(changes) {
		return nil, false
	}
	bands := make([]uint8, m.W*m.H)
	for i := range changes {
		best := common
		for turn := -mostTurn; turn <= mostTurn; turn++ {
			if d := (common + turn + directions) % directions; changes[i][d] < changes[i][best] {
				best = d
			}
		}
		m.medianAlong(bands, image.Pt(i%across, i/across).Mul(stripeTile), best, reach)
	}
	const dim = 10 // keeps the noise of a dark screen from being amplified
	even, luma := Blur(bands, m.W, reach), make([]uint8, len(bands))
	for i, v := range m.Planes[0] {
		luma[i] = uint8(min(int(v)*(int(even[i])+dim)/(int(bands[i])+dim), 255))
	}
	return &image.YCbCr{
		Y: luma, Cb: m.Planes[1], Cr: m.Planes[2], YStride: m.W, CStride: m.W, Rect: image.Rect(0, 0, m.W, m.H),
	}, true
}

// mostTurn is how many degrees stripes may curve away from their common direction.
const mostTurn = 14

func commonDirection(found []int) (common, agreeing int) {
	for _, d := range found {
		count := 0
		for _, other := range found {
			if off := (d - other + directions) % directions; min(off, directions-off) <= mostTurn {
				count++
			}
		}
		if count > agreeing {
			common, agreeing = d, count
		}
	}
	return common, agreeing
}

func stepAlong(direction int, length float64) image.Point {
	sin, cos := math.Sincos(math.Pi * float64(direction) / directions)
	return image.Pt(int(math.Round(length*cos)), int(math.Round(length*sin)))
}

func (m *Image) luma(p image.Point) uint8 {
	return m.Planes[0][min(max(p.Y, 0), m.H-1)*m.W+min(max(p.X, 0), m.W-1)]
}

const tileProbes = 64

// changes says for each direction how much a tile's brightness changes along it. Print counts no more than a band.
func (m *Image) changes(corner image.Point, reach int) (sums [directions]int) {
	for d := range sums {
		var steps [4]image.Point
		for i := range steps {
			steps[i] = stepAlong(d, float64(reach)*[4]float64{1, -0.8, 0.55, -0.35}[i])
		}
		for i := range tileProbes {
			p := corner.Add(image.Pt(i*37%stripeTile, i))
			change := int(m.luma(p)) - int(m.luma(p.Add(steps[i%len(steps)])))
			sums[d] += min(max(change, -change), 20)
		}
	}
	return sums
}

func (m *Image) medianAlong(to []uint8, corner image.Point, direction, reach int) {
	var steps [13]image.Point
	for i := range steps {
		steps[i] = stepAlong(direction, float64(reach*(i-len(steps)/2))/float64(len(steps)/2))
	}
	for y := corner.Y; y < min(corner.Y+stripeTile, m.H); y++ {
		for x := corner.X; x < min(corner.X+stripeTile, m.W); x++ {
			var values [len(steps)]uint8
			for i, step := range steps {
				values[i] = m.luma(step.Add(image.Pt(x, y)))
			}
			slices.Sort(values[:])
			to[y*m.W+x] = values[len(values)/2]
		}
	}
}
