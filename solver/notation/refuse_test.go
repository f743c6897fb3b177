package notation

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	rows, zeros, marks := plainRows.of(puzzle), blanked(puzzle, "0"), sukakuOf(inProgress())
	swap := func(text, old, to string) string { return strings.Replace(text, old, to, 1) }
	for _, c := range [][2]string{
		{"", "no-puzzle"},
		{"hello there", "no-puzzle"},
		{"a box of text. Next?", "no-puzzle"},
		{"PK\x03\x04\x00\x00" + puzzle, "workbook"},
		{"\x7fELF\x00" + puzzle, "not-text"},
		{"12345", "cell-count 5"},
		{puzzle[1:], "cell-count 80"},
		{puzzle[:40], "cell-count 40"},
		{puzzle + ".", "cell-count 82"},
		{puzzle + solution, "cell-count 162"},
		{puzzle[1:] + " 1", "cell-count 80"},
		{puzzle[1:] + "\t" + solution, "cell-count 80"},
		{zeros[1:] + ".", "cell-count 80"},
		{"is it " + puzzle[1:] + "?", "cell-count 80"},
		{"**" + puzzle[4:] + "**", "cell-count 77"},
		{grouped(puzzle[1:], 9, " "), "cell-count 80"},
		{grouped(puzzle+"1", 3, " "), "cell-count 82"},
		{grouped(puzzle+"1", 9, " "), "cell-count 82"},
		{grouped(puzzle+"1", 1, " "), "cell-count 82"},
		{classicCandidates(inProgress())[2:], "cell-count 80"},
		{soloPuzzle + "a", "damaged-code"},
		{"Try " + puzzle + ".", "full-stop 82 ."},
		{swap(grouped(puzzle, 9, " "), ". 6", " .6"), "uneven"},
		{swap(puzzle, "9", "g"), "bad-character row 2 g"},
		{swap(puzzle, "5", "S"), "bad-character row 1 S"},
		{swap(puzzle, "9", ","), "bad-character row 2 ,"},
		{swap(puzzle, "9", "?"), "bad-character row 2 ?"},
		{swap(puzzle, "9", "\x1b"), "bad-character row 2 U+001B"},
		{swap(rows, "53.", "53¹"), "bad-character row 1 ¹"},
		{swap(rows, "8", "B"), "bad-character row 3 B"},
		{swap(grouped(puzzle, 9, " "), "9", "é"), "bad-character row 2 é"},
		{swap(table(",", "0").of(puzzle), "9", "10"), "bad-character row 2 10"},
		{swap(table(" ", ".").of(puzzle), "9", "12"), "bad-character row 2 12"},
		{swap(table(",", "").of(puzzle), "5", "#REF!"), "bad-character row 1 #REF!"},
		{swap(table(";", "").of(puzzle), "9", "9 kg"), "bad-character row 2 9 kg"},
		{swap(rows, ".98", "98"), "row-length row 3 8"},
		{swap(rows, "53", "553"), "row-length row 1 10"},
		{swap(rows, ".\n6", "\n.6"), "row-length row 1 8"},
		{swap(boxes.of(puzzle), "9 8 ", "9 "), "row-length row 3 8"},
		{swap(layouts()["labelled"].of(puzzle), "9 8 ", "9 "), "row-length row 3 8"},
		{swap(layouts()["python"].of(puzzle), "9, 8, ", "9, "), "row-length row 3 8"},
		{swap(layouts()["boxes of spaces"].of(puzzle), "|   7   |", "| 7 |"), "row-length row 1 3"},
		{strings.TrimSpace(table("\t", "").of(other)), "row-length row 9 7"},
		{rows[10:], "row-count 8"},
		{rows + rows[:10], "row-count 10"},
		{"  1 2 3 4 5 6 7 8 9\n" + swap(boxes.of(puzzle), "| 5 3 . | . 7 . | . . . |\n", ""), "row-count 8"},
		{table(",", "").of(sparse) + ",,,,,,,,\n", "ambiguous"},
		{strings.Repeat(".", 70*9) + marks[70*9:], "no-candidates"},
		{strings.Repeat("1.A..3..G.C...7.H..J....P", 25), "size 25"},
		{sclLink("{ce:[" + strings.Repeat("[{}],", 16) + "[{}]]}"), "size-limit"},
		{fpuzzlesLink(`{"size":6,"grid":[]}`), "damaged-link"},
		{coachCodeOf(`{"gridSize":25}`), "size-limit"},
		{swap(soloPuzzle, ":", "k:"), "damaged-code"},
		{swap(soloPuzzle, "3x3", "9j"), "damaged-code"},
		{"https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=" + zeros, "variant jigsaw"},
		{"https://www.sudokuwiki.org/sudoku.htm?bd=L" + s9bOf(inProgress())[1:], "variant killer"},
		{coachCodeOf(coachStateOf(inProgress(), ",\"givenConstraints\":{\"`@everyone\":[1]}")), "variant U+0060@everyone"},
		{coachCodeOf(coachStateOf(inProgress(), `,"givenConstraints":{"killerCages":[1]}`)), "variant killer"},
		{"https://sudokupad.app/scl4x9k2m7", "short-link"},
		{"look at <https://app.crackingthecryptic.com/sudoku/aB3dE5gH7j>", "short-link"},
		{"https://f-puzzles.com/?id=yabcdefg", "short-link"},
		{"https://sudoku.coach/en/s/4bQx", "short-link"},
		{"try tinyurl.com/abc123 today", "short-link"},
		{"https://example.com/" + zeros, "unknown-link"},
		{fpuzzlesLink(fpuzzlesOf(""))[:200] + " is hard", "damaged-link"},
		{fpuzzlesLink("not JSON"), "damaged-link"},
		{"https://sudokupad.app/scf" + packedPuzzle[:20], "damaged-link"},
		{coachCodeOf(coachStateOf(inProgress(), ""))[:150], "damaged-link"},
		{s9bOf(inProgress())[:150], "damaged-link"},
		{openSudokuOf(inProgress())[:150], "damaged-file"},
		{"3x3#12345", "seed"},
		{"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3db%2312345", "seed"},
		{strings.Repeat("1", maxLine+1), "too-large"},
		{fpuzzlesLink(strings.Repeat("[", 100)), "too-large"},
		{coachCodeOf(strings.Repeat(" ", codec.MaxUnpacked+1)), "too-large"},
		{fpuzzlesLink(strings.Repeat("a", codec.MaxUnpacked+1)), "too-large"},
		{fpuzzlesLink(fpuzzlesOf(`,"ruleset":"` + strings.Repeat("a", 20_001) + `"`)), "too-large"},
		{strings.Repeat(rows, 101), "too-large"},
		{puzzle[:30] + "abcdefghijklmnopqrstu" + puzzle[50:], "bad-character a"},
		{"<opensudoku>" + strings.Repeat("<a>", 100), "too-large"},
	} {
		expect(t, c[0], c[1])
	}
}

