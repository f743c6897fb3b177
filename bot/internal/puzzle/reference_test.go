package puzzle

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/sudokubot/solver/variant"
)

func TestPositionsSurvivePacking(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range 300 {
		p := variant.BarePuzzle(1+round%largestInID, variant.Grid{}).Start()
		for c := range p.Cells().All() {
			d := variant.Digit(random.IntN(p.Rows + 1))
			if round < largestInID {
				d = p.Highest // The largest number there is.
			}
			if round%2 == 0 || random.IntN(2) == 0 {
				p.Givens[c] = d
			} else {
				p.Entries[c] = d
			}
		}
		if back, ok := unpack(pack(p)); !ok || !reflect.DeepEqual(back, p) {
			t.Fatalf("%s came back as %v", p.Digits().Line(p.Size), back)
		}
	}
}

func TestADamagedReferenceIsNoPosition(t *testing.T) {
	const whole = "EeHGHGv7SM5hKGSiP5hfcL49SeBahqZpoUPmPfLodZBazw"
	if p, ok := unpack(whole); !ok || !strings.HasPrefix(p.Givens.Line(p.Size), "53..7....6..195") {
		t.Fatalf("%s is %v", whole, p)
	}
	for _, damaged := range []string{"", whole + "AA", whole[2:], "_" + whole[1:], "6!" + whole, "0!", "16!" + whole, "4!AAAAAAAACQ"} {
		if _, ok := unpack(damaged); ok {
			t.Errorf("%s was read as a position", damaged)
		}
	}
}

func TestEveryPartOfAPositionIsStored(t *testing.T) {
	p := variant.BarePuzzle(6, variant.Grid{1}).Start()
	p.Entries[1], p.Marks[2], p.Notes[3], p.Hidden[4] = 2, variant.Digit(3).Set(), variant.Digit(4).Set(), 5
	p.Emptied, p.Zeros = variant.CellAt(1, 0).Set(), variant.CellAt(2, 0).Set()
	for part, value := range reflect.ValueOf(p).Fields() {
		if value.IsZero() {
			t.Errorf("this test does not set %s", part.Name)
		}
	}
	data, err := encode(p)
	if back, ok := decode(data); err != nil || !ok || !reflect.DeepEqual(back, p) {
		t.Errorf("came back as %+v: %v", back, err)
	}
}
