package game

import (
	"fmt"
	"testing"

	"example.com/sudokubot/solver/variant"
)

func TestALineCountsAsFarAsItShows(t *testing.T) {
	for _, test := range []struct {
		id      variant.RuleID
		covered []variant.Cell
		want    string
	}{
		{variant.Whisper, []variant.Cell{2, 3}, "[[r1c1 r1c2 r1c3] [r1c4 r1c5 r1c6]]"},
		{variant.Whisper, []variant.Cell{0, 1, 4, 5}, "[[r1c2 r1c3 r1c4 r1c5]]"},
		{variant.Thermo, []variant.Cell{2, 3}, "[[r1c1 r1c2 r1c3]]"},
		{variant.Thermo, []variant.Cell{0}, "[]"},
		{variant.Renban, []variant.Cell{5}, "[]"},
	} {
		var got [][]variant.Cell
		line := variant.Rule{ID: test.id, Cells: []variant.Cell{0, 1, 2, 3, 4, 5}}
		for _, part := range partsInView(line, variant.CellsOf(test.covered...)) {
			got = append(got, part.Cells)
		}
		if fmt.Sprint(got) != test.want {
			t.Errorf("a %s with fog on %v shows as %v", test.id, test.covered, got)
		}
	}
}
