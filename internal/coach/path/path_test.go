package path

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const twinChains = "..34......5....1...89..3....348...9.8....5....7..6..1..1...845....6..2.......2.71"

func hardSteps(steps []technique.Step) int {
	return len(slices.DeleteFunc(slices.Clone(steps), isSingle))
}

// shortened checks all that Shorten promises, and returns the steps before and after.
func shortened(t *testing.T, puzzle string, level technique.Level, units int64) (long, short []technique.Step) {
	t.Helper()
	p := grid.Position{Givens: grid.MustParse(puzzle)}
	plain, err := solver.Solve(t.Context(), p, solver.Options{Level: level, Steps: true})
	if err != nil {
		t.Fatal(err)
	}
	result, err := Shorten(t.Context(), p, plain, units)
	if err != nil {
		t.Fatal(err)
	}
	all := technique.Ladder(technique.All)
	if end := techniquetest.Replay(t, p.Board(), result.Steps); end != plain.Board {
		t.Errorf("%s ends elsewhere", puzzle)
	}
	if hardSteps(result.Steps) > hardSteps(plain.Steps) || len(upTo(all, result.Steps)) > len(upTo(all, plain.Steps)) {
		t.Errorf("the path of %s has become longer or harder", puzzle)
	}
	return plain.Steps, result.Steps
}

func TestAHardPuzzleTakesAThirdFewerSteps(t *testing.T) {
	if long, short := shortened(t, twinChains, technique.All, Budget); 3*hardSteps(short) > 2*hardSteps(long) {
		t.Errorf("it goes from %d to %d steps", hardSteps(long), hardSteps(short))
	}
}

func TestRatedPuzzlesFromSevenUpTakeAThirdFewerSteps(t *testing.T) {
	rows := slices.DeleteFunc(sharedtest.Rows(t, "puzzles/rated.tsv"), func(row []string) bool { return len(row[2]) == 3 && row[2] < "7.0" })
	for _, level := range []technique.Level{technique.Advanced, technique.All} {
		var before, after int
		for _, row := range sharedtest.Sample(rows, 8) {
			long, short := shortened(t, row[0], level, Budget)
			before, after = before+hardSteps(long), after+hardSteps(short)
		}
		t.Logf("%v: %d steps other than singles, from %d", level, after, before)
		if 3*after > 2*before {
			t.Errorf("%v: %d steps are too many", level, after)
		}
	}
}

func TestOneForcingChainIsOneStep(t *testing.T) {
	for _, units := range []int64{0, Budget} {
		_, short := shortened(t, twinChains, technique.All, units)
		var before grid.Board
		b := grid.Position{Givens: grid.MustParse(twinChains)}.Board()
		for i, step := range short {
			if i > 0 && !step.Places() && removesAll(widened(&before, short[i-1]), step.Remove) {
				t.Errorf("with a budget of %d, step %d only repeats the one before", units, i)
			}
			before = b
			step.Apply(&b)
		}
	}
}

func TestAPathThatEndsOpenEndsOnTheSameBoard(t *testing.T) {
	shortened(t, twinChains, technique.Advanced, Budget)
	shortened(t, twinChains, technique.Basic, Budget)
	shortened(t, ".....678.4...8........27.4..........8..2.39749....4.623197.....5........74.......", technique.All, Budget)
}
