package locale

import (
	"os"
	"strings"
	"testing"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

func TestEveryRungOfTheScaleHasAName(t *testing.T) {
	data, err := os.ReadFile("../../solver/testdata/rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data) + ". 1.9 direct-claiming") {
		rated := solver.Rated{Status: solver.Solved, Solutions: solver.One, Rating: 45}
		rated.Hardest.Technique = technique.ID(strings.Fields(line)[2])
		if text := For("de").Rated(&rated); !strings.Contains(text, "**4.5** (sehr schwer)") || strings.HasSuffix(text, ": .") {
			t.Errorf("%s gives %q", rated.Hardest.Technique, text)
		}
	}
}
