// Package glossary explains the words of sudoku: those of our own hints, the rules of variants, and
// the names of techniques. Its terms are in each language's glossary.toml.
package glossary

import (
	"slices"
	"sync"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// An entry is one name of a term or of a technique.
type entry struct {
	name      phrase.Term
	language  locale.Language
	term      locale.Term
	technique technique.ID
}

func (e entry) meaning(say locale.Voice) string {
	if e.technique != "" {
		return say.IdeaOf(e.technique)
	}
	return say.Meaning(e.term)
}

// entries has the longest names first, so that "little killer" is not taken for "killer".
var entries = sync.OnceValue(func() (all []entry) {
	terms := locale.Terms()
	for _, language := range locale.Languages() {
		say := locale.For(string(language))
		for _, term := range terms {
			for _, name := range say.NamesOf(term) {
				all = append(all, entry{name: phrase.TermOf(name), language: language, term: term})
			}
		}
		for _, id := range coach.Techniques() {
			all = append(all, entry{name: phrase.TermOf(say.Technique(id)), language: language, technique: id})
		}
	}
	slices.SortStableFunc(all, func(a, b entry) int { return b.name.Len() - a.name.Len() })
	return all
})

// Explain returns the meanings of the terms that a message asks about, if it asks about any.
func Explain(say locale.Voice, message phrase.FollowUp) (meanings []string) {
	const most = 3
	type span struct{ from, to int }
	var taken []span
	for _, e := range entries() {
		at, asks := message.AsksWhatIs(e.name)
		here := span{at, at + e.name.Len()}
		inLongerName := func(s span) bool { return s != here && s.from < here.to && here.from < s.to }
		if !asks || slices.ContainsFunc(taken, inLongerName) {
			continue
		}
		taken = append(taken, here)
		if meaning := e.meaning(say); !slices.Contains(meanings, meaning) && len(meanings) < most {
			meanings = append(meanings, meaning)
		}
	}
	return meanings
}

// Combinations returns the sets of different digits, up to the highest, that fill a cage. The lowest come first.
func Combinations(sum, size int, highest variant.Digit) []variant.Digits {
	return combinationsFrom(1, sum, size, highest)
}

func combinationsFrom(lowest variant.Digit, sum, size int, highest variant.Digit) (sets []variant.Digits) {
	if size == 0 && sum == 0 {
		return []variant.Digits{0}
	}
	for d := lowest; d <= highest && size > 0 && int(d) <= sum; d++ {
		for _, rest := range combinationsFrom(d+1, sum-int(d), size-1, highest) {
			sets = append(sets, rest|d.Set())
		}
	}
	return sets
}
