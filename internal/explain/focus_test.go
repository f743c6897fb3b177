package explain

import (
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/techniquetest"
)

func TestThePlaceToLookHoldsThePattern(t *testing.T) {
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		focus := FocusOf(&f.Board, step)
		cells, _ := patternOf(step)
		if open := cells.And(f.Board.Open()); open.Empty() || !open.Within(focus.Cells) {
			t.Errorf("%s lies in %v, but the hint says %q", f.ID, cells, In(locale.For("en")).WhereToLook(focus))
		}
	}
}
