package locale

import (
	"strings"
	"testing"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

func TestAltTextKeepsTheGivensUnderFogHidden(t *testing.T) {
	p := &variant.Puzzle{Size: variant.Square(4), Fog: true, Drawings: []scene.Drawing{{Fog: []scene.Cell{1, 6}}}}
	p.Givens, _ = variant.ParseGrid("12....43........", p.Size)
	if got := For("en").AltText(p.Start().Scene(), ""); !strings.HasSuffix(got, "1... / ...3 / .... / ....") {
		t.Errorf("it reads %q", got)
	}
}
