package scan

import (
	"testing"

	"example.com/sudokubot/internal/tools/synth"
)

func TestScreenshotsAreFlatAndPhotosAreNot(t *testing.T) {
	t.Parallel()
	for medium, want := range map[synth.Medium]bool{synth.Screenshot: true, synth.Photo: false} {
		picture := drawnSheet(1, aSmallKiller().Start(), synth.SheetOptions{Medium: medium}).Image
		if got := isFlat(picture, picture.Bounds().Inset(picture.Bounds().Dx()/4)); got != want {
			t.Errorf("medium %v: flat is %t", medium, got)
		}
	}
}
