package tile

import "example.com/sudokubot/internal/scan/neural"

// The classes of both nets. Those from 1 to 16 are the digits.
const (
	Blank   = 0
	Zero    = 17
	Marked  = 18 // holds only pencil marks
	Classes = 19
	// Scores is the length of a net's output for one place. Not all of it is used.
	Scores = 32
)

// The entry net sees the cell at half its size, but for its rim.
const (
	EntrySide   = 28
	EntryStep   = 2
	EntryCorner = (Side - EntrySide*EntryStep) / 2
)

// EntryNet returns an untrained net that says which large digit a cell holds.
func EntryNet() neural.Net {
	return neural.StackOn(EntrySide, channels,
		neural.Layer{Kernel: 4, Stride: 2, Pad: 1, Out: 16},
		neural.Layer{Kernel: 4, Stride: 2, Pad: 1, Out: 32},
		neural.Layer{Kernel: 3, Stride: 2, Pad: 1, Out: 48},
		neural.Layer{Kernel: 4, Stride: 1, Out: 96},
		neural.Layer{Kernel: 1, Stride: 1, Out: Scores},
	)
}

// The spot net looks through a Window, at Spots places across a tile that are Stride pixels apart.
const (
	Window = 22
	Stride = 4
	Spots  = (Side-Window)/Stride + 1
)

// SpotNet returns an untrained net that says for each spot which small digit is centred there.
// It learns with one Window for its side, and reads with a whole tile.
func SpotNet(side int) neural.Net {
	return neural.StackOn(side, channels,
		neural.Layer{Kernel: 4, Stride: 2, Out: 16},
		neural.Layer{Kernel: 4, Stride: 2, Out: 32},
		neural.Layer{Kernel: 4, Stride: 1, Out: 96},
		neural.Layer{Kernel: 1, Stride: 1, Out: 64},
		neural.Layer{Kernel: 1, Stride: 1, Out: Scores},
	)
}
