package technique_test

import (
	"context"
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func TestEveryTechniqueFindsItsFixtures(t *testing.T) {
	t.Parallel()
	untested := technique.Ladder(technique.Advanced)
	for _, f := range techniquetest.Fixtures() {
		untested = slices.DeleteFunc(untested, func(t technique.Technique) bool { return t.ID == f.ID })
		step, found := f.Step()
		if len(step.Halves) > 0 {
			step.Form = "twins"
		}
		if !found || step.Technique != f.ID || step.Form != f.Form {
			t.Errorf("%s (%s) gives %+v, want the removals %v", f.ID, f.Form, step, f.Remove)
			continue
		}
		possible := solutionOf(count(f.Board.Position(), 1).Solution)
		checkStep(t, &f.Board, step, &possible)
		checkLinks(t, &f.Board, step)
		if len(step.Parts) == 0 && !step.Places() {
			t.Errorf("%s shows no cells", f.ID)
		}
		mirrored := symmetryOf(1).fixture(f)
		if _, found := mirrored.Step(); !found {
			t.Errorf("%s (%s) is missed under a symmetry", f.ID, f.Form)
		}
	}
	for _, tech := range untested {
		t.Errorf("%s has no fixture", tech.ID)
	}
}

func TestShorterChainsComeFirst(t *testing.T) {
	t.Parallel()
	for _, f := range techniquetest.Fixtures() {
		if !slices.Contains([]technique.ID{technique.XChain, technique.XYChain, technique.AIC}, f.ID) {
			continue
		}
		steps := stepsOf(lookup(t, f.ID), &f.Board, 1000)
		if !slices.IsSortedFunc(steps, func(a, b technique.Step) int { return len(a.Parts) - len(b.Parts) }) {
			t.Errorf("a longer %s comes before a shorter one in %v", f.ID, f.Board.Grid())
		}
	}
}

func TestLongSearchesStopWhenTheBudgetIsSpent(t *testing.T) {
	t.Parallel()
	for _, f := range techniquetest.Fixtures() {
		if f.ID != technique.GroupedAIC && f.ID != technique.ALSChain && f.ID != technique.DeathBlossom {
			continue
		}
		budget := technique.NewBudget(context.Background(), 1)
		if steps := slices.Collect(lookup(t, f.ID).Find(&f.Board, budget)); len(steps) > 0 || !budget.Spent() {
			t.Errorf("%s finds %d steps on a budget of 1", f.ID, len(steps))
		}
	}
}

// Marks can be anything: the finders must come to an end on boards that no puzzle leads to.
func TestSenselessMarksDoNoHarm(t *testing.T) {
	t.Parallel()
	for _, marks := range []func(c int) grid.Digits{
		func(int) grid.Digits { return grid.AllDigits },
		func(int) grid.Digits { return grid.DigitsOf(1, 2) },
		func(c int) grid.Digits { return grid.DigitsOf(grid.Digit(c%9+1), grid.Digit(c/9+1)) },
	} {
		var p grid.Position
		for c := range p.Marks {
			p.Marks[c] = marks(c)
		}
		b := p.Board()
		for _, tech := range technique.Ladder(technique.Advanced) {
			for step := range tech.Find(&b, technique.NewBudget(context.Background(), 20_000)) {
				if !step.Places() && len(step.Remove) == 0 {
					t.Errorf("%s changes nothing", tech.ID)
				}
			}
		}
	}
}

// stuckBoard is a position in which no named pattern helps.
func stuckBoard(tb testing.TB) grid.Board {
	tb.Helper()
	b := grid.Position{Givens: grid.MustParse(".9.........52...834....6......15.8..........28...6..49...3..72..3.....6.7.2..8..1")}.Board()
	for step, ok := easiest(&b); ok; step, ok = easiest(&b) {
		step.Apply(&b)
	}
	if b.Open().Empty() {
		tb.Fatal("the puzzle is solved")
	}
	return b
}

// BenchmarkNoStep measures the dearest case: showing that a technique has nothing to offer.
func BenchmarkNoStep(b *testing.B) {
	board := stuckBoard(b)
	b.Run("ladder", func(b *testing.B) {
		for b.Loop() {
			easiest(&board)
		}
	})
	for _, t := range technique.Ladder(technique.Advanced) {
		b.Run(string(t.ID), func(b *testing.B) {
			for b.Loop() {
				stepsOf(t, &board, 1)
			}
		})
	}
}
