package render

import (
	"testing"

	"example.com/sudokubot/solver/scene"
)

func TestAGridWithoutAFrameIsWrittenAsText(t *testing.T) {
	overFrame := scene.Line{Points: []scene.Point{{}, {X: 2}}, Colour: white, Width: 0.1}
	got, err := SceneText(scene.Scene{
		Size:     scene.Size{Rows: 2, Columns: 2, Highest: 2},
		Givens:   []scene.Digit{1, 0, 0, 0},
		Drawings: []scene.Drawing{{Over: true, Line: &overFrame}},
	})
	if want := "    1 2\n1   1 .\n2   . .\n"; got != want || err != nil {
		t.Errorf("the text is %q: %v", got, err)
	}
}
