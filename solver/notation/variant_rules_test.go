package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// rule takes cells as their row and column: 47 is r4c7.
func rule(id variant.RuleID, value int, cells ...int) variant.Rule {
	r := variant.Rule{ID: id, Value: value}
	for _, c := range cells {
		r.Cells = append(r.Cells, variant.CellAt(c/10-1, c%10-1))
	}
	return r
}

func withDigits(r variant.Rule, digits ...variant.Digit) variant.Rule {
	r.Digits = digits
	return r
}

var (
	nine = variant.Square(9)
	// examples holds every kind of rule.
	examples = []variant.Rule{
		rule(variant.AntiKnight, 0), rule(variant.AntiKing, 0), rule(variant.Disjoint, 0), rule(variant.NonConsecutive, 0), rule(variant.RatioNegative, 2),
		clue.Diagonal(nine, true), clue.Diagonal(nine, false), rule(variant.ExtraRegion, 0, 22, 23, 24, 32, 33, 34, 42, 43, 44),
		rule(variant.Killer, 17, 11, 12, 22), rule(variant.Killer, 0, 55, 56), rule(variant.LittleKiller, 12, 13, 22, 31), rule(variant.LittleKiller, 4, 99),
		withDigits(rule(variant.Quadruple, 0, 33, 34, 43, 44), 1, 1, 7), rule(variant.Even, 0, 45), rule(variant.Odd, 0, 46),
		rule(variant.Minimum, 0, 55), rule(variant.Maximum, 0, 11),
		rule(variant.Difference, 1, 11, 12), rule(variant.Difference, 3, 11, 21), rule(variant.Ratio, 2, 88, 89), rule(variant.Ratio, 3, 88, 98),
		rule(variant.XV, 10, 11, 12), rule(variant.XV, 5, 51, 61), rule(variant.Thermo, 0, 33, 22, 12, 13), rule(variant.SlowThermo, 0, 33, 34, 35),
		rule(variant.Arrow, 1, 55, 44, 43), rule(variant.Arrow, 2, 55, 56, 67, 78, 79), rule(variant.DoubleArrow, 0, 11, 22, 23, 14),
		rule(variant.Whisper, 5, 11, 12, 23), rule(variant.Whisper, 4, 11, 12, 22, 11), rule(variant.Renban, 0, 71, 72, 83), rule(variant.Nabner, 0, 71, 72, 83),
		rule(variant.Palindrome, 0, 13, 24, 35, 46), rule(variant.Between, 0, 11, 12, 13), rule(variant.Lockout, 4, 11, 12, 13),
		rule(variant.RegionSum, 0, 12, 13, 14), rule(variant.Entropic, 0, 12, 13, 14), rule(variant.Modular, 0, 12, 13, 14), rule(variant.Parity, 0, 12, 13, 14),
		rule(variant.Zipper, 0, 12, 13, 14), rule(variant.Clone, 0, 11, 12, 55, 56), rule(variant.Sandwich, 0, 21, 22, 23, 24, 25, 26, 27, 28, 29),
		rule(variant.XSum, 20, 91, 81, 71, 61, 51, 41, 31, 21, 11), rule(variant.Skyscraper, 3, 29, 28, 27, 26, 25, 24, 23, 22, 21),
		clue.Indexer(variant.CellAt(2, 4), nine.Row(2)), clue.Indexer(variant.CellAt(2, 4), nine.Column(4)),
	}
)

func puzzleWith(rules ...variant.Rule) *variant.Puzzle {
	return &variant.Puzzle{Size: nine, Regions: nine.Boxes(), Rules: rules, Drawings: clue.Draw(nine, rules)}
}

func sameRules(a, b []variant.Rule) bool {
	sorted := func(rules []variant.Rule) (texts []string) {
		for _, r := range rules {
			texts = append(texts, fmt.Sprint(r))
		}
		return slices.Sorted(slices.Values(texts))
	}
	return slices.Equal(sorted(a), sorted(b))
}

func TestEveryRuleIsReadBackFromItsField(t *testing.T) {
	more := [][]variant.Rule{
		{rule(variant.XVNegative, 5), rule(variant.XVNegative, 10)}, {withDigits(rule(variant.Pencilmarks, 0, 12), 2, 9)}, examples[5:20],
	}
	for _, rules := range append(slices.Collect(slices.Chunk(examples, 1)), more...) {
		if got := read(t, notation.SudokuPad(puzzleWith(rules...).Start())); got.Unread || !sameRules(got.Rules, rules) {
			t.Errorf("%v is read back as %v, unread: %t", rules, got.Rules, got.Unread)
		}
	}
}

func TestANegativeRuleThatNoFieldHoldsIsTold(t *testing.T) {
	rules := []variant.Rule{rule(variant.XV, 5, 11, 12), rule(variant.XVNegative, 5)}
	if got := read(t, notation.SudokuPad(puzzleWith(rules...).Start())); len(got.Rules) > 0 || !strings.Contains(got.Text, "cannot sum to 5") {
		t.Errorf("it is read back as %v, with the text %q", got.Rules, got.Text)
	}
}

