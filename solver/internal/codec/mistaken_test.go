package codec

import (
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/grid"
)

func TestPassesForLZ(t *testing.T) {
	if !PassesForLZ(CompressLZ("a text that was truly compressed")) || PassesForLZ("5NlQ19j9mGca3OIN1bWGk2m41TjS79") {
		t.Error("compressed text and packed cells are not told apart")
	}
}

func TestPassesForLZKnowsWhatSudokuPadMisreads(t *testing.T) {
	for _, row := range sharedtest.Rows(t, "faults/inputs/scf-opens-wrong.txt") {
		if !PassesForLZ(WriteRunPacked(grid.MustParse(row[0]))) {
			t.Errorf("%s is taken to be safe", row[0])
		}
	}
}
