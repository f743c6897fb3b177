package coach

import (
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

type givens map[variant.Cell]variant.Digit

func coachOf(digits givens, rules ...variant.Rule) *Coach {
	p := &variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes(), Rules: rules}
	for cell, digit := range digits {
		p.Givens[cell] = digit
	}
	return For(p.Start())
}

func ruleOn(id variant.RuleID, value int, cells ...variant.Cell) variant.Rule {
	return variant.Rule{ID: id, Value: value, Cells: cells}
}

func TestAHintGivesTheFactThatDecides(t *testing.T) {
	for _, c := range []struct {
		rule   variant.Rule
		digits givens
		en, de string
	}{
		{
			ruleOn(variant.Renban, 0, 0, 1, 2), givens{0: 7, 1: 9},
			"a run of 3 digits. With 7 and 9 on it, it can only use 7 to 9. What is left for r1c3?",
			"nur 7 bis 9 infrage. Was bleibt",
		},
		{
			ruleOn(variant.Between, 0, 0, 1, 2, 3), givens{0: 1, 1: 2, 3: 5, 18: 3},
			"r1c1 is 1, and r1c4 is 5, so r1c3 is 2, 3 or 4. r1c3 sees 2 and 3.", "r1c3 sieht schon 2 und 3.",
		},
		{
			ruleOn(variant.Arrow, 1, 0, 1, 2, 3), givens{8: 2, 64: 8},
			"r1c2, r1c3 and r1c4 see 2. They make at least 1+3+4 = 8.", "sehen schon 2.",
		},
		{
			ruleOn(variant.Odd, 0, 0), givens{3: 1, 4: 2, 5: 3, 6: 4, 48: 5, 64: 6, 80: 8, 96: 9},
			"It is odd, and sees 1, 3, 5 and 9.", "ungerade und sieht schon 1, 3, 5 und 9.",
		},
		{
			ruleOn(variant.Thermo, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8), nil,
			"so it simply counts from 1 to 9.", "also zählt es einfach von 1 bis 9.",
		},
		{
			ruleOn(variant.Thermo, 0, 0, 1, 2, 3, 4, 5), givens{0: 3, 5: 8},
			"r1c6 is 8, so r1c2, 4 cells earlier, is at most 4.", "r1c6 ist 8, also ist r1c2, 4 Felder früher, höchstens 4.",
		},
		{
			ruleOn(variant.Killer, 7, 0), nil,
			"There is just one cell in the cage of 7 at r1c1. What is left", "liegt nur ein Feld. Was bleibt",
		},
		{
			ruleOn(variant.Killer, 21, 1, 2, 17), givens{6: 6, 7: 8, 8: 9},
			"r1c2 and r1c3 see 6, 8 and 9. Now r1c2 + r1c3 is at most 5+7 = 12.", "höchstens 5+7 = 12.",
		},
		{
			ruleOn(variant.AntiKnight, 0), givens{0: 3, 67: 3, 37: 9, 20: 1},
			"The 3s in r1c1 and r5c4 block row 1 and column 4. By the knight's move rule, r3c5 sees the 3 in r5c4. Where",
			"Laut der Springerregel gilt: r3c5 sieht die 3 in r5c4.",
		},
		{
			ruleOn(variant.Zipper, 0, 0, 1, 2, 3, 19, 18, 17), givens{16: 8, 32: 5, 33: 7},
			"each pair adds up to the middle. So 9 can only be in the middle.",
			"Also kann die 9 nur in der Mitte stehen.",
		},
		{
			ruleOn(variant.Killer, 21, 0, 1, 2), givens{0: 8, 1: 6},
			"So far the cage of 21 at r1c1 has 8+6 = 14. What is left for r1c3?", "bei r1c1 steht bisher 8+6 = 14. Was bleibt",
		},
		{
			ruleOn(variant.Entropic, 0, 0, 1, 2, 19), givens{0: 1, 24: 2, 67: 1},
			"r2c4 is 3 cells along from r1c1. r1c1 is 1, so r2c4 is 1, 2 or 3. r2c4 sees 1 and 2.",
			"r2c4 liegt 3 Felder weiter als r1c1.",
		},
		{
			ruleOn(variant.Renban, 0, 0, 1, 2, 3, 19), givens{8: 5},
			"Every such run includes 5. r1c1, r1c2, r1c3 and r1c4 see 5. So where does the 5 go?",
			"Wo steht die 5 also?",
		},
		{
			ruleOn(variant.Killer, 3, 0, 1), givens{49: 1},
			"can only be 1+2. r1c2 sees 1.", "geht nur 1+2. r1c2 sieht schon 1.",
		},
		{
			ruleOn(variant.Whisper, 3, 0, 1), givens{0: 3, 2: 7, 3: 8, 4: 9},
			"Neighbours on this line differ by at least 3.", "unterscheiden sich um mindestens 3.",
		},
		{
			ruleOn(variant.NonConsecutive, 0), givens{35: 5, 39: 7, 18: 6},
			"Neighbours must not differ by 1, unless a clue says so. r3c4 is 5, and r3c8 is 7, so r3c5, r3c7 and r3c9",
			"Nachbarn dürfen sich nicht um 1 unterscheiden",
		},
		{
			ruleOn(variant.Sandwich, 5, 0, 1, 2, 3, 4, 5, 6, 7, 8), givens{0: 1, 34: 9},
			"r1c1 is 1, so the other end is in r1c3 or r1c4. r1c3 sees 9.", "also liegt das andere Ende in r1c3 oder r1c4.",
		},
		{
			ruleOn(variant.RegionSum, 0, 2, 19), givens{2: 6},
			"So r1c3 and r2c4 are equal. r1c3 is 6. What is left for r2c4?", "Also sind r1c3 und r2c4 gleich.",
		},
		{
			ruleOn(variant.Thermo, 0, 0, 1, 2), givens{2: 3},
			"r1c3 is 3, and r1c1 is 2 cells earlier. What is left", "und r1c1 liegt 2 Felder früher. Was bleibt",
		},
		{
			// Cells that do not see each other could both be 2.
			ruleOn(variant.LittleKiller, 4, 2, 19), givens{24: 2, 67: 3},
			"2 in r1c3 would need 2 in r2c4, which sees 2 already.", "Die 2 in r1c3 bräuchte 2 in r2c4",
		},
		{
			ruleOn(variant.Killer, 6, 0, 16), givens{3: 1, 4: 5, 19: 4},
			"2 in r1c1 would need 4 in r2c1, which sees 4 already.", "Die 2 in r1c1 bräuchte 4 in r2c1",
		},
	} {
		coach := coachOf(c.digits, c.rule)
		hint := must(coach.Hint(t.Context(), must(coach.Way(t.Context(), Options{})).Hinted()))
		for language, want := range map[string]string{"en": c.en, "de": c.de} {
			var told string
			for i := range hint.Len() {
				told += hint.Stage(locale.For(language), i).Words + "\n"
			}
			if !strings.Contains(told, want) {
				t.Errorf("%q is missing from %q", want, told)
			}
		}
	}
}

