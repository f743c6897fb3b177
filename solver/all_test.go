package solver_test

import (
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// finishAtLevelAll checks each step against the solution, and returns the highest level used.
func finishAtLevelAll(t *testing.T, puzzle string) (highest technique.Level) {
	t.Helper()
	result := solve(t, puzzle, solver.Options{Level: technique.All, Steps: true})
	if result.Status != solver.Solved || result.Board.Grid() != result.Solution {
		t.Errorf("%s is %s at %v", puzzle, result.Status, result.Board.Grid())
	}
	for _, step := range result.Steps {
		wrong := step.Places() && result.Solution[step.Place.Cell] != step.Place.Digit
		for _, c := range step.Remove {
			wrong = wrong || result.Solution[c.Cell] == c.Digit
		}
		if wrong {
			t.Errorf("%s: %+v contradicts the solution", puzzle, step)
		}
		tech, _ := technique.Lookup(step.Technique)
		highest = max(highest, tech.Level)
	}
	return highest
}

func TestLevelAllFinishesAPuzzleThatNeedsNets(t *testing.T) {
	t.Parallel()
	rows := ratedPuzzles(t)
	if level := finishAtLevelAll(t, rows[len(rows)-1][0]); level != technique.All {
		t.Errorf("level %v was enough", level)
	}
}

func TestLevelAllFinishesTheReferencePuzzles(t *testing.T) {
	t.Parallel()
	for file, quick := range map[string]int{"rated.tsv": 12, "hard.txt": 4, "hardest.txt": 0} {
		rows := sharedtest.Rows(t, "puzzles/"+file)
		if file == "hardest.txt" {
			rows = rows[:20]
		}
		if rows = sharedtest.Sample(rows, quick); len(rows) == 0 {
			continue
		}
		for _, row := range rows {
			finishAtLevelAll(t, row[0])
		}
		for _, level := range technique.Levels()[:3] {
			finished := 0
			for _, row := range rows {
				if solve(t, row[0], solver.Options{Level: level}).Status == solver.Solved {
					finished++
				}
			}
			t.Logf("%s: level %v finishes %d of %d", file, level, finished, len(rows))
		}
	}
}

func TestLevelAllLeavesOnlyWhatSolutionsDifferIn(t *testing.T) {
	t.Parallel()
	rows := ratedPuzzles(t)
	puzzle := grid.MustParse(rows[len(rows)-1][0])
	puzzle[puzzle.Filled().First()] = 0
	result := solve(t, puzzle.String(), solver.Options{Level: technique.All, Budget: 10_000_000})
	if result.Status != solver.Stuck || result.Solutions != solver.Many {
		t.Fatalf("got %s with %s solutions", result.Status, result.Solutions)
	}
	for c := range result.Board.Open().All() {
		for d := range grid.AllDigits.All() {
			with := grid.Position{Givens: puzzle}
			with.Marks[c] = d.Set()
			if n, _ := solver.Count(t.Context(), with, 1); (n == 1) != result.Board.Candidates(c).Has(d) {
				t.Errorf("%v has %v, and %d solutions with %v", c, result.Board.Candidates(c), n, d)
			}
		}
	}
}
