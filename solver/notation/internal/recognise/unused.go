package recognise

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// UnusedSentences returns those of a puzzle's text that seem to state a rule, but none that is known.
func UnusedSentences(p *variant.Puzzle) (unused []string) {
	if len(p.Text) > longestProse {
		return nil
	}
	unclaimed := readProse(p.Text, int(p.Highest)).unclaimed
	isUnused := func(sentence string) bool {
		is := func(expression string) bool { return pattern(expression).MatchString(sentence) }
		return slices.Contains(unclaimed, sentence) && is(gridWords) && is(defining) && !is(harmless) && !isBasic(sentence)
	}
	for _, written := range pattern(sentenceEnd).Split(p.Text, -1) {
		if slices.ContainsFunc(sentencesOf(written), isUnused) {
			unused = append(unused, strings.Join(strings.Fields(written), " "))
		}
	}
	return unused
}
