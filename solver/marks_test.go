package solver_test

import (
	"os"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/technique"
)

func TestAHintStartsWithTheEasiestWayForward(t *testing.T) {
	t.Parallel()
	// Two Pointings are open, though the next digit needs a chain and neither of them.
	p := grid.Position{Givens: grid.MustParse(".....6.....6..9.3..9..1.64.2..8...7.67.1....88.1..2..3.84...5...62..1.979...2.3..")}
	hint, err := solver.Hint(t.Context(), p, solver.Options{})
	if err != nil || hint.Steps[0].Technique != technique.Pointing {
		t.Errorf("got %v, %v", hint.Steps, err)
	}
}

func TestRateTakesTheMarksOfASukaku(t *testing.T) {
	t.Parallel()
	givens := grid.Position{Givens: grid.MustParse(".6.517.98.798635.2...9426.7.4.179283821354976397628154...735..993428176575.496..1")}
	board := givens.Board()
	sukaku := grid.Position{Marks: board.Position().Marks}
	for c := range givens.Givens.Filled().All() {
		sukaku.Marks[c] = givens.Givens[c].Set()
	}
	got, err := solver.Rate(t.Context(), sukaku, solver.RateOptions{})
	if err != nil || got.Rating != 42 || !got.FromMarks {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSharedPositionsOfPlayers(t *testing.T) {
	t.Parallel()
	read := func(name string) (p grid.Position) {
		file, err := os.Open(sharedtest.Path(t, "faults/inputs/"+name))
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = file.Close() }()
		for puzzle, err := range notation.Read(file) {
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			p = puzzle.Position().Classic()
		}
		return p
	}
	for name, want := range map[string]string{
		"snyder-pair.txt": "", "partial-marks.opensudoku": "", "rate-sukaku.txt": "", "solve-wrong-entry.txt": "r1c5", "no-candidate-left.txt": "r1c5",
	} {
		if got, err := solver.Check(t.Context(), read(name)); err != nil || got.Mistakes().String() != want || (got.Solutions == solver.One) != (want == "") {
			t.Errorf("%s: %v solutions, mistakes in %q, %v", name, got.Solutions, got.Mistakes(), err)
		}
	}
	if got, err := solver.Hint(t.Context(), read("snyder-pair.txt"), solver.Options{}); err != nil || got.Steps[0].Technique != technique.Pointing {
		t.Errorf("the hint is %v, %v", got.Steps, err)
	}
	if got, err := solver.Rate(t.Context(), read("rate-sukaku.txt"), solver.RateOptions{}); err != nil || got.Status != solver.Solved {
		t.Errorf("the Sukaku is %v, %v", got.Status, err)
	}
}
