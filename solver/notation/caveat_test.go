package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/sudokubot/solver/internal/codec"
)

const (
	small = "3..6....25.453....2.6....2..1....3.."
	// loose has many solutions.
	loose = "53..7....6..195.................................................................."
)

// caveats spells each result as its size, whether it is unread, and its caveats.
func caveats(t *testing.T, text string) []string {
	t.Helper()
	return caveatsBy(t, Reader{}, text)
}

func caveatsBy(t *testing.T, reader Reader, text string) (all []string) {
	t.Helper()
	for read, err := range reader.Read(strings.NewReader(text)) {
		if err != nil {
			all = append(all, "error")
			continue
		}
		p, err := Understand(t.Context(), read.Position())
		if err != nil {
			t.Fatal(err)
		}
		facts := strings.Join(p.RuleNames(), " ")
		if p.Unread {
			facts = "unread"
		}
		for _, c := range p.Caveats {
			facts += fmt.Sprintf(" %s:%.9s", c.Kind, c.Text)
		}
		all = append(all, facts)
	}
	return all
}

func inRows(cells string, side int, after string) (rows string) {
	for row := range slices.Chunk([]byte(cells), side) {
		rows += string(row) + after + "\n"
	}
	return rows
}

func transposed(cells string, side int) string {
	turned := []byte(cells)
	for i := range turned {
		turned[i] = cells[i%side*side+i/side]
	}
	return string(turned)
}

