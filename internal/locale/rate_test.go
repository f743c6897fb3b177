package locale

import (
	"os"
	"strings"
	"testing"

	"example.com/sudokubot/solver/technique"
)

func TestEveryRungOfTheScaleHasAName(t *testing.T) {
	data, err := os.ReadFile("../../solver/testdata/rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data) + ". 1.9 direct-claiming") {
		if id := technique.ID(strings.Fields(line)[2]); For("de").Rung(id) == "" {
			t.Errorf("%s has no name", id)
		}
	}
}
