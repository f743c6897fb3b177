// Package tile cuts out cells in colour, for the networks that read what a player has put over a
// variant's drawings. Where a line runs under a digit, only colour tells the two apart.
package tile

import (
	"image"
	"math"

	"example.com/sudokubot/internal/scan/raster"
)

const (
	// Cell is the side of a cell in pixels.
	Cell = 64
	// Margin is how much of its neighbours a tile shows.
	Margin = 5
	// Side is the side of a tile.
	Side     = Cell + 2*Margin
	channels = 3
)

// Tile is a cell and its margin.
type Tile struct {
	pixels [Side * Side * channels]uint8 // Y, Cb and Cr
	// paper is the median brightness, with the margin.
	paper uint8
}

// Sheet is the part of a picture that holds a grid, at about the size that tiles need.
type Sheet struct {
	part    *raster.Image
	corners [][]raster.Point
}

// NewSheet takes the corners of a grid's cells, by row and column.
func NewSheet(picture image.Image, corners [][]raster.Point) *Sheet {
	const largestPitch = 1.6 * Cell
	pitch := corners[0][1].Minus(corners[0][0]).Len()
	var area image.Rectangle
	for _, row := range corners {
		for _, p := range row {
			area = area.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
		}
	}
	area = area.Inset(-int(pitch/8) - 2).Intersect(picture.Bounds())
	factor := max(1, int(math.Ceil(pitch/largestPitch)))
	s := &Sheet{part: raster.Shrink(picture, area, factor)}
	origin := raster.Point{X: float64(area.Min.X), Y: float64(area.Min.Y)}
	for _, row := range corners {
		moved := make([]raster.Point, len(row))
		for i, p := range row {
			moved[i] = p.Minus(origin).Times(1 / float64(factor))
		}
		s.corners = append(s.corners, moved)
	}
	return s
}

// Cut returns the tile of a cell.
func (s *Sheet) Cut(row, column int) *Tile {
	t := new(Tile)
	share := func(i int) float64 { return (float64(i-Margin) + 0.5) / Cell }
	above, below := s.corners[row], s.corners[row+1]
	var counts [256]int
	for y := range Side {
		left := above[column].Toward(below[column], share(y))
		right := above[column+1].Toward(below[column+1], share(y))
		p, step := left.Toward(right, share(0)), right.Minus(left).Times(1.0/Cell)
		for i := y * Side * channels; i < (y+1)*Side*channels; i += channels {
			t.pixels[i], t.pixels[i+1], t.pixels[i+2] = s.part.At(p)
			counts[t.pixels[i]]++
			p = p.Plus(step)
		}
	}
	for left := Side*Side/2 - counts[0]; left > 0; left -= counts[t.paper] {
		t.paper++
	}
	return t
}

// Turned returns the tile as a grid would have cut it that is numbered from the next corner clockwise.
func (t *Tile) Turned() *Tile {
	turned := &Tile{paper: t.paper}
	for i := range Side * Side {
		from := i%Side*Side + Side - 1 - i/Side
		copy(turned.pixels[i*channels:][:channels], t.pixels[from*channels:])
	}
	return turned
}

// Blocks is the number of parts across a cell for which Edges has a value.
const Blocks = 8

// Edges says for each part of a cell how surely an outline runs through it, from 0 to 1. That is
// much the same in any theme. The rim, where the grid's own lines are, is left out.
type Edges [Blocks * Blocks]float32

// Edges returns those of the tile.
func (t *Tile) Edges() (edges Edges) {
	const rim, block, noise, sharp = 4, 7, 10, 22
	step := func(from, to int) (sum int) {
		for i := range channels {
			by := int(t.pixels[from*channels+i]) - int(t.pixels[to*channels+i])
			sum += max(by, -by)
		}
		return sum
	}
	for y := range Blocks * block {
		for x := range Blocks * block {
			at := (Margin+rim+y)*Side + Margin + rim + x
			steep := max(step(at-1, at+1), step(at-Side, at+Side))
			edges[y/block*Blocks+x/block] += float32(min(max(steep-noise, 0), sharp)) / sharp
		}
	}
	for i, sum := range edges {
		edges[i] = min(sum/(1.5*block), 1)
	}
	return edges
}

// Widened returns the edges spread to the parts beside them.
func (e Edges) Widened() (wide Edges) {
	for i, edge := range e {
		row, column := i/Blocks, i%Blocks
		for y := max(row-1, 0); y <= min(row+1, Blocks-1); y++ {
			for x := max(column-1, 0); x <= min(column+1, Blocks-1); x++ {
				wide[y*Blocks+x] = max(wide[y*Blocks+x], edge)
			}
		}
	}
	return wide
}

// Feed writes a square of the tile as a net's input. Each value is the mean of step by step pixels.
func (t *Tile) Feed(input []float32, corner image.Point, side, step int) {
	const brightUnit, colourUnit = 96.0, 48.0
	zero := [channels]float32{float32(t.paper), 128, 128}
	unit := [channels]float32{1 / brightUnit, 1 / colourUnit, 1 / colourUnit}
	share := 1 / float32(step*step)
	for y := range side {
		out := input[y*side*channels:][:side*channels]
		clear(out)
		for down := range step {
			row := t.pixels[((corner.Y+y*step+down)*Side+corner.X)*channels:]
			for x := 0; x < len(out); x += channels {
				for range step {
					out[x] += float32(row[0])
					out[x+1] += float32(row[1])
					out[x+2] += float32(row[2])
					row = row[channels:]
				}
			}
		}
		for x := 0; x < len(out); x += channels {
			for i := range channels {
				out[x+i] = (out[x+i]*share - zero[i]) * unit[i]
			}
		}
	}
}
