package explain

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const monster = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func TestWordsOfForcingChains(t *testing.T) {
	// Solving by basic steps and forcing chains alone meets every kind.
	ladder := slices.DeleteFunc(technique.Ladder(technique.All), func(t technique.Technique) bool {
		return t.Level > technique.Basic && t.Family != technique.ForcingFamily
	})
	b := grid.Position{Givens: grid.MustParse(monster)}.Board()
	var got strings.Builder
	worded := map[technique.ID]bool{}
	for i := 0; i < len(ladder) && len(worded) < 5; i++ {
		var step technique.Step
		for step = range ladder[i].Find(&b, nil) {
			break
		}
		if step.Technique == "" {
			continue
		}
		if step.Family() == technique.ForcingFamily && !worded[step.Technique] {
			worded[step.Technique] = true
			for _, lang := range []string{"en", "de"} {
				words := In(locale.For(lang).Plain())
				got.WriteString(words.Titled(step.Technique, words.Step(&b, step), words.Notation(step), 1<<20) + "\n\n")
			}
		}
		step.Apply(&b)
		i = -1
	}
	checkWords(t, "testdata/forcing.txt", got.String())
}

func TestALongForcingChainIsShortenedAndSaysSo(t *testing.T) {
	b := grid.Position{Givens: grid.MustParse(monster)}.Board()
	nested, _ := technique.Lookup(technique.NestedForcingChain)
	var longest technique.Step
	for step := range nested.Find(&b, nil) {
		longest = step
	}
	// No real step has nine branches as long as this one's.
	wide := longest
	for len(wide.Chains) < 9 {
		wide.Chains = append(wide.Chains, longest.Chains[0])
	}
	for _, lang := range locale.Languages() {
		words := In(locale.For(string(lang)))
		text := words.Step(&b, wide)
		if utf8.RuneCountInString(text) > 1400 || !strings.Contains(text, words.say("forcing.shortened", nil)) || !strings.Contains(text, "…") {
			t.Errorf("got %d characters: %s", utf8.RuneCountInString(text), text)
		}
		whole := words.Notation(longest)
		for _, link := range longest.Chains[0].Links {
			if !strings.Contains(whole, fact(link.To)) {
				t.Errorf("the notation lacks %s", fact(link.To))
			}
		}
	}
}