func TestCollections(t *testing.T) {
	lines := func(all ...string) string { return strings.Join(all, "\n") }
	empty := grid.Grid{}.String()
	expect(t, lines("Puzzle,Solution,", puzzle+","+solution+",", "", "# hard", other+"\t11.9"), puzzle, other)
	expect(t, lines(puzzle, solution, solution, puzzle, puzzle), puzzle, solution, puzzle, puzzle)
	expect(t, lines(empty, solution, other, solution), empty, solution, other, solution)
	expect(t, lines(puzzle+"\t"+classicCandidates(grid.Position{Givens: grid.MustParse(puzzle)}), other), puzzle, other)
	expect(t, puzzle+" "+other+"\t"+puzzle, puzzle, other, puzzle)
	expect(t, lines(puzzle+"\t"+solution[1:], other), puzzle, other)
	expect(t, "Grid 01\n"+plainRows.of(puzzle)+"Grid 02\n"+plainRows.of(other), puzzle, other)
	expect(t, plainRows.of(puzzle)+"\n"+plainRows.of(solution)+other, puzzle, other)
	expect(t, plainRows.of(puzzle)[10:]+"\n"+plainRows.of(other), "row-count 8", other)
	expect(t, lines(puzzle[:12], other, puzzle[:20], puzzle[:21], puzzle[:22], other, "12345", strings.Repeat("abc", 27)),
		"cell-count 12", other, "cell-count 20", "cell-count 21", "cell-count 22", other, "cell-count 5", "bad-character row 1 a")
	expect(t, `<opensudoku><!-- <game data="`+other+`"/> --><game data='`+puzzle+`'/><game data="123"/></opensudoku>`,
		puzzle, "cell-count 3")
}

