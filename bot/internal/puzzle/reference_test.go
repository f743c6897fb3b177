package puzzle

import (
	"encoding/base64"
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/solver/grid"
)

func TestPositionsSurvivePacking(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range 300 {
		var p grid.Position
		for c := range p.Givens {
			switch d := grid.Digit(random.IntN(10)); random.IntN(1 + round%3) {
			case 0:
				p.Givens[c] = d
			case 1:
				p.Entries[c] = d
			case 2:
				p.Marks[c] = grid.Digits(random.IntN(512))
			}
		}
		if back, ok := unpack(pack(&p)); !ok || back != p {
			t.Fatalf("%v came back as %v", p, back)
		}
	}
}

// Buttons on old messages hold these references for good.
func TestReferencesKeepTheirMeaning(t *testing.T) {
	givens := grid.MustParse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	for reference, want := range map[string]grid.Position{
		"EeHGHGv7SM5hKGSiP5hfcL49SeBahqZpoUPmPfLodZBazw":               {Givens: givens},
		"EgRRjDEGyABMA_H8jDN9gYwH8bOjyB9SoUPmPfLodZBazwQAAAAAAAAAAAAA": {Givens: givens, Entries: grid.Grid{2: 4}},
	} {
		data, _ := base64.RawURLEncoding.DecodeString(reference)
		if got, ok := unpack(data); !ok || got != want {
			t.Errorf("%s is now %v", reference, got)
		}
	}
	for _, damaged := range [][]byte{nil, make([]byte, digitBytes+1), append([]byte{0xff}, make([]byte, digitBytes-1)...)} {
		if _, ok := unpack(damaged); ok {
			t.Errorf("%x was read as a position", damaged)
		}
	}
}
