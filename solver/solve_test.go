package solver_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const (
	classic      = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	monster      = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	twoSolutions = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
)

func position(line string) grid.Position { return grid.Position{Givens: grid.MustParse(line)} }

func solve(t *testing.T, line string, opts solver.Options) solver.Result {
	t.Helper()
	result, err := solver.Solve(t.Context(), position(line), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func ExampleSolve() {
	puzzle := grid.Position{Givens: grid.MustParse(classic)}
	result, _ := solver.Solve(context.Background(), puzzle, solver.Options{})
	fmt.Println(result.Status, result.Board.Grid())
	// Output: solved 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}

func TestVerdictsThatBrokeOtherSolvers(t *testing.T) {
	for _, want := range []struct {
		puzzle     string
		status     solver.Status
		solutions  solver.Solutions
		unresolved int
	}{
		{"..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", solver.Stuck, solver.Many, -1},
		{".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...", solver.Clash, solver.None, -1},
		{twoSolutions, solver.Stuck, solver.Many, 6},
		{"2.1.83..7...1..6..94.......6...3...9...8.2...7...4...5.......76..6..7.3.5..32.4.8", solver.NoSolution, solver.None, -1},
		{strings.Repeat(".", 81), solver.Stuck, solver.Many, 81},
	} {
		got := solve(t, want.puzzle, solver.Options{})
		if got.Status != want.status || got.Solutions != want.solutions {
			t.Errorf("%s: got %s, %s", want.puzzle, got.Status, got.Solutions)
		}
		if open := got.Board.Open().Len(); want.unresolved >= 0 && open != want.unresolved {
			t.Errorf("%s: %d cells unresolved, want %d", want.puzzle, open, want.unresolved)
		}
		if want.status == solver.Clash && got.Clashes[0].Cells.String() != "r2c3, r2c9" {
			t.Errorf("the first clash is %v", got.Clashes[0])
		}
	}
}

func TestCountStopsAtTheLimitAndWithItsContext(t *testing.T) {
	two := position(twoSolutions)
	for limit, want := range map[int]int{1: 1, 2: 2, 100: 2} {
		if got, err := solver.Count(t.Context(), two, limit); got != want || err != nil {
			t.Errorf("limit %d: got %d, %v", limit, got, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.Count(ctx, grid.Position{}, 1<<30); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSinglesReachTheReferenceEndStates(t *testing.T) {
	for _, row := range sharedtest.Rows(t, "puzzles/singles.tsv") {
		board := solve(t, row[0], solver.Options{Level: technique.Singles}).Board
		var groups []string
		for c := range grid.AllCells().All() {
			groups = append(groups, (board.Candidates(c) | board.Digit(c).Set()).String())
		}
		if got := strings.Join(groups, " "); got != row[1] {
			t.Errorf("%s:\n got %s\nwant %s", row[0], got, row[1])
		}
	}
}

func TestCountsMatchTheReference(t *testing.T) {
	for _, row := range sharedtest.Rows(t, "puzzles/counts.tsv") {
		got, err := solver.Count(t.Context(), position(row[0]), 100_000)
		if err != nil || strconv.Itoa(got) != row[1] {
			t.Errorf("%s: got %d, %v; want %s", row[0], got, err, row[1])
		}
	}
}
