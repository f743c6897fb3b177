package explain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Players name cells that are nearly a pattern. Each gets words, and any that is blessed a true reason.
func TestVerdictsOnCellsThatAreNearlyAPattern(t *testing.T) {
	random, flaws := rand.New(rand.NewPCG(3, 3)), map[claim.FlawKind]bool{}
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		var cells []grid.Cell
		for _, p := range step.Parts {
			cells = slices.AppendSeq(cells, p.Cells.Minus(grid.CellsOf(cells...)).All())
		}
		if len(cells) == 0 || len(cells) > 6 || f.ID == technique.GroupedAIC {
			continue
		}
		for range 12 {
			named := slices.Clone(cells)
			moved := random.IntN(len(named))
			named[moved] = slices.Collect(named[moved].Peers().All())[random.IntN(20)]
			c, err := claim.Parse(fmt.Sprintf("%s %v", locale.For("en").Technique(f.ID), named))
			if err != nil {
				t.Fatal(err)
			}
			v, err := claim.Judge(t.Context(), f.Board.Position(), c, 1_000_000)
			if err != nil || In(locale.For("en")).Verdict(&v) == In(locale.For("de")).Verdict(&v) {
				t.Errorf("%v has no words of its own in German: %v", named, err)
			}
			flaws[v.Flaw.Kind] = true
			for _, blessed := range v.Steps {
				checkReason(t, &f.Board, blessed)
			}
		}
	}
	if len(flaws) < 10 {
		t.Errorf("only these flaws came up: %v", flaws)
	}
}
