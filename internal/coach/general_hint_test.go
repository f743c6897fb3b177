package coach

import (
	"strings"
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

func stagesOf(t *testing.T, rules ...variant.Rule) (stages []Stage) {
	t.Helper()
	c := For((&variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes(), Rules: rules}).Start())
	hint := must(c.Hint(t.Context(), must(c.Way(t.Context(), Options{})).Steps))
	for i := range hint.Len() {
		stages = append(stages, hint.Stage(locale.For("en"), i))
	}
	return stages
}

func TestLikeBookkeepingIsSaidOnceAndOnlyAsFarAsTheDigitNeedsIt(t *testing.T) {
	thermo := func(cells ...variant.Cell) variant.Rule { return variant.Rule{ID: variant.Thermo, Cells: cells} }
	stages := stagesOf(t, thermo(0, 1, 2, 3), thermo(16, 17, 18, 19), thermo(32, 33, 34), thermo(135, 136))
	const want = "On the thermometers r1c1–r1c4, r2c1–r2c4 and r3c1–r3c3, 9 can only be on a tip."
	if len(stages) != 4 || !strings.Contains(stages[2].Words, want) || !strings.HasPrefix(stages[3].Words, "**r3c3 is 9.") {
		t.Errorf("%d stages, the third of which is %q", len(stages), stages[2].Words)
	}
}

func TestAReasonLeavesTheDigitToTheLastStage(t *testing.T) {
	stages := stagesOf(t,
		variant.Rule{ID: variant.Killer, Value: 20, Cells: []variant.Cell{0, 1, 2, 3}},
		variant.Rule{ID: variant.Killer, Value: 18, Cells: []variant.Cell{4, 5, 6, 7}},
	)
	last := len(stages) - 1
	for _, stage := range stages[:last] {
		if strings.Contains(stage.Words, "7") {
			t.Errorf("%q gives the digit away", stage.Words)
		}
		for _, style := range stage.Scene.Styles {
			if style.Cell == 8 || style.Role == scene.Placed {
				t.Errorf("the picture of %q gives the digit away", stage.Words)
			}
		}
	}
	if !strings.HasPrefix(stages[last].Words, "**r1c9 is 7.") {
		t.Errorf("the hint ends with %q", stages[last].Words)
	}
}
