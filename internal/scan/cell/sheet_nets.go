package cell

import (
	"image"

	"example.com/sudokubot/internal/scan/neural"
)

// The sign net's classes. Those from 1 to 16 are the numbers, and Blank is as for the digit net.
const (
	SignZero    = 17
	SignA       = 18 // the letters up to P follow
	SignMarks   = SignA + 16
	SignTurned  = SignMarks + 1 // a sign that is not upright
	SignClasses = SignTurned + 1
)

// SignNet returns an untrained net that reads the digit, number or letter in a cell, whatever cage is round it.
func SignNet() neural.Net {
	return neural.Stack(Side,
		neural.Layer{Kernel: 6, Stride: 3, Pad: 2, Out: 16},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 48},
		neural.Layer{Kernel: 4, Stride: 1, Out: 80},
		neural.Layer{Kernel: 1, Stride: 1, Out: 48},
	)
}

// The sum net puts out a score for each digit of the ones, and then for each of the tens and for no sum at all.
const (
	Ones  = 10
	NoSum = 5
)

// The sum net looks through a window at SumSpots places across a Corner, which are sumStride pixels apart.
const (
	SumWindow = 30
	SumSpots  = 7
	sumStride = 4
	// SumSide is the side of its input for all spots, which starts SumMargin pixels outside the patch.
	SumSide   = SumWindow + (SumSpots-1)*sumStride
	SumMargin = 6
)

// SumNet returns an untrained net that says for each spot which sum is centred there.
// It learns with SumWindow for its side, and reads with SumSide.
func SumNet(side int) neural.Net {
	return neural.Stack(side,
		neural.Layer{Kernel: 4, Stride: 2, Out: 16},
		neural.Layer{Kernel: 4, Stride: 2, Out: 32},
		neural.Layer{Kernel: 3, Stride: 1, Out: 48},
		neural.Layer{Kernel: 4, Stride: 1, Out: 96},
		neural.Layer{Kernel: 1, Stride: 1, Out: Scores},
	)
}

// FeedSquare writes a square as a net's input. What of it is outside the patch has no ink.
func (p *Patch) FeedSquare(input []float32, corner image.Point, side int) {
	clear(input)
	shown := image.Rect(0, 0, side, side).Add(corner).Intersect(image.Rect(0, 0, Side, Side))
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			input[(y-corner.Y)*side+x-corner.X] = float32(p[y*Side+x]) / 255
		}
	}
}

// OutlineClasses are those of the outline net: a bit for a cage's outline in each cell of a border.
const OutlineClasses = 4

// OutlineNet returns an untrained net that finds the outlines of cages in a Strip.
func OutlineNet() neural.Net {
	return neural.Stack(Side,
		neural.Layer{Kernel: 6, Stride: 4, Pad: 1, Out: 16},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 1, Out: 48},
		neural.Layer{Kernel: 1, Stride: 1, Out: Scores},
	)
}
