package notation

import (
	"strings"
	"testing"
)

func TestAWholeLinkKeepsEveryMark(t *testing.T) {
	const givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	for read, err := range (Reader{}).Read(strings.NewReader(givens)) {
		if err != nil {
			t.Fatal(err)
		}
		p := read.Position().WithCandidates()
		link, kept := WholeSudokuPad(p), false
		for back, err := range (Reader{}).Read(strings.NewReader(link)) {
			kept = err == nil && back.Position().Marks == p.Marks
		}
		if !kept || len(link) <= maxLink {
			t.Errorf("a link of %d characters has kept the marks: %v", len(link), kept)
		}
		return
	}
	t.Error("no puzzle was read")
}
