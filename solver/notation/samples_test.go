package notation

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
)

func TestSharedSamples(t *testing.T) {
	for _, sample := range sharedtest.Rows(t, "input/expected.tsv")[1:] {
		sample = append(sample, "", "", "")
		file, outcome, grids, cause, candidates := sample[0], sample[1], sample[2], sample[3], sample[4]
		t.Run(file, func(t *testing.T) {
			data, err := os.ReadFile(sharedtest.Path(t, "input/samples/"+file))
			if err != nil {
				t.Fatal(err)
			}
			text := string(data)
			sure, nearMiss := Spot(text)
			switch outcome {
			case "ignore":
				if sure != nil || nearMiss != nil {
					t.Errorf("spotted %v, %v", sure, nearMiss)
				}
			case "refuse":
				if got := refusalOf(text); got != cause {
					t.Errorf("got %s, want %s", got, cause)
				}
			default:
				want := strings.Split(grids, ",")
				expect(t, text, want...)
				if len(sure) != len(want) || nearMiss != nil {
					t.Fatalf("spotted %d puzzles and %v", len(sure), nearMiss)
				}
				if got := sure[0].classic; got.HasMarks() != (candidates != "") || got.HasMarks() && classicCandidates(got) != candidates {
					t.Errorf("candidates:\n got %s\nwant %s", classicCandidates(got), candidates)
				}
			}
		})
	}
}

// refusalOf spells what is wrong with a text as the samples' table does.
func refusalOf(text string) string {
	puzzles, errs := readAll(text)
	switch {
	case len(puzzles)+len(errs) != 1:
		return fmt.Sprint(puzzles, errs)
	case len(puzzles) == 1 && puzzles[0].other != nil: // The table knows only classics.
		p := puzzles[0].other
		if p.Rows != 9 {
			return fmt.Sprintf("size: %dx%[1]d", p.Rows)
		}
		return "variant: " + strings.Join(p.RuleNames(), " ")
	case len(puzzles) == 1:
		for _, clash := range puzzles[0].Givens.Clashes() {
			return fmt.Sprintf("duplicate: %v in %v (%v)", clash.Digit, clash.House, clash.Cells)
		}
		return "nothing"
	case errs[0].Cause == CellCount:
		return fmt.Sprint("cell-count: ", errs[0].Count)
	}
	return string(errs[0].Cause)
}

func TestSharedCollectionsHaveOnePuzzleOnEachLine(t *testing.T) {
	for _, name := range []string{"easy.txt", "seventeen.txt", "counts.tsv", "rated.tsv", "singles.tsv", "techniques.txt"} {
		var lines, want []string
		for _, fields := range sharedtest.Sample(sharedtest.Rows(t, "puzzles/"+name), 300) {
			lines = append(lines, strings.Join(fields, "\t"))
			if cells := strings.Split(fields[0], ":"); len(cells) > 1 {
				fields[0] = strings.ReplaceAll(cells[3], "+", "")
			}
			want = append(want, fields[0])
		}
		t.Run(name, func(t *testing.T) { expect(t, strings.Join(lines, "\n"), want...) })
	}
}
