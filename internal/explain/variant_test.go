package explain

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/sharedtest/readings"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

func TestVariantStepsInWords(t *testing.T) {
	row := slices.Collect(variant.Square(9).Row(0).All())
	cage := func(sum int, cells []variant.Cell) variant.Rule {
		return variant.Rule{ID: variant.Killer, Value: sum, Cells: cells}
	}
	for _, c := range []struct {
		rules     []variant.Rule
		technique technique.ID
		en, de    string
	}{
		{
			[]variant.Rule{cage(14, row[:2])}, logic.CageCombination,
			"The digits in the cage of 14 at r1c1 can only be 5+9 or 6+8.",
			"In dem 14er-Käfig bei r1c1 geht nur 5+9 oder 6+8.",
		},
		{
			[]variant.Rule{cage(20, row[:4]), cage(21, row[4:8])}, logic.RuleOf45,
			"The sum of row 1 is 45, and that of the cages at r1c1 and r1c5 is 41. " +
				"The difference, 4, goes in the cell that is left over, r1c9.",
			"Die Summe in Zeile 1 ist 45, die in den Käfigen bei r1c1 und r1c5 ist 41. " +
				"Der Unterschied, 4, steht im übrigen Feld, r1c9.",
		},
		{
			[]variant.Rule{{ID: variant.Whisper, Value: 5, Cells: row[:2]}}, logic.WhisperMiddle,
			"No digit is 5 away from 5, so 5 is not on the whisper line from r1c1 to r1c2.",
			"Keine Ziffer ist 5 von der 5 entfernt, also steht die 5 nicht auf der Flüsterlinie von r1c1 bis r1c2.",
		},
	} {
		p := &variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes(), Rules: c.rules}
		r, _ := logic.Solve(t.Context(), p.Start(), logic.Options{Level: technique.Basic, Steps: true})
		var told []string
		for before, s := range r.Path() {
			if s.Idea().Technique == c.technique && told == nil {
				told = []string{In(locale.For("en")).VariantStep(before, s), In(locale.For("de")).VariantStep(before, s)}
			}
		}
		if !slices.Equal(told, []string{c.en, c.de}) {
			t.Errorf("%s is told as %q", c.technique, told)
		}
	}
}

func TestEveryRuleHasWords(t *testing.T) {
	const ids = "anti-knight anti-king disjoint non-consecutive kropki-negative xv-negative diagonal extra-region killer little-killer quadruple " +
		"even odd minimum maximum pencilmarks difference ratio xv thermo slow-thermo arrow double-arrow whisper renban nabner palindrome between " +
		"lockout region-sum entropic modular parity zipper clone sandwich x-sum skyscraper indexing row column box region"
	for _, language := range locale.Languages() {
		for id := range strings.FieldsSeq(ids) {
			for value := range 3 {
				k := logic.Clue{Rule: variant.Rule{ID: variant.RuleID(id), Value: value, Cells: []variant.Cell{0, 1, 2}, Digits: []variant.Digit{1}}}
				text := In(locale.For(string(language))).Violation(logic.Violation{Clue: k, Cells: variant.CellsOf(1)})
				if !strings.HasPrefix(text, "r1c2 ") || strings.Count(text, ".") < 2 {
					t.Errorf("%s in %s: %q", id, language, text)
				}
			}
		}
	}
}

// With -v, this prints the first step of each technique.
func TestEveryVariantStepFitsAMessage(t *testing.T) {
	var puzzles []*variant.Puzzle
	for seed, kind := range deal.Kinds() {
		p, err := deal.New(t.Context(), uint64(seed), deal.Options{Size: 6, Kinds: []deal.Kind{kind}, Difficulty: solver.Hard})
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	if path, there := sharedtest.Find("variants/puzzles.jsonl"); there {
		records, _ := readings.Load(path)
		for _, r := range sharedtest.Sample(slices.DeleteFunc(records, func(r readings.Record) bool { return r.PeerTime > 5 }), 8) {
			p, err := r.Puzzle()
			if err != nil {
				t.Fatal(err)
			}
			puzzles = append(puzzles, p)
		}
	}
	seen := map[technique.ID]bool{}
	for _, p := range puzzles {
		r, _ := logic.Solve(t.Context(), p.Start(), logic.Options{Level: technique.All, Steps: true})
		for before, s := range r.Path() {
			for _, language := range locale.Languages() {
				words := In(locale.For(string(language)))
				text := words.Titled(s.Technique, words.VariantStep(before, s), "", 0)
				if n := utf8.RuneCountInString(text); n < 30 || n > 1500 {
					t.Errorf("%d characters: %s", n, text)
				} else if !seen[s.Technique] && s.Classic == nil {
					t.Log(text)
				}
			}
			seen[s.Technique] = true
		}
	}
}
