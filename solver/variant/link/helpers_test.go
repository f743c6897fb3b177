package link_test

import (
	"testing"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link"
)

// read returns the one puzzle of a text.
func read(t *testing.T, text string) variant.Position {
	t.Helper()
	var all []variant.Position
	for p, err := range link.Read(text) {
		if err != nil {
			t.Fatalf("%.200s: %v", text, err)
		}
		all = append(all, p.Position)
	}
	if len(all) != 1 {
		t.Fatalf("%.200q holds %d puzzles", text, len(all))
	}
	return all[0]
}

func understand(t *testing.T, p *variant.Puzzle) *variant.Puzzle {
	t.Helper()
	p, err := link.Understand(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
