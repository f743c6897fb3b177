// Package raster holds pictures as plain planes of brightness and colour, at the size needed.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// Point is a place in a picture. The first pixel's centre is (0.5, 0.5).
type Point struct{ X, Y float64 }

// Plus returns the sum of two vectors.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the vector from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales the vector.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Toward returns the point a share t of the way to q.
func (p Point) Toward(q Point, t float64) Point { return p.Plus(q.Minus(p).Times(t)) }

// Cross returns the signed area that two vectors span.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len returns the vector's length.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Image is a picture as three planes: Y, Cb and Cr.
type Image struct {
	W, H   int
	Planes [3][]uint8
}

// Shrink returns a part of src, with each square of factor by factor pixels averaged into one.
// What is transparent counts as white. So does a part too small for At to blend, such as that of a grid
// which lies beside the picture.
func Shrink(src image.Image, part image.Rectangle, factor int) *Image {
	m := &Image{W: part.Dx() / factor, H: part.Dy() / factor}
	if min(m.W, m.H) < 2 {
		return Shrink(image.White, image.Rect(0, 0, 2, 2), 1)
	}
	for i := range m.Planes {
		m.Planes[i] = make([]uint8, m.W*m.H)
	}
	if photo, ok := src.(*image.YCbCr); ok {
		m.fillFromYCbCr(photo, part.Min, factor)
	} else {
		m.fill(src, part.Min, factor)
	}
	return m
}

// fillFromYCbCr only samples the colour, which such pictures hold coarsely anyway.
func (m *Image) fillFromYCbCr(src *image.YCbCr, from image.Point, factor int) {
	columns := make([]uint32, m.W*factor)
	across := make([]int, m.W)
	for x := range across {
		across[x] = src.COffset(from.X+x*factor+factor/2, from.Y) - src.COffset(from.X, from.Y)
	}
	share := 1 / float32(factor*factor)
	for y := range m.H {
		clear(columns)
		for dy := range factor {
			addRow(columns, src.Y[src.YOffset(from.X, from.Y+y*factor+dy):])
		}
		colours := src.COffset(from.X, from.Y+y*factor+factor/2)
		for x, offset := range across {
			var sum uint32
			for _, v := range columns[x*factor : (x+1)*factor] {
				sum += v
			}
			i := y*m.W + x
			m.Planes[0][i] = uint8(float32(sum)*share + 0.5)
			m.Planes[1][i], m.Planes[2][i] = src.Cb[colours+offset], src.Cr[colours+offset]
		}
	}
}

func (m *Image) fill(src image.Image, from image.Point, factor int) {
	row := image.NewRGBA(image.Rect(0, 0, m.W*factor, 1))
	columns := make([]uint32, len(row.Pix))
	n := uint32(factor * factor)
	for y := range m.H {
		clear(columns)
		for dy := range factor {
			draw.Draw(row, row.Rect, src, from.Add(image.Pt(0, y*factor+dy)), draw.Src)
			addRow(columns, row.Pix)
		}
		for x := range m.W {
			var r, g, b uint32
			for p := columns[4*x*factor : 4*(x+1)*factor]; len(p) >= 4; p = p[4:] {
				white := 255*uint32(factor) - p[3]
				r, g, b = r+p[0]+white, g+p[1]+white, b+p[2]+white
			}
			i := y*m.W + x
			m.Planes[0][i], m.Planes[1][i], m.Planes[2][i] = color.RGBToYCbCr(uint8(r/n), uint8(g/n), uint8(b/n))
		}
	}
}

func addRow(sums []uint32, row []uint8) {
	for ; len(sums) >= 4 && len(row) >= 4; sums, row = sums[4:], row[4:] {
		sums[0] += uint32(row[0])
		sums[1] += uint32(row[1])
		sums[2] += uint32(row[2])
		sums[3] += uint32(row[3])
	}
	for i, v := range row[:len(sums)] {
		sums[i] += uint32(v)
	}
}

// At returns the colour at p, blended from the four nearest pixels. Edges repeat outwards.
func (m *Image) At(p Point) (y, cb, cr uint8) {
	fx := min(max(int(p.X*256)-128, 0), (m.W-1)*256-1)
	fy := min(max(int(p.Y*256)-128, 0), (m.H-1)*256-1)
	i, wx, wy := fy>>8*m.W+fx>>8, fx&255, fy&255
	blend := func(plane []uint8) uint8 {
		top := int(plane[i])*(256-wx) + int(plane[i+1])*wx
		bottom := int(plane[i+m.W])*(256-wx) + int(plane[i+m.W+1])*wx
		return uint8((top*(256-wy) + bottom*wy + 1<<15) >> 16)
	}
	return blend(m.Planes[0]), blend(m.Planes[1]), blend(m.Planes[2])
}

// Blur returns a plane w wide with each pixel replaced by the mean of the square around it.
func Blur(plane []uint8, w, radius int) []uint8 {
	h := len(plane) / w
	row := func(y int) []uint8 { return plane[min(max(y, 0), h-1)*w:][:w] }
	padded := make([]uint32, w+2*radius+1)
	columns := padded[radius : radius+w]
	for y := -radius; y <= radius; y++ {
		addRow(columns, row(y))
	}
	blurred := make([]uint8, len(plane))
	share := uint32(1<<20) / uint32((2*radius+1)*(2*radius+1))
	for y := range h {
		var sum uint32
		for x := range radius {
			padded[x], padded[radius+w+x] = columns[0], columns[w-1]
		}
		for _, v := range padded[:2*radius] {
			sum += v
		}
		out, ahead := blurred[y*w:][:w], padded[2*radius:][:w]
		for x := range out {
			sum += ahead[x]
			out[x] = uint8((sum*share + 1<<19) >> 20)
			sum -= padded[x]
		}
		entering, leaving := row(y+radius+1), row(y-radius)
		for x := range columns {
			columns[x] += uint32(entering[x]) - uint32(leaving[x])
		}
	}
	return blurred
}
