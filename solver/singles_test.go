package solver_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func TestAskingForStepsChangesNoResult(t *testing.T) {
	solution := grid.MustParse("534678912672195348198342567859761423426853791713924856961537284287419635345286179")
	random := rand.New(rand.NewPCG(7, 8))
	positions := 600
	if sharedtest.Full() {
		positions = 200_000
	}
	seen := map[solver.Status]int{}
	for range positions {
		p := partlyPlayed(random, solution)
		got, err := solver.Solve(t.Context(), p, solver.Options{Level: technique.Singles})
		want, _ := solver.Solve(t.Context(), p, solver.Options{Level: technique.Singles, Steps: true})
		if want.Steps = nil; err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v:\ngot  %v, %v\nwant %v", p, got, err, want)
		}
		seen[got.Status]++
	}
	if len(seen) < 4 {
		t.Errorf("not every verdict came up: %v", seen)
	}
}

// partlyPlayed has givens, entries and marks, of which a few are wrong.
func partlyPlayed(random *rand.Rand, solution grid.Grid) (p grid.Position) {
	for c, d := range solution {
		if random.IntN(100) == 0 {
			d = grid.Digit(1 + random.IntN(9))
		}
		switch random.IntN(10) {
		case 0, 1, 2:
			p.Givens[c] = d
		case 3:
			p.Entries[c] = d
		case 4:
			p.Marks[c] = grid.Digits(random.IntN(512)) | d.Set()
		}
	}
	return p
}
