package scan

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
)

func TestRealPictures(t *testing.T) {
	labels := slices.DeleteFunc(must(synth.Labels(sharedtest.Path(t, "images"))), synth.Label.Trains)
	for set, percent := range map[string]int{"photos": 95, "screenshots": 93, "none": 100} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			sample := sharedtest.Sample(slices.DeleteFunc(slices.Clone(labels), func(l synth.Label) bool { return l.Set != set }), 2)
			var right, warned int
			for _, label := range sample {
				got, err := readClassic(t.Context(), must(os.ReadFile(label.Path)))
				switch warns := !got.Doubtful.Empty() || got.Ambiguous; {
				case got.Position.Digits() != label.Digits && err == nil && !warns:
					t.Errorf("%s was misread without a warning", label.Path)
				case got.Position.Digits() != label.Digits:
					t.Logf("%s: read %v, %v", label.Path, got.Position.Digits(), err)
				case warns:
					warned++
					fallthrough
				default:
					right++
				}
			}
			if 100*right < percent*len(sample) || 5*warned > right {
				t.Errorf("%d of %d are right, %d of them with a warning", right, len(sample), warned)
			}
		})
	}
}

func TestRealHandwriting(t *testing.T) {
	t.Parallel()
	labels := slices.DeleteFunc(must(synth.HandLabels(sharedtest.Path(t, "images"))), func(l synth.Label) bool { return l.Use != synth.Tuning })
	for _, label := range sharedtest.Sample(labels, 2) {
		got, err := readClassic(t.Context(), must(os.ReadFile(label.Path)))
		if err != nil || got.Position.Digits() != label.Digits && got.Doubtful.Empty() || solutions(t.Context(), got.Position.Givens) != 1 {
			t.Errorf("%s: read %v, %v", label.Path, got, err)
		}
	}
}

func TestScreenshotsThatAreHardToRead(t *testing.T) {
	t.Parallel()
	file := func(name string) []byte {
		return must(os.ReadFile(filepath.Join(sharedtest.Path(t, "images"), "misread", name)))
	}
	for name, want := range map[string]struct{ entries, fewestMarked, mistakes int }{
		"lis1-pairs-plus-snyder.png": {21, 33, 0},
		"lis8-pairs-plus-snyder.png": {17, 29, 0},
		"lis8-snyder.png":            {17, 25, 0},
		"qgj-full.jpg":               {8, 42, 0},
		"sudokuwiki.png":             {6, 44, 0},
		"isauro-red.png":             {13, 0, 1},
	} {
		got := must(readClassic(t.Context(), file(name)))
		checked, marked := must(solver.Check(t.Context(), got.Position)), 0
		for _, digits := range got.Position.AsNotes().Notes {
			marked += min(digits.Len(), 1)
		}
		if entries := got.Position.Entries.Filled().Len(); entries != want.entries || marked < want.fewestMarked ||
			checked.Mistakes().Len() != want.mistakes || got.Disputed || got.Decorated {
			t.Errorf("%s: %d entries, %d marked cells, mistakes in [%v]: %v", name, entries, marked, checked.Mistakes(), got)
		}
	}
	for name, kind := range map[string]string{"var-killer-app.png": "killer", "var-jigsaw-colour.png": "jigsaw"} {
		got := must(Read(t.Context(), file(name)))
		if !slices.Equal(got.Position.RuleNames(), []string{kind}) || got.Disputed {
			t.Errorf("%s: read %v, and disputed is %t", name, got.Position.RuleNames(), got.Disputed)
		}
	}
}
