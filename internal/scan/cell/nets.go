package cell

import (
	"image"
	"slices"

	"example.com/sudokubot/internal/scan/neural"
)

// The digit net's classes. Those from 1 to 9 are the digits.
const (
	Blank   = 0
	Marked  = 10 // holds only pencil marks
	Foreign = 11 // holds a letter, a longer number, or a digit that is not upright
	Classes = 12
)

// Where the digit net answers two more questions, each with a score for no and one for yes.
const (
	Decorated = Classes     // does the cell show a variant's cage, line or dot?
	Written   = Classes + 2 // is what it holds handwritten?
)

// DigitNet returns an untrained net that puts out a score for each class, and then its answers.
func DigitNet() neural.Net {
	return neural.Stack(Side,
		neural.Layer{Kernel: 6, Stride: 3, Pad: 2, Out: 16},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 1, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 64},
		neural.Layer{Kernel: 4, Stride: 1, Out: 128},
		neural.Layer{Kernel: 1, Stride: 1, Out: Scores},
	)
}

const (
	// Scores is the length of either net's output for one place. Not all of it is used.
	Scores = 16
	// Spots is the number of places across a cell at which the mark net looks.
	Spots = Side / 4
	// MarkClasses are "no mark" and the digits.
	MarkClasses = 10
)

// MarkNet returns an untrained net that says for each spot which small digit is centred there.
// It knows nothing of layouts, so it reads marks in keypad, corner and centre style alike.
func MarkNet() neural.Net {
	return neural.Stack(Side,
		neural.Layer{Kernel: 4, Stride: 2, Pad: 1, Out: 16},
		neural.Layer{Kernel: 4, Stride: 2, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 1, Pad: 1, Out: 64},
		neural.Layer{Kernel: 3, Stride: 1, Pad: 1, Out: 32},
		neural.Layer{Kernel: 1, Stride: 1, Out: 48},
		neural.Layer{Kernel: 1, Stride: 1, Out: Scores},
	)
}

// InkAt returns the mean ink of one of the mark net's spots, from 0 to 255.
func (p *Patch) InkAt(spot image.Point) int {
	const side = Side / Spots
	sum := 0
	for y := range side {
		for _, v := range p[(spot.Y*side+y)*Side+spot.X*side:][:side] {
			sum += int(v)
		}
	}
	return sum / (side * side)
}

// Surround returns the shade that all four corners have, as outside a round tile, if marks show on it.
func (p *Patch) Surround() int {
	const reach, tooDark = 4, 190
	shade := uint8(255)
	for y := range reach {
		for _, row := range [2][]uint8{p[y*Side:][:Side], p[(Side-1-y)*Side:][:Side]} {
			shade = min(shade, slices.Min(row[:reach]), slices.Min(row[Side-reach:]))
		}
	}
	if shade > tooDark {
		return 0
	}
	return int(shade)
}

// Feed writes the patch as a net's input.
func (p *Patch) Feed(input []float32) {
	for i, v := range p {
		input[i] = float32(v) / 255
	}
}
