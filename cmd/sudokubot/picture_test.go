package main

import (
	"os"
	"strings"
	"testing"

	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/variant"
)

func TestADoubtfulMistakeIsAskedAboutAndStillConverts(t *testing.T) {
	smudged := func() ([]byte, error) { return os.ReadFile("../../bot/testdata/pictures/smudged.png") }
	judged := item{picture: smudged}
	if judged.readPicture(t.Context(), true); judged.err == nil || !strings.HasPrefix(judged.err.Error(), "unsure of r1c4; ") {
		t.Errorf("to be judged, it gives %v", judged.err)
	}
	copied := item{picture: smudged}
	if _, remark := copied.readPicture(t.Context(), false); copied.err != nil || !strings.Contains(remark, "warning: unsure of r1c4; read as 534") {
		t.Errorf("to be converted, it gives %q and %v", remark, copied.err)
	}
}

func TestUnreadMarksAreNoWarning(t *testing.T) {
	it := item{source: "page.jpg"}
	if got, want := it.remarkOn(&scan.Reading{Unread: variant.CellsOf(1)}), "page.jpg: note: pencil marks were seen but not read in r1c2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