func TestAStepTakesAllThatItsReasonShows(t *testing.T) {
	cage := ruleOn(variant.Killer, 12, 0, 1, 16, 17)
	dots := []variant.Rule{ruleOn(variant.Ratio, 2, 0, 1), ruleOn(variant.Ratio, 2, 1, 2)}
	mirrored := []variant.Rule{
		ruleOn(variant.Killer, 9, 0, 1), ruleOn(variant.Killer, 14, 67, 68, 69),
		ruleOn(variant.Palindrome, 0, 0, 17, 34, 51, 67), ruleOn(variant.Palindrome, 0, 1, 18, 35, 52, 68),
	}
	nines := []variant.Rule{ruleOn(variant.Killer, 22, 2, 3, 19), ruleOn(variant.Killer, 22, 5, 21, 22)}
	outer := []variant.Rule{ruleOn(variant.Killer, 18, 0, 1, 2, 3, 19), ruleOn(variant.Killer, 17, 7, 8, 23, 24, 22)}
	for _, c := range []struct {
		coach *Coach
		id    technique.ID
		want  string
	}{
		{coachOf(nil, cage), logic.ClueHolds, "Each of these includes 1 and 2. That takes 1 and 2 from the rest of box 1."},
		{coachOf(nil, nines...), logic.ClueHolds, "needs its own 9, which must go in rows 1 and 2."},
		{coachOf(nil, outer...), logic.RuleOf45, "The most that the 8 blue cells can make is"},
		{
			coachOf(nil, ruleOn(variant.Killer, 22, 2, 3, 19)), logic.ClueHolds,
			"r1c5 and r1c6 see all of its open cells, so they can't be 9.",
		},
		{
			coachOf(givens{0: 1, 1: 2, 2: 3, 16: 4, 17: 5, 32: 6, 34: 7}, ruleOn(variant.AntiKing, 0)), logic.CommonPeer,
			"In box 1, 8 goes in r2c3 or r3c2. By the king's move rule, r3c4 sees r2c3, and r4c3 sees r3c2.",
		},
		{
			coachOf(nil, ruleOn(variant.Difference, 1, 0, 1), ruleOn(variant.Arrow, 1, 35, 34, 33, 16)), logic.ShortCase,
			"see the 1 in r1c1. But now the arrow from r3c4 to r2c1 can only be 2+3+4, which clashes with the 2 in r1c2.",
		},
		{
			coachOf(nil, ruleOn(variant.RegionSum, 0, 0, 1, 2, 3), ruleOn(variant.RegionSum, 0, 17, 18, 19)),
			logic.RuleOf45, "r1c1 + r1c2 + r1c3 = r1c4; r2c2 + r2c3 = r2c4. So count one in place of the other.",
		},
		{coachOf(nil, dots...), logic.TwoClues, "see each other. That only works if it is 2 or 4."},
		{coachOf(nil, mirrored...), logic.SumLimits, "That leaves r5c6 = 5."},
	} {
		var told []string
		for _, s := range must(c.coach.Offers(t.Context(), Options{}, c.id)).Steps {
			told = append(told, s.Reason(locale.For("en")))
		}
		if !slices.ContainsFunc(told, func(text string) bool { return strings.Contains(text, c.want) }) {
			t.Errorf("%q is missing from %q", c.want, told)
		}
	}
}

func TestAHintIsNeverEndless(t *testing.T) {
	easy, trial := Step{Technique: logic.ClueHolds}, Step{Technique: logic.NestedTrial}
	for _, c := range []struct {
		way   []Step
		told  int
		pause string
	}{
		{slices.Repeat([]Step{trial}, 30), 1, "no step here that a person would see"},
		{[]Step{easy, trial, trial, easy}, 1, "far off"},
		{slices.Repeat([]Step{easy}, 30), 3, "far off"},
		{[]Step{trial, easy}, 2, ""},
		{slices.Repeat([]Step{easy}, 4), 4, ""},
	} {
		breakOff(c.way)
		told := (&Path{Steps: c.way}).Hinted()
		last := told[len(told)-1]
		if len(told) != c.told || last.endsHint() != (c.pause != "") ||
			!strings.Contains(last.pause(locale.For("en")), c.pause) {
			t.Errorf("a hint has %d of %d steps, not %d and then %q", len(told), len(c.way), c.told, c.pause)
		}
	}
}
