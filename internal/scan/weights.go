package scan

import (
	_ "embed" // for the weights
	"sync"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/internal/scan/tile"
)

// internal/tools/train makes the weights. See weights/README.md for their credit.
var (
	//go:embed weights/digits.bin
	digitWeights []byte
	//go:embed weights/marks.bin
	markWeights []byte
	//go:embed weights/signs.bin
	signWeights []byte
	//go:embed weights/sums.bin
	sumWeights []byte
	//go:embed weights/outlines.bin
	outlineWeights []byte
	//go:embed weights/entries.bin
	entryWeights []byte
	//go:embed weights/spots.bin
	spotWeights []byte

	digitNet   = sync.OnceValue(func() neural.Net { return trained(cell.DigitNet(), digitWeights) })
	markNet    = sync.OnceValue(func() neural.Net { return trained(cell.MarkNet(), markWeights) })
	signNet    = sync.OnceValue(func() neural.Net { return trained(cell.SignNet(), signWeights) })
	sumNet     = sync.OnceValue(func() neural.Net { return trained(cell.SumNet(cell.SumSide), sumWeights) })
	outlineNet = sync.OnceValue(func() neural.Net { return trained(cell.OutlineNet(), outlineWeights) })
	entryNet   = sync.OnceValue(func() neural.Net { return trained(tile.EntryNet(), entryWeights) })
	spotNet    = sync.OnceValue(func() neural.Net { return trained(tile.SpotNet(tile.Side), spotWeights) })
)

func trained(net neural.Net, weights []byte) neural.Net {
	if err := net.Decode(weights); err != nil {
		panic(err) // the net was changed without training it again
	}
	return net
}
