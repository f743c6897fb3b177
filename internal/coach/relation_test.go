package coach

import (
	"errors"
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

func TestSumsAndComparisonsAreJudged(t *testing.T) {
	p := &variant.Puzzle{Size: variant.Square(6), Regions: variant.Square(6).Boxes(), Rules: []variant.Rule{
		{ID: variant.Killer, Value: 11, Cells: []variant.Cell{0, 1, 2}},
		{ID: variant.Thermo, Cells: []variant.Cell{32, 33, 34}},
		{ID: variant.Thermo, Cells: []variant.Cell{34, 35}},
	}}
	for said, want := range map[string]string{
		"r1c4+r1c5+r1c6=10":        "True: r1c4 + r1c5 + r1c6 = 10.** The sum of row 1 is 21, and that of the cage of 11",
		"why is R1C4 + r1c5 > 9 ?": "No, r1c4 + r1c5 > 9 is false.",
		"r3c3>=r3c1+2":             "True: r3c3 ≥ r3c1 + 2.** The thermometer rises",
		"r3c1<r3c4":                "True: r3c1 < r3c4.** I know that by search",
		"r5c1>r5c2":                "That doesn't follow.",
		"r5c1=r5c2":                "No, r5c1 = r5c2 is false.",
	} {
		j := must(For(p.Start()).Why(t.Context(), must(claim.Parse(said)), 0))
		if got := j.Words(locale.For("en")); !strings.Contains(got, want) {
			t.Errorf("%q gets %q", said, got)
		}
	}
	if _, err := For(p.Start()).Why(t.Context(), must(claim.Parse("r7c1>r1c1")), 0); !errors.Is(err, ErrOutside) {
		t.Errorf("a cell outside the grid gets %v", err)
	}
}
