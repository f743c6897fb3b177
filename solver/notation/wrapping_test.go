package notation

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
)

// gridOfSide is a puzzle that has two of three cells filled, with no clash.
func gridOfSide(side int) string {
	size := variant.Square(side)
	width := size.Boxes()[0].And(size.Row(0)).Len()
	var g variant.Grid
	for c := range size.Cells().All() {
		if row, column := c.Row(), c.Column(); (row+2*column)%3 != 1 {
			g[c] = variant.Digit((row*width+row*width/side+column)%side + 1)
		}
	}
	return g.Line(size)
}

func makerLink(cells, constraints string) string {
	var spelled []string
	for _, cell := range cells {
		if cell == '.' {
			spelled = append(spelled, "{}")
		} else {
			spelled = append(spelled, fmt.Sprintf(`{"given":true,"value":%c}`, cell))
		}
	}
	var boxes []string
	for c := range 81 {
		boxes = append(boxes, fmt.Sprint(c/27*3+c%9/3))
	}
	json := fmt.Sprintf(`{"puzzle":{"cells":[%s],"constraints":[{"type":0},{"type":1,"regions":[%s]}%s]}}`,
		strings.Join(spelled, ","), strings.Join(boxes, ","), constraints)
	return "https://sudokumaker.app/?puzzle=" + strings.ReplaceAll(codec.CompressLZ(json), "/", "-")
}

// otherOneLiners are the links, codes and lines of all kinds, each with what it is read as.
func otherOneLiners() map[string]string {
	empty := strings.Repeat(".", 81)
	sumoCue := "SumoCueV1"
	for c := range 81 {
		sumoCue += fmt.Sprintf("=0J%d", c/9)
	}
	wikiKiller := strings.Repeat("111122222222211111", 5)[:81] + "," + strings.Repeat("100000003500000000", 9)
	all := map[string]string{
		makerLink(puzzle, ""):                                                      puzzle,
		makerLink(puzzle, `,{"type":13}`):                                          puzzle + " anti-knight",
		fpuzzlesLink(fpuzzlesOf(`,"highlightConflicts":true`)):                     puzzle,
		fpuzzlesLink(fpuzzlesOf(`,"diagonal+":true`)):                              puzzle + " diagonal",
		"https://example.com/2026/" + fpuzzlesLink(fpuzzlesOf(`,"antiking":true`)): puzzle + " anti-king",
		strings.Replace(soloPuzzle, ":", "x:", 1):                                  puzzle + " diagonal",
		"2x2:1b4a4b2b3b2a":                                                         "1..4.4..2..3..2.",
		"3x3::k:" + strings.Repeat("2561:", 4) + strings.Repeat("0:", 77):          empty + " killer",
		strings.Repeat("A<<<Z<<<<", 8) + "A<<<^`^^^":                               empty + " killer",
		"https://www.sudokuwiki.org/killersudoku.htm?bd=" + wikiKiller:             empty + " killer",
		sumoCue: empty + " jigsaw",
	}
	for _, side := range lineSides {
		cells := gridOfSide(side)
		for _, line := range []string{
			cells, blanked(cells, "□"), blanked(cells, `\_`), grouped(cells, side, " "), grouped(cells, 1, " "),
		} {
			all[line] = cells
		}
	}
	return all
}

func expectAnySpotted(t *testing.T, text, want string) {
	t.Helper()
	expect(t, text, want)
	if sure, nearMiss := Spot(text); len(sure) != 1 || spelled(sure[0].Position()) != want || nearMiss != nil {
		t.Errorf("spotted %d puzzles and %v in %.200q", len(sure), nearMiss, text)
	}
}

func TestOneLineOfAnyKindInAnyWrapping(t *testing.T) {
	touching := []string{"**@@**", "~~@@~~", "Can you do @@?", "- @@", "12. @@", "puzzle:@@", "-# @@"}
	for line, want := range otherOneLiners() {
		for _, wrap := range wrappings() {
			expectAnySpotted(t, wrap(line), want)
		}
		for _, sentence := range append(touching, sentences...) {
			expectAnySpotted(t, strings.Replace(sentence, "@@", line, 1), want)
		}
	}
}

func TestRowsOfAnySizeInAnyWrapping(t *testing.T) {
	for _, side := range rowSides {
		cells := gridOfSide(side)
		rows, spaced := grouped(cells, side, "\n"), grouped(grouped(cells, 1, " "), 2*side, "\n")
		rule := "+" + strings.Repeat("-", side) + "+"
		framed := rule + "\n|" + grouped(cells, side, "|\n|") + "|\n" + rule
		drawn := strings.NewReplacer("|", "│", "-", "─", "+", "┼", ".", "·").Replace(framed)
		lists := "[\n[" + strings.ReplaceAll(strings.ReplaceAll(spaced, " \n", "],\n["), " ", ", ") + "]\n]"
		for _, text := range []string{rows, spaced, framed, drawn, lists, "grid = " + lists} {
			for _, wrap := range wrappings() {
				expectAnySpotted(t, wrap(text), cells)
			}
		}
		for _, sentence := range []string{
			"||@@||", "**@@**", "help please: @@ thanks", "can you do\n@@?", "Puzzle 1234\n@@",
		} {
			expectAnySpotted(t, strings.Replace(sentence, "@@", rows, 1), cells)
		}
	}
}

func TestKindsKeepTheirOrderInOneText(t *testing.T) {
	six, diagonal := gridOfSide(6), fpuzzlesLink(fpuzzlesOf(`,"diagonal+":true`))
	parts := []string{plainRows.of(other), grouped(six, 6, "\n"), puzzle[1:], diagonal + " " + other, six, other}
	expect(t, strings.Join(parts, "\n\n"), other, six, "cell-count 80", puzzle+" diagonal", other, six, other)
	expect(t, six+" or "+diagonal+" or https://sudokupad.app/fir", six, puzzle+" diagonal", "short-link")
	expect(t, "2026-08-03\n"+six, six)
	expect(t, diagonal+"\n"+solution, puzzle+" diagonal")
}

func TestASignAfterASmallGridIsNoCell(t *testing.T) {
	expect(t, "is it "+gridOfSide(6)[1:]+"?", "cell-count 35")
}