func TestResultsKnowTheirLine(t *testing.T) {
	bad := strings.Replace(plainRows.of(puzzle), ".98", "98", 1)
	puzzles, errs := readAll("title\r\n" + puzzle + "\r\n" + puzzle[1:] + "\n\n" + bad + "\n" + boxes.of(other))
	if len(puzzles) != 2 || len(errs) != 2 {
		t.Fatalf("read %v and %v", puzzles, errs)
	}
	if got := [...]int{puzzles[0].Line, errs[0].Line, errs[1].Line, puzzles[1].Line}; got != [...]int{2, 3, 7, 16} {
		t.Errorf("the lines are %v", got)
	}
}

func TestAOneLinePuzzleDoesNotWaitForTheNextLine(t *testing.T) {
	for name, line := range oneLiners() {
		for _, err := range Read(io.MultiReader(strings.NewReader(line+"\n"), tripwire{t, name})) {
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
			break
		}
	}
}

type tripwire struct {
	t    *testing.T
	name string
}

func (w tripwire) Read([]byte) (int, error) {
	w.t.Errorf("%s: waited for more", w.name)
	return 0, io.EOF
}

func TestTheSourcesErrorComesLast(t *testing.T) {
	broken := errors.New("broken")
	for _, before := range []string{"", puzzle + "\n"} {
		var last error
		for _, last = range Read(io.MultiReader(strings.NewReader(before), iotest.ErrReader(broken))) {
			continue
		}
		if !errors.Is(last, broken) {
			t.Errorf("after %q got %v", before, last)
		}
	}
}

func TestSpotIsSilentOnChat(t *testing.T) {
	for _, text := range []string{
		"good morning", strings.Repeat(".", 81), strings.Repeat("1234567890", 9)[:81], strings.Repeat("1234567890", 8),
		"12345678" + strings.Repeat(".", 73), plainRows.of(strings.Repeat("1.2.1..1.", 9)),
		strings.Repeat("<@123456789012345678> ", 5), "https://example.com/" + puzzle, "https://sudokupad.app/k3v9x2m7qd1",
		strings.Repeat("21 ", 64) + solution[:9] + " " + grouped(solution[:16], 1, " "),
		strings.Replace(classicCandidates(inProgress()), " 24", " 42", 1),
	} {
		if sure, nearMiss := Spot(text); sure != nil || nearMiss != nil {
			t.Errorf("spotted %v and %v in %s", sure, nearMiss, text)
		}
	}
}

func TestSpotNamesANearMiss(t *testing.T) {
	for text, want := range map[string]Cause{
		puzzle[2:]:                           CellCount,
		"look: " + puzzle + "12":             CellCount,
		"Try " + puzzle + ".":                FullStop,
		strings.Replace(puzzle, "9", "g", 1): BadCharacter,
		plainRows.of(puzzle)[1:]:             RowLength,
	} {
		if sure, nearMiss := Spot(text); sure != nil || nearMiss == nil || nearMiss.Cause != want {
			t.Errorf("spotted %v and %v in %s", sure, nearMiss, text)
		}
	}
}
