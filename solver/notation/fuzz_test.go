package notation

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/sudokubot/solver/grid"
)

// checkSound fails for a result that the rest of the program could not rely on.
func checkSound(t *testing.T, p grid.Position, err *Error) {
	t.Helper()
	if err != nil {
		if len(err.Found) > 40 || strings.ContainsFunc(err.Found, func(r rune) bool { return r == '`' || !unicode.IsPrint(r) }) {
			t.Errorf("%q is not fit to be quoted", err.Found)
		}
		return
	}
	for c := range 81 {
		given, entry, marks := p.Givens[c], p.Entries[c], p.Marks[c]
		if given > 9 || entry > 9 || marks > grid.AllDigits || given != 0 && entry != 0 || given+entry != 0 && marks != 0 {
			t.Errorf("cell %d has given %d, entry %d and marks %b", c, given, entry, marks)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, line := range oneLiners() {
		f.Add(line)
	}
	for _, l := range layouts() {
		f.Add(l.of(puzzle))
	}
	for _, c := range positions() {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, errs := readAll(text)
		if len(puzzles)+len(errs) == 0 {
			t.Error("no result")
		}
		for _, p := range puzzles {
			checkSound(t, p.Position, nil)
		}
		for _, err := range errs {
			checkSound(t, grid.Position{}, err)
		}
		sure, _ := Spot(text)
		for _, p := range sure {
			if !slices.ContainsFunc(puzzles, func(r reading) bool { return reflect.DeepEqual(r.puzzle(), p) }) {
				t.Errorf("spotted %v, which is not read", p)
			}
		}
	})
}

// The forms are the oracle of the fast path.
func FuzzPlainLine(f *testing.F) {
	for _, rest := range []string{"", "\t" + solution, "\t" + solution + "\t1.2", "," + solution + ",", " #easy", "\t" + other,
		" " + solution, " " + blanked(puzzle, "1"), "," + blanked(puzzle, "1") + " #easy"} {
		f.Add(puzzle + rest)
		f.Add(blanked(puzzle, "0") + rest)
	}
	f.Fuzz(func(t *testing.T, line string) {
		var g grid.Grid
		if !strings.ContainsAny(line, "\r\n\x00") && readPlainLine([]byte(line), &g) {
			expect(t, " "+line, g.String())
		}
	})
}

func fuzzDecoder(f *testing.F, decode func(string) reading, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := decode(text)
		checkSound(t, got.Position, got.err)
	})
}

func fromBytes(decode func([]byte) reading) func(string) reading {
	return func(text string) reading { return decode([]byte(text)) }
}

func FuzzCoachState(f *testing.F) {
	fuzzDecoder(f, fromBytes(readCoachState), coachStateOf(inProgress(), ""), coachStateOf(inProgress(), `,"regions":[[1]]`))
}

func FuzzCoachCode(f *testing.F) {
	fuzzDecoder(f, readCoachCode, strings.TrimPrefix(coachCodeOf(coachStateOf(inProgress(), "")), coachPrefix))
}

func FuzzRunPacked(f *testing.F) { fuzzDecoder(f, readSCF, packedPuzzle, packedPuzzle+"*tA**B*x") }

func FuzzSudokuWiki(f *testing.F) {
	fuzzDecoder(f, func(code string) reading { return readSudokuWikiLink(link{"?bd=" + code}) },
		s9bOf(inProgress()), bitPairsOf(inProgress()), puzzle)
}

func FuzzSolo(f *testing.F) {
	fuzzDecoder(f, func(id string) reading { return readSoloLink(link{id}) }, soloPuzzle, "3x3db#12345")
}

func FuzzHoDoKu(f *testing.F) {
	fuzzDecoder(f, func(fields string) reading {
		cells, removed, _ := strings.Cut(fields, ":")
		return readHoDoKu(cells, removed)
	}, "+"+puzzle+":113 213")
}

func FuzzOpenSudoku(f *testing.F) {
	fuzzDecoder(f, readOpenSudokuGame, puzzle, "version: 3\n"+strings.Repeat("0|6|1|", 81), "version: 1\n"+strings.Repeat("0|1,2,|1|", 81))
}