func TestWhatIsPassedOverOrAssumedIsNamed(t *testing.T) {
	const sums = "10 0 35 12 7 21 0 4 16"
	cages := strings.Repeat("10 r1c1 r1c2\n20 r2c1 r2c2 r2c3\n", 5)
	for text, want := range map[string]string{
		"Killer sudoku\n" + loose:                                  "unread word:Killer",
		loose + "\nDas ist ein Thermo-Sudoku":                      "unread word:Thermo",
		loose + " #jigsaw":                                         "unread word:jigsaw",
		"is this X-Sudoku right? " + loose:                         "unread word:XSudoku",
		inRows(loose, 9, "") + "\nwith sandwich clues":             "unread word:sandwich",
		inRows(loose, 9, " aabbccdde"):                             "unread data:aabbccdde",
		loose + "\nleft: " + sums:                                  "unread data:left: 10 ",
		inRows(loose, 9, "") + "AAABBBCCC\n":                       "unread data:AAABBBCCC",
		loose + "\n" + cages:                                       "unread data:10 r1c1 r",
		`{"givens":"` + loose + `","killerCages":[[3,"r1c1"]]}`:    "unread word:killerCag",
		"Arrows\n" + loose + "\n" + loose + "\n" + loose:           "unread word:Arrows|unread word:Arrows|unread word:Arrows",
		"Killer\n" + puzzle:                                        "classic word:Killer",
		puzzle + "\nleft: " + sums:                                 "classic",
		`{"givens":"` + loose + `","cages":[],"diagonal":false}`:   "classic",
		"not a killer, but diagonal symmetry. Narrow it? " + loose: "classic",
		"why (2=7)r1c2 - (7=5)r3c1 - (5)r1c1 = (5)r1c6\n" + loose:  "classic",
		"1 2 3 4 5 6 7 8 9\n" + inRows(loose, 9, ""):               "classic",

		small:                                   "classic",
		transposed(small, 6):                    "jigsaw turned:3x2",
		small[:18] + strings.Repeat(".", 18):    "classic boxes:2x3",
		"33" + small[2:]:                        "classic",
		strings.ReplaceAll(small, "6", "0"):     "classic zero:6",
		CoachLink(puzzle, true, ""):             "unread data:custom_co",
		CoachLink(loose, false, "Lines add up"): "unread data:descripti",
		CoachLink(loose, false, "Have fun!"):    "classic",
	} {
		if got := strings.Join(caveats(t, text), "|"); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestARuleThatIsNamedInWordsIsUsed(t *testing.T) {
	const diagonal = "12.........3...." // It has one solution with its diagonals, and more without.
	expect(t, "Diagonal sudoku\n"+inRows(diagonal, 4, ""), diagonal+" diagonal")
}

func TestANumberInTheRulesMustBeUsed(t *testing.T) {
	link := func(rules, clues string) string {
		grid := strings.Repeat("[{},{},{},{},{},{}],", 6)
		json := `{"size":6,"grid":[` + grid[:len(grid)-1] + `],"ruleset":"` + rules + `",` + clues + `}`
		return "https://f-puzzles.com/?load=" + codec.CompressLZ(json)
	}
	const sandwich, pair = `"sandwichsum":[{"cell":"R1C0","value":"5"}]`, `[{"cells":["R1C1","R1C2"],"value":`
	for text, want := range map[string]string{
		link("Clues outside are the sum of the digits between the 1 and the 4.", sandwich):   "unread number:4",
		link("Clues outside are the sum of the digits between the 1 and the 6.", sandwich):   "unread",
		link("Digits joined by an X sum to 10, and by a V to 7.", `"xv":`+pair+`"V"}]`):      "unread number:7",
		link("Two digits with a black dot are in a ratio of 1:3.", `"ratio":`+pair+`"2"}]`):  "unread number:3",
		link("Two digits with a black dot are in a ratio of 1:3.", `"ratio":`+pair+`"3"}]`):  "unread",
		link(strings.Repeat("Digits a knight apart differ. ", 800), `"title":"A long text"`): "error",
	} {
		if got := strings.Join(caveats(t, text), "|"); got != want {
			t.Errorf("%.80s: got %s, want %s", text, got, want)
		}
	}
}

func TestNoLineOfAListIsDropped(t *testing.T) {
	const code = "qz7;Kd93jfnHs82kdlq0wp4nGt5sYb1xc"
	expect(t, code+"\n"+puzzle+"\n"+code+"\n"+other, "unknown-form "+quotable(code), puzzle, "unknown-form "+quotable(code), other)
	expect(t, puzzle+"\n"+small+"\n"+other[:70], puzzle, small, "cell-count 70")
	expect(t, small+"\n"+small[:35], small, "cell-count 35")
	expect(t, puzzle+" "+small, puzzle, small)
	expect(t, small+" 11 ED=1.5/1.5/1.2", small)
	// Each cage of this killer runs down to the right, and points back with backticks.
	slanted := "999999999" + strings.Repeat("9````````", 8)
	expect(t, puzzle+"\n"+slanted, puzzle, strings.Repeat(".", 81)+" killer")
}

func TestProgressInASmallGrid(t *testing.T) {
	got, errs := readAll("check puzzle: " + small + " mine: 31" + small[2:])
	if len(got) != 1 || errs != nil || got[0].other.Entries[1] != 1 || got[0].other.Givens.Line(got[0].other.Size) != small {
		t.Errorf("read %v, %v", got, errs)
	}
}

func TestMoreFormsOfVariantsAndSizes(t *testing.T) {
	const jigsaw = "111122333111222333112222333444555666444555666444555666777888999777888999777888999"
	numbers := strings.Join(strings.Split(jigsaw, ""), ",")
	table := inRows(strings.ReplaceAll(strings.Join(strings.Split(small, ""), ",")+",", ".", " "), 12, ",")
	letters := "ABCDEFGHIJKLMNOP" + strings.Repeat("-", 240)
	state := `{"gridSize":9,"givenDigits":"` + puzzle + `",`
	fromLink, _ := LongLink(`{"size":4,"grid":[[{"value":1,"given":true},{},{},{}]` + strings.Repeat(`,[{},{},{},{}]`, 3) + `]}`)
	id, four := strings.TrimPrefix(fromLink, sudokuPad), "1"+strings.Repeat(".", 15)
	samurai := ""
	for _, width := range []int{18, 18, 21, 9, 21, 18, 18} {
		samurai += inRows(puzzle[:3*width], width, "")
	}
	for text, want := range map[string]string{
		puzzle + "\n" + jigsaw:                                          puzzle + " jigsaw",
		inRows(jigsaw, 9, "") + "\n" + inRows(puzzle, 9, ""):            puzzle + " jigsaw",
		"sudokuwiki.org/jigsaw.aspx?bd=" + puzzle + "&jigmap=" + jigsaw: puzzle + " jigsaw",
		"sudokuwiki.org/SudokuX.aspx?bd=" + puzzle:                      puzzle + " diagonal",
		"sudokupad.app/scf" + packedPuzzle + "*w":                       puzzle + " windoku",
		coachCodeOf(state + `"regions":[` + numbers + `]}`):             puzzle + " jigsaw",
		coachCodeOf(state + `"givenConstraints":[{"type":"cage","segments":[{"cells":[0,1],"parameters":{"sum":8}}]}]}`): puzzle + " killer",
		coachCodeOf(state + `"givenConstraints":[{"type":"thermometer"}]}`):                                              "variant thermo",
		"https://puzz.link/p?sudoku/4/4/1u":                                                                              four,
		"https://puzz.link/p?sudoku/4/4/1t":                                                                              "damaged-link",
		"https://puzz.link/p?kakuro/4/4/1u":                                                                              "variant kakuro",
		id:                                                                                                               four,
		"https://example.org/sudocle/" + id:                                                                              four,
		"https://example.org/penpa-edit/#p=a":                                                                            "other-site Penpa+",
		"Monday,,,,,,\n" + strings.ReplaceAll(table, " ", ""):                                                            small,
		inRows(letters, 16, ""):                                                                                          "123456789ABCDEFG" + strings.Repeat(".", 240),
		strings.Repeat("12.4.6", 36):                                                                                     "variant 6x6 Sukaku",
		strings.Repeat("25"+strings.Repeat(",0", 24)+"\n", 25):                                                           "size-limit 25",
		strings.Repeat("10 1,1 1,2\n20 2,1 2,2 2,3\n", 9):                                                                "variant killer",
		"3,,,6,,\n,,2,#N/A,,4\n" + strings.Repeat("5,3,,,,\n", 4):                                                        "bad-character row 2 #N/A",
		"1.0,12.0,1.1E+01,,,,,,,,,\n" + strings.Repeat(",,,,,,,,,,,\n", 11):                                              "1CB" + strings.Repeat(".", 141),
		samurai:                               "variant samurai",
		"SAVEFILE:41:Simon Tatham's Portable": "solo-save",
	} {
		expect(t, text, want)
	}
}

func TestAGridWaitsForItsRegionsHoweverItArrives(t *testing.T) {
	text := inRows(loose, 9, "") + "a jigsaw\n"
	for read, err := range Read(iotest.OneByteReader(strings.NewReader(text))) {
		if err != nil || len(read.Position().Caveats) != 1 {
			t.Errorf("caveats %v, error %v", read.Position().Caveats, err)
		}
	}
}
