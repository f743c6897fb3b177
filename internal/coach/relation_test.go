package coach

import (
	"errors"
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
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
		"r5c1=r5c2":                "No, r5c1 = r5c2 is false.** No digit repeats in box 5.",
		"r4c1 != r5c1":             "True: r4c1 ≠ r5c1.** No digit repeats in column 1.",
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

func TestAChoiceHoldsIfOneOfItsPartsDoes(t *testing.T) {
	givens := grid.MustParse(".3...8..7.1.4.......512....5.3....2.2...4...1.9....3.8....862.......1.3.9..2...6.")
	classic, empty := variant.ClassicPuzzle(givens).Start(), variant.BarePuzzle(4, variant.Grid{}).Start()
	for _, c := range []struct {
		in         variant.Position
		said, want string
	}{
		{classic, "6 must go in r1c1 or r1c3", "True: r1c1=6 or r1c3=6.** I know that by search"},
		{classic, "r1c1=4 or r1c3=2", "True: r1c1=4 or r1c3=2."},
		{classic, "r1c1<>6 or r1c3<>2", "No, r1c1≠6 or r1c3≠2 is false."},
		{classic, "4 is in r1c13", "No, r1c1=4 or r1c3=4 is false."},
		{classic, "1 is in r1c78", "True: r1c7=1 or r1c8=1.** In box 3, 1 fits nowhere else."},
		{empty, "r1c1=1 or r2c2=1", "That doesn't follow."},
		{empty, "r1c1<>1 or r2c2<>1", "True: r1c1≠1 or r2c2≠1.** No digit repeats in box 1."},
	} {
		j := must(For(c.in).Why(t.Context(), must(claim.Parse(c.said)), 0))
		if got := j.Words(locale.For("en")); !strings.Contains(got, c.want) {
			t.Errorf("%q gets %q", c.said, got)
		}
	}
}
