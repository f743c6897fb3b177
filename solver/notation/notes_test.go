package notation

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

func TestCornerMarksAreNotesWhateverTheirPattern(t *testing.T) {
	givens := grid.Position{Givens: grid.MustParse(other)}
	board := givens.Board()
	first := board.Open().First()
	want := givens
	want.Notes[first] = board.Candidates(first)

	sets := strings.Split(strings.Repeat("0", 81), "")
	number, _ := json.Marshal(uint16(want.Notes[first]) << 1)
	sets[first] = string(number)
	coach := `{"gridSize":9,"givenDigits":"` + other + `","userBoxCandidates":"` + strings.Join(sets, "-") + `"}`
	for name, got := range map[string]reading{"f-puzzles": readSource(format.FPuzzles([]byte(writeFPuzzles(want)))), "sudoku.coach": readCoachState([]byte(coach))} {
		if got.err != nil || got.Position != want {
			t.Errorf("%s reads as %v, %v", name, got.Position, got.err)
		}
	}
}

// opened returns the digits that SudokuPad shows for a link: it drops a value that is not given.
func opened(t *testing.T, link string) (g grid.Grid) {
	t.Helper()
	if cells, ok := strings.CutPrefix(link, "https://sudokupad.app/scf"); ok {
		if !codec.PassesForLZ(cells) {
			g, _, _ = codec.ReadRunPacked(cells)
		}
		return g
	}
	text, err := codec.DecompressLZ(strings.TrimPrefix(link, "https://sudokupad.app/fpuzzles"))
	var puzzle struct {
		Grid [][]struct {
			Value jsonDigit
			Given bool
		}
	}
	if err != nil || json.Unmarshal([]byte(text), &puzzle) != nil {
		t.Fatalf("%s holds %q, %v", link, text, err)
	}
	for c := range g {
		if cell := puzzle.Grid[c/9][c%9]; cell.Given {
			g[c] = cell.Value.Digit
		}
	}
	return g
}

func TestSudokuPadOpensEveryDigit(t *testing.T) {
	forAll(t, func(p grid.Position, _ func(string) grid.Position) {
		if got := opened(t, SudokuPad(variant.PositionOf(p))); got != p.Digits() {
			t.Fatalf("%v opens as %v", p.Digits(), got)
		}
	})
}

func TestAVariantsMarksAreSortedOnce(t *testing.T) {
	open := func(marks string, cells int) string {
		return strings.Repeat(`{"centerPencilMarks":[`+marks+`]},`, cells)
	}
	// With prose, it is Understand that sorts them.
	for _, more := range []string{``, `,"ruleset":"Thanks to all my testers."`} {
		for row, areLists := range map[string]bool{open("1,2,3", 2): true, open("1", 2): false} {
			rows := "[" + row + "{},{}]" + strings.Repeat(",[{},{},{},{}]", 3)
			got, _ := readAll(fpuzzlesLink(`{"grid":[` + rows + `],"antiking":true` + more + `}`))
			p, err := Understand(t.Context(), *got[0].other)
			if err != nil || p.HasMarks() != areLists || p.HasNotes() == areLists {
				t.Errorf("%s%s has the candidates %v and the notes %v, %v", row, more, p.Marks[0], p.Notes[0], err)
			}
			if again, _ := Understand(t.Context(), p.AsCandidates()); !again.HasMarks() {
				t.Errorf("%s%s is sorted again", row, more)
			}
		}
	}
}
