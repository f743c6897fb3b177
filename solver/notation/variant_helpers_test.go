package notation_test

import (
	"strings"
	"testing"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// read returns the one puzzle of a text.
func read(t *testing.T, text string) variant.Position {
	t.Helper()
	var all []variant.Position
	for p, err := range notation.Read(strings.NewReader(text)) {
		if err != nil {
			t.Fatalf("%.200s: %v", text, err)
		}
		all = append(all, p.Position())
	}
	if len(all) != 1 {
		t.Fatalf("%.200q holds %d puzzles", text, len(all))
	}
	return all[0]
}

func understand(t *testing.T, p *variant.Puzzle) *variant.Puzzle {
	t.Helper()
	understood, err := notation.Understand(t.Context(), p.Start())
	if err != nil {
		t.Fatal(err)
	}
	return understood.Puzzle
}
