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

func TestALimitOfOneCellIsJudgedWithSteps(t *testing.T) {
	givens := grid.MustParse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	classic := variant.ClassicPuzzle(givens).Start() // r1c3 may hold 1, 2 or 4, and is 4.
	thermo := (&variant.Puzzle{Size: variant.Square(6), Regions: variant.Square(6).Boxes(), Rules: []variant.Rule{
		{ID: variant.Thermo, Cells: []variant.Cell{0, 1, 2}},
	}}).Start()
	large := variant.BarePuzzle(12, variant.Grid{11, 12}).Start()
	for _, c := range []struct {
		in                  variant.Position
		said, want          string
		hasSteps, hasDenial bool
	}{
		{classic, "r1c3 is 2 or 4", "**True: r1c3 is 2 or 4.**", true, false},
		{classic, "r1c3=2 or r1c3=4", "**True: r1c3=2 or r1c3=4.**", true, false},
		{classic, "r1c3 is even", "**True: r1c3 is even.**", true, false},
		{classic, "r1c3 is at most 7", "**True: r1c3 ≤ 7.** The digit 8 is already in", false, false},
		{classic, "r1c3<10", "**True: r1c3 < 10.**", false, false},
		{classic, "r1c3 is 1 or 2", "**No, “r1c3 is 1 or 2” is false.**", false, true},
		{classic, "r1c3>9", "**No, r1c3 > 9 is false.**", false, false},
		{classic, "r1c1 is odd", "**True: r1c1 is odd.**", false, false},
		{thermo, "r1c1 is at most 4", "**True: r1c1 ≤ 4.** One step shows it.", true, false},
		{thermo, "r1c1 is odd", "**That doesn't follow.**", false, false},
		{large, "r1c3<11", "**True: r1c3 < 11.** The digit B is already in", false, false},
		{large, "r1c3 is B or C", "**No, “r1c3 is B or C” is false.**", false, true},
	} {
		j := must(For(c.in).Why(t.Context(), must(claim.Parse(c.said)), 0))
		got := j.Words(locale.For("en"))
		if !strings.HasPrefix(got, c.want) || len(j.Steps) > 0 != c.hasSteps || j.Denial != nil != c.hasDenial {
			t.Errorf("%q gets %q, %d steps and the denial %v", c.said, got, len(j.Steps), j.Denial)
		}
		if j.Denial != nil && must(For(c.in).Why(t.Context(), *j.Denial, 0)).Outcome != claim.Holds {
			t.Errorf("the denial of %q does not hold", c.said)
		}
	}
	if _, err := For(thermo).Why(t.Context(), must(claim.Parse("r1c1 is 1 or 7")), 0); !errors.Is(err, ErrOutside) {
		t.Errorf("a digit above the highest gets %v", err)
	}
}

func TestALimitMayRestOnGivenCandidates(t *testing.T) {
	p := variant.BarePuzzle(4, variant.Grid{}).Start()
	p.Marks[0] = variant.Digit(1).Set() | variant.Digit(3).Set()
	if j := must(For(p).Why(t.Context(), must(claim.Parse("r1c1 is odd")), 0)); j.Outcome != claim.Holds {
		t.Errorf("the claim gets %q", j.Words(locale.For("en")))
	}
}