// drawn returns the readings of a link that holds only the usual drawings of rules, and a text.
func drawn(t *testing.T, text string, rules ...variant.Rule) [][]variant.Rule {
	t.Helper()
	p := puzzleWith(rules...)
	p.Rules, p.Text, p.Unread = nil, text, true
	return read(t, notation.SudokuPad(p.Start())).Readings
}

func TestEveryRuleIsRecognisedFromItsDrawing(t *testing.T) {
	for _, r := range examples {
		_, told, _ := strings.Cut(clue.Tell(puzzleWith(r)), "\n")
		readings := drawn(t, "Normal sudoku rules apply. "+told, r)
		if !slices.ContainsFunc(readings, func(rules []variant.Rule) bool { return sameRules(rules, []variant.Rule{r}) }) {
			t.Errorf("%v is read as %v", r, readings)
		}
	}
}

func TestProseDecidesWhatADrawingMeans(t *testing.T) {
	green, purple := rule(variant.Whisper, 5, 11, 12, 23), rule(variant.Renban, 0, 71, 72, 83)
	white, black := rule(variant.Difference, 1, 11, 12), rule(variant.Ratio, 2, 88, 89)
	outside := rule(variant.Sandwich, 6, 21, 22, 23, 24, 25, 26, 27, 28, 29)
	as := func(r variant.Rule, id variant.RuleID, value int) variant.Rule {
		r.ID, r.Value = id, value
		return r
	}
	type rules = []variant.Rule
	for _, c := range []struct {
		text        string
		drawn, want rules
	}{
		{"", rules{green, purple, white}, rules{green, purple, white}},
		{
			"Green lines are renbans, while on pink lines neighbours are at least four apart.",
			rules{green, purple},
			rules{as(green, variant.Renban, 0), as(purple, variant.Whisper, 4)},
		},
		{"Neighbours on green/purple lines differ by at least 6/3.", rules{green, purple}, rules{as(green, variant.Whisper, 6), as(purple, variant.Whisper, 3)}},
		{"Odd and even: a grey square is even.", rules{rule(variant.Even, 0, 11)}, rules{rule(variant.Even, 0, 11)}},
		{"Orange lines are Dutch whispers.", rules{as(green, variant.Whisper, 4), purple}, rules{as(green, variant.Whisper, 4)}},
		{"Zipper\nThese are the green ones.", rules{green}, rules{as(green, variant.Zipper, 0)}},
		{"The green line is both entropic and a palindrome.", rules{green}, rules{as(green, variant.Entropic, 0), as(green, variant.Palindrome, 0)}},
		{"A black dot joins consecutive digits; a white dot joins digits that add up to 7.", rules{white, black}, rules{as(white, variant.XV, 7), as(black, variant.Difference, 1)}},
		{"Kropki. Not all dots are given.", rules{white, black}, rules{white, black}},
		{"Kropki. All dots are given.", rules{white, black}, rules{white, black, rule(variant.NonConsecutive, 0), rule(variant.RatioNegative, 2)}},
		{"Outside the grid stand X-sums.", rules{outside}, rules{as(outside, variant.XSum, 6)}},
		{"Digits on a thermometer rise or stay the same.", rules{as(green, variant.Thermo, 0)}, rules{as(green, variant.SlowThermo, 0)}},
		{"Cages show their sums. Neighbouring cells cannot hold consecutive digits.", nil, rules{rule(variant.NonConsecutive, 0)}},
	} {
		if got := drawn(t, c.text, c.drawn...); len(got) == 0 || !sameRules(got[0], c.want) {
			t.Errorf("%q is read as %v", c.text, got)
		}
	}
}

func TestStrokesThatMeetAreOneClue(t *testing.T) {
	const text = "Thermometers rise. Purple lines are renbans. Arrows add up."
	p := read(t, scl(t, `{ce:`+emptyRows(9)+`,metadata:{rules:'`+text+`'},
		l:[{wp:[[0.5,0.5],[0.5,2.5]],c:CFCFCF,th:20},{wp:[[1.5,1.5],[0.5,1.5]],c:CFCFCF,th:20},
		   {wp:[[4.5,0.5],[4.5,2.5]],c:D23BE7,th:9},{d2:'M96 288q0 32 0 64',c:D23BE7,th:9}],
		a:[{wp:[[8.5,0.8],[8.5,2.3]],c:#0,th:2,hl:0.3},{wp:[[8.5,1.5],[7.7,1.5]],c:#0,th:2,hl:0.3}],
		u:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:CFCFCF}],o:[{ct:[8.5,0.5],w:0.7,h:0.7,r:t,c2:#F,c1:#0}]}`))
	want := []variant.Rule{
		rule(variant.Thermo, 0, 11, 12, 13), rule(variant.Thermo, 0, 11, 12, 22), rule(variant.Renban, 0, 51, 52, 53, 62),
		rule(variant.Arrow, 1, 91, 92, 93), rule(variant.Arrow, 1, 91, 92, 82),
	}
	if len(p.Readings) == 0 || !sameRules(p.Readings[0], want) {
		t.Errorf("it is read as %v", p.Readings)
	}
}
