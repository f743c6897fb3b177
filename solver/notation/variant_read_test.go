package notation_test

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

func scl(t *testing.T, text string) string {
	t.Helper()
	long, ok := notation.LongLink(text)
	if !ok {
		t.Fatalf("%.40s gives no link", text)
	}
	return long
}

func fpuzzles(json string) string { return "https://f-puzzles.com/?load=" + codec.CompressLZ(json) }

func maker(json string) string {
	return "https://sudokumaker.app/?puzzle=" + strings.ReplaceAll(codec.CompressLZ(`{"puzzle":`+json+`}`), "/", "-")
}

func repeated(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func emptyRows(side int) string { return repeated(repeated("{}", side), side) }

var smallKiller = `{"size":4,"grid":` + emptyRows(4) + `,"title":"Tiny? <>~~~","killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}`

func TestALinkIsFoundAmongWords(t *testing.T) {
	payload := codec.CompressLZ(smallKiller)
	if !strings.Contains(payload, "+") {
		t.Fatal("the payload needs a plus sign")
	}
	for _, text := range []string{
		"https://f-puzzles.com/?load=" + payload, "Try www.f-puzzles.com/?load=" + payload + ", please!", "<https://sudokupad.app/fpuz" + payload + "?setting-x=1>",
		"[sudokupad.app/tiny](https://sudokupad.app/fpuzzles" + url.QueryEscape(payload) + ")", "||https://beta.sudokupad.app/sudoku/fpuzzles" + payload + "||",
		"https://app.crackingthecryptic.com/?puzzleid=fpuzzles" + strings.ReplaceAll(payload, "+", " "),
	} {
		if p := read(t, text); p.Unread || p.Rows != 4 || !sameRules(p.Rules, []variant.Rule{rule(variant.Killer, 3, 11, 12)}) {
			t.Errorf("%s is read as %+v", text, p.Puzzle)
		}
	}
}

func TestEachPuzzleOfAFileHasItsLine(t *testing.T) {
	var got []string
	for p, err := range notation.Read(strings.NewReader(strings.Join([]string{fpuzzles(smallKiller), solved, "https://sudokupad.app/ann/fir.", "", "1... .2.. ..3. ...4"}, "\n"))) {
		if refusal, ok := errors.AsType[*notation.Error](err); ok {
			got = append(got, fmt.Sprint(refusal.Line, " ", refusal.ID))
		} else {
			got = append(got, fmt.Sprint(p.Line, p.Position().RuleNames()))
		}
	}
	if want := []string{"1 [killer]", "2 [classic]", "3 ann/fir", "5 [classic]"}; !slices.Equal(got, want) {
		t.Errorf("it yields %q", got)
	}
}

func TestWhatCannotBeReadNamesItsCause(t *testing.T) {
	grid := `{ce:` + emptyRows(9)
	for text, want := range map[string]notation.Cause{
		fpuzzles(smallKiller)[:90]: notation.DamagedLink, fpuzzles(`{"grid":[[{}],[{},{}]]}`): notation.DamagedLink, maker(`{"size":4,"cells":[{}]}`): notation.DamagedLink,
		"3x3::k:769:769:": notation.DamagedCode, "2x2:a1_2zzz": notation.DamagedCode, strings.Repeat("A<<<^^^<<", 8) + "A<<<<<<><": notation.DamagedCode,
		"2x3#12345": notation.Seed, "https://sudokupad.app/ctc/fir-tree": notation.ShortLink, scl(t, `{ce:`+emptyRows(17)+`}`): notation.SizeLimit,
		scl(t, grid+`,o:`+repeated(`{ct:[1,1],te:1}`, 5001)+`}`):              notation.TooLarge,
		scl(t, grid+`,o:`+repeated(`{ct:[1,1],w:20,h:20,c2:#0}`, 50)+`}`):     notation.TooLarge,
		scl(t, grid+`,l:[{c:#0,d2:'M0 0`+strings.Repeat("t1 1", 4000)+`'}]}`): notation.TooLarge,
		scl(t, grid+`,metadata:{rules:'`+strings.Repeat("a", 20001)+`'}}`):    notation.TooLarge,
	} {
		var got notation.Cause
		for _, err := range notation.Read(strings.NewReader(text)) {
			if refusal, ok := errors.AsType[*notation.Error](err); ok && refusal.Error() != "" {
				got = refusal.Cause
			}
		}
		if got != want {
			t.Errorf("%.80s gives %q, not %q", text, got, want)
		}
	}
}

func TestKillerCodes(t *testing.T) {
	var byRows []variant.Rule // Each row has a cage of four cells, and one of five.
	jSudoku := ""
	for row := 1; row <= 9; row++ {
		c := 10 * row
		byRows = append(byRows, rule(variant.Killer, 10, c+1, c+2, c+3, c+4), rule(variant.Killer, 35, c+5, c+6, c+7, c+8, c+9))
		jSudoku += strings.Repeat(fmt.Sprint(256*10+row, ":"), 4) + strings.Repeat(fmt.Sprint(256*35+9+row, ":"), 5)
	}
	colours := strings.Repeat("111122222222211111", 5)[:81]
	for _, code := range []string{
		"3x3::k:" + jSudoku, "see `" + strings.Repeat("A<<<Z<<<<", 8) + "A<<<Z<<<<` ^^",
		"https://www.sudokuwiki.org/killersudoku.htm?bd=" + colours + "," + strings.Repeat("100000003500000000", 9),
	} {
		if p := read(t, code); p.Unread || !sameRules(p.Rules, byRows) || len(p.Drawings) != 18 {
			t.Errorf("%s is read as %v", code, p.Rules)
		}
	}
	if got := read(t, "3x3:d:k:"+jSudoku).RuleNames(); !slices.Equal(got, []string{"diagonal", "killer"}) {
		t.Errorf("with diagonals, it is read as %v", got)
	}
	sumoCue := "SumoCueV1"
	for i := range 81 {
		sumoCue += fmt.Sprintf("=%dJ%d", min(i, 1)^1, i/9)
	}
	if p := read(t, sumoCue); p.Givens[0] != 1 || p.Regions[8] != nine.Row(8) {
		t.Errorf("the jigsaw is read as %+v", p.Puzzle)
	}
}

// Solo dealt these, so each has one solution.
func TestSolo(t *testing.T) {
	for id, want := range map[string]string{
		"2x2k:p,aa___aaaaa__a_a_,9a5a4a6_6d6a4a":                                                                            "4 [killer]",
		"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#2x3x%3Aa6h6a2b3_5b3_4b6a2h3a":                    "6 [diagonal]",
		"Try 5j:b3b3_5e1e3_4b5b,cb____b__abaa_bababa, it is easy":                                                           "5 [jigsaw]",
		"6jk:zj,ca__b_a__abadccca_a__ac_baa,bab____________aabaa_a___a___a__aa_aaaa__,15b5a7_7b11_7a7_8_5b7c12_10a4e7a5a9a": "6 [jigsaw killer]",
	} {
		if p, solution := solve(t, id); solution == "" || fmt.Sprint(p.Rows, p.RuleNames()) != want {
			t.Errorf("%s is read as %+v", id, p)
		}
	}
}

func TestSudokuMaker(t *testing.T) {
	cells := `[{"given":true,"value":1},{"value":2}` + strings.Repeat(",{}", 14) + "]"
	p := read(t, maker(`{"name":"Fir","size":4,"cells":`+cells+`,"constraints":[{"type":0},{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},
		{"type":12,"disabled":true},{"type":11},{"type":200,"clues":[{"value":1,"edge":1},{"value":2,"edge":5}],"negative":[1]},
		{"type":303,"clues":[{"corner":6,"digits":[3]}]},{"type":408,"bulbsWithArrows":[{"bulbCells":[15],"arrows":[[15,14,9]]}]},
		{"type":500,"clues":[{"value":5,"outerCell":3,"diagonal":1}]},{"type":406,"lines":[],"groups":[2],"disabled":true}]}`))
	want := []variant.Rule{
		rule(variant.Diagonal, 0, 41, 32, 23, 14), rule(variant.Difference, 1, 12, 11), rule(variant.Difference, 2, 12, 22), rule(variant.NonConsecutive, 0),
		withDigits(rule(variant.Quadruple, 0, 11, 12, 21, 22), 3), rule(variant.Arrow, 1, 44, 43, 32), rule(variant.LittleKiller, 5, 12, 21),
	}
	if p.Unread || p.Title != "Fir" || p.Givens[0] != 1 || p.Entries[1] != 2 || p.IsJigsaw() || !sameRules(p.Rules, want) {
		t.Errorf("it is read as %+v", p.Puzzle)
	}
	if p := read(t, maker(`{"cells":`+cells+`,"constraints":[{"type":1000}]}`)); !p.Unread || p.Readings != nil {
		t.Error("a custom constraint is taken as understood")
	}
}

func TestFogIsDrawnAndStaysUnread(t *testing.T) {
	for _, text := range []string{
		scl(t, `{ce:`+emptyRows(4)+`,foglight:[[0,0]]}`), scl(t, `{ce:`+emptyRows(4)+`,ca:[{ce:[[0,0]],v:'FOGLIGHT'}]}`),
		fpuzzles(`{"grid":` + emptyRows(4) + `,"foglight":["R1C1"]}`), maker(`{"cells":` + repeated("{}", 16) + `,"constraints":[{"type":4000,"cells":[0]}]}`),
	} {
		for _, p := range []variant.Position{read(t, text), read(t, notation.SudokuPad(read(t, text)))} {
			if !p.Fog || !understand(t, p.Puzzle).Unread || len(p.Drawings) != 1 || len(p.Drawings[0].Fog) != 15 {
				t.Errorf("%s is read as %+v", text, p.Puzzle)
			}
		}
	}
}

func TestASolutionThatIsLeftInTheCellsIsHiddenAndNoAnswer(t *testing.T) {
	const rows = `[[{"value":1},{"value":2},{"value":3},{"value":4}],[{"value":3},{"value":4},{"value":1},{"value":2}],` +
		`[{"value":2},{"value":1},{"value":4},{"value":3}],[{"value":4},{"value":3},{"value":2},{"value":%d}]]`
	if p := read(t, fpuzzles(fmt.Sprintf(`{"grid":`+rows+`}`, 1))); p.Entries != (variant.Grid{}) || p.Answer != p.Entries || p.Hidden.Line(p.Size) != "1234341221434321" {
		t.Errorf("the entries are %s, and the answer is %s", p.Entries.Line(p.Size), p.Answer.Line(p.Size))
	}
	if p := read(t, fpuzzles(fmt.Sprintf(`{"grid":`+rows+`}`, 2))); !p.Open().Empty() || p.Answer != (variant.Grid{}) {
		t.Error("a player's mistake is taken for the answer")
	}
}

func TestASolutionWithBlankCellsIsHiddenToo(t *testing.T) {
	cells := func(rows ...string) string {
		for i, row := range rows {
			var values []string
			for _, sign := range strings.Split(row, "") {
				values = append(values, `{"value":"`+strings.Trim(sign, ".")+`","given":false}`)
			}
			rows[i] = "[" + strings.Join(values, ",") + "]"
		}
		return `{"cells":[` + strings.Join(rows, ",") + `]`
	}
	const some = `,"metadata":{"rules":"Fill some cells.","solution":"12.00..12..3.3.."}}`
	const framed = `,"regions":[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]],"metadata":{"norowcol":true}}`
	for text, hidden := range map[string]bool{
		cells("12..", "...1", "2..3", ".3..") + some:                true,
		cells("12.0", "04.1", "2..3", ".3..") + some:                true,
		cells("12..", "...1", "2..3", "....") + some:                false,
		cells("12..", "...1", "2..3", ".4..") + some:                false,
		cells(".....", ".1234", ".3412", ".2143", ".4321") + framed: true,
		cells(".....", ".1234", ".3412", ".2143", ".432.") + framed: false,
	} {
		if p := read(t, scl(t, text)); p.Entries.Filled().Empty() != hidden || p.Hidden.Filled().Empty() == hidden {
			t.Errorf("the entries are %s, and %s are hidden", p.Entries.Line(p.Size), p.Hidden.Line(p.Size))
		}
	}
}

func TestTheHighestDigitDoesNotGiveTheAnswerAway(t *testing.T) {
	for answer, highest := range map[string]variant.Digit{"1234341221434321": 4, "1236361221636321": 9, "1238381221838321": 9} {
		if p := read(t, scl(t, `{"cells":`+emptyRows(4)+`,"metadata":{"solution":"`+answer+`"}}`)); p.Highest != highest {
			t.Errorf("with the answer %s, the highest digit is %v", answer, p.Highest)
		}
	}
}

func TestPaddingIsCutOff(t *testing.T) {
	regions := ""
	for _, corner := range [][2]int{{1, 1}, {1, 3}, {3, 1}, {3, 3}} {
		regions += fmt.Sprintf(",[[%d,%d],[%[1]d,%[4]d],[%[3]d,%[2]d],[%[3]d,%[4]d]]", corner[0], corner[1], corner[0]+1, corner[1]+1)
	}
	p := read(t, scl(t, `{ce:[[,{v:5},,,,],[,{v:1},,,,],[],[],[],[]],re:[`+regions[1:]+`],ca:[{v:'rules: Sandwich sums.'}]}`))
	if p.Size != variant.Square(4) || p.Givens[0] != 1 || len(p.Readings) != 1 || !sameRules(p.Readings[0], []variant.Rule{rule(variant.Sandwich, 5, 11, 21, 31, 41)}) {
		t.Errorf("it is read as %+v", p.Puzzle)
	}
}

func TestSudokuMakersFogTriggersAreNotDroppedInSilence(t *testing.T) {
	for more, want := range map[string]bool{``: false, `,{"type":4001}`: true, `,{"type":4001,"disabled":true}`: false} {
		link := maker(`{"cells":` + repeated("{}", 16) + `,"constraints":[{"type":4000,"cells":[0]}` + more + `]}`)
		for got, err := range notation.Read(strings.NewReader(link)) {
			if p := got.Position(); err != nil || !p.Fog || p.Undrawn.Triggers != want || p.Undrawn.Any() != want {
				t.Errorf("with %q, what is missing is %+v: %v", more, p.Undrawn, err)
			}
		}
	}
}
