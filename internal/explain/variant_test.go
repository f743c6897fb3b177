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
			"The digits in the cage at r1c1 are all different, and add up to 14. For r1c1 and r1c2, only 5+9 or 6+8 can still do that. That leaves 5, 6, 8 or 9 for r1c1 and r1c2.",
			"Die Ziffern im Käfig bei r1c1 sind alle verschieden und ergeben 14. Für r1c1 und r1c2 geht das nur noch mit 5+9 oder 6+8. Übrig bleibt: 5, 6, 8 oder 9 für r1c1 und r1c2.",
		},
		{
			[]variant.Rule{cage(20, row[:4]), cage(21, row[4:8])}, logic.RuleOf45,
			"The digits in row 1 add up to 45. Together with the cage of 20 at r1c1 and the cage of 21 at r1c5, that gives r1c9 = 4. That leaves 4 for r1c9.",
			"Die Ziffern in Zeile 1 ergeben 45. Zusammen mit dem 20er-Käfig bei r1c1 und dem 21er-Käfig bei r1c5 folgt daraus r1c9 = 4. Übrig bleibt: 4 für r1c9.",
		},
		{
			[]variant.Rule{{ID: variant.Whisper, Value: 5, Cells: row[:2]}}, logic.WhisperMiddle,
			"Neighbours on the whisper line from r1c1 to r1c2 differ by 5 or more. No digit is that far from 5. So remove 5 from r1c1 and r1c2.",
			"Nachbarn auf der Flüsterlinie von r1c1 bis r1c2 unterscheiden sich um mindestens 5. So weit ist keine Ziffer von 5 entfernt. Streiche also 5 in r1c1 und r1c2.",
		},
	} {
		p := &variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes(), Rules: c.rules}
		r, _ := logic.Solve(t.Context(), p.Start(), logic.Options{Level: technique.Basic, Steps: true})
		var told []string
		for before, s := range r.Path() {
			if s.Technique == c.technique && told == nil {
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
		for _, r := range sharedtest.Sample(slices.DeleteFunc(records, func(r readings.Record) bool { return r.PeerTime > 10 }), 20) {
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
				if n := utf8.RuneCountInString(text); n < 40 || n > 1500 {
					t.Errorf("%d characters: %s", n, text)
				} else if !seen[s.Technique] && s.Classic == nil {
					t.Log(text)
				}
			}
			seen[s.Technique] = true
		}
	}
}
