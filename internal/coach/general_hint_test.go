package coach

import (
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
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

func TestAFarDigitGivesAHintOfOneIdea(t *testing.T) {
	for seed := range uint64(20) {
		opts := deal.Options{Size: 6, Kinds: []deal.Kind{deal.Killer}, Difficulty: solver.Hard}
		c := For(must(deal.New(t.Context(), seed, opts)).Start())
		way := must(c.Way(t.Context(), Options{}))
		if len(way.Hinted()) == len(way.Steps) {
			continue
		}
		hint := must(c.Hint(t.Context(), way.Hinted()))
		last := hint.Stage(locale.For("en"), hint.Len()-1)
		if hint.Len() > 6 || !strings.Contains(last.Words, "No digit yet") || len(last.Remove) == 0 || !way.ReachesDigit() {
			t.Errorf("%d stages end with %q", hint.Len(), last.Words)
		}
		if hint.After().Marks == c.WithCandidates().Marks {
			t.Error("the next hint would start from the same candidates")
		}
		return
	}
	t.Error("no way was long enough")
}

func TestCandidatesThatFailAlikeAreToldOnce(t *testing.T) {
	whisper := func(cells ...variant.Cell) variant.Rule {
		return variant.Rule{ID: variant.Whisper, Value: 5, Cells: cells}
	}
	p := &variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes()}
	p.Rules = []variant.Rule{whisper(17, 0), whisper(17, 2)}
	start := p.Start()
	start.Marks[17] = p.AllDigits() &^ variant.Digit(5).Set()
	offers := must(For(start).Offers(t.Context(), Options{}, logic.ShortCase))
	const want = "By the whisper lines r2c2–r1c1 and r2c2–r1c3, r2c2 needs two different partners, " +
		"as r1c1 and r1c3 see each other. But here 4 only goes with 9 and 6 only goes with 1."
	tells := func(s Step) bool { return strings.HasPrefix(s.Reason(locale.For("en")), want) }
	if !slices.ContainsFunc(offers.Steps, tells) {
		t.Errorf("no step says %q", want)
	}
}

func TestANudgeStartsWhereItsReasonDoes(t *testing.T) {
	c := coachOf(givens{35: 2, 51: 4, 67: 6}, ruleOn(variant.Even, 0, 17), ruleOn(variant.Clone, 0, 17, 115))
	hint := must(c.Hint(t.Context(), must(c.Way(t.Context(), Options{})).Hinted()))
	const want = "First see what fits the clones r2c2 and r8c4. Then look at the even cell r2c2."
	if got := hint.Stage(locale.For("en"), 0).Words; got != want {
		t.Errorf("the nudge is %q", got)
	}
}

func TestAVeryLongArrowIsNotGoneThroughWayByWay(t *testing.T) {
	line := []variant.Cell{97, 98, 99, 80, 96, 112}
	for c := range variant.Cell(9) {
		line = append(line, 128+c)
	}
	line = append(line, 120, 104, 88, 72, 56, 40, 24, 8, 7, 6, 5, 4)
	way := must(coachOf(nil, ruleOn(variant.Arrow, 3, line...)).Way(t.Context(), Options{}))
	if !way.ReachesDigit() || way.Steps[len(way.Steps)-1].Place != (variant.Candidate{Cell: 97, Digit: 1}) {
		t.Errorf("%d steps do not place the hundreds of the pill", len(way.Steps))
	}
}

func TestAScanIsDrawnFromTheDigitsThatBlock(t *testing.T) {
	c := coachOf(givens{0: 3, 67: 3, 37: 9, 20: 1}, ruleOn(variant.AntiKnight, 0))
	hint := must(c.Hint(t.Context(), must(c.Way(t.Context(), Options{})).Hinted()))
	picture := hint.Stage(locale.For("en"), hint.Reasoning(0)).Scene
	var ends []scene.Cell
	for _, drawing := range picture.Sketch {
		if line := drawing.Line; line != nil && len(line.Dashes) > 0 {
			ends = append(ends, scene.Cell(9*int(line.Points[1].Y)+int(line.Points[1].X)))
		}
	}
	// Along row 1 to r1c6, up column 4 to r2c4, and by a knight's move to r3c5.
	if slices.Sort(ends); !slices.Equal(ends, []scene.Cell{5, 12, 22}) {
		t.Errorf("the lines of sight end in %v", ends)
	}
}
