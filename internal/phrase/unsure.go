package phrase

import (
	"slices"
	"strings"
	"sync"
)

// A word of a list may stand in a sentence that asks for nothing of the kind. These tests keep it
// from being taken for a request, so that the player gets buttons and no wrong answer.

// strays is true of "can you give me another puzzle?", but not of "I've been stuck since yesterday".
func (c clause) strays() bool { return c.has(otherTopics) && !c.has(needWords) }

// onlyTells is true of "that was easier than I thought" and "I filled in the digit".
func (c clause) onlyTells() bool {
	subject := c.find(subjectWords)
	complains := c.has(graspVerbs) && c.has(refusals)
	wants := c.has(needWords, wishWords, failedWords, whereWords, howWords, whyWords)
	return subject >= 0 && c[:subject].only(fillers, agreeWords, yesWords, thankYou) && !complains && !wants
}

// requests is asks, for words that are also common in a remark.
func (f FollowUp) requests(l list) bool {
	return f.asks(l) && (f.IsQuestion || f.anyClause(func(c clause) bool { return c.has(l) && !c.onlyTells() }))
}

// requestsPlainly is for an action that has no use for a digit, and so cannot be what words with one mean.
func (f FollowUp) requestsPlainly(l list) bool { return f.requests(l) && len(f.Digits) == 0 }

// onlyDeclines is true of "no need to explain".
func (f FollowUp) onlyDeclines() bool {
	asksElse := f.anyClause(func(c clause) bool { return !c.has(declineWords) && !c.only(fillers, thanksWords) })
	return f.has(declineWords) && !asksElse && !f.IsQuestion && !f.has(wishWords, gentleWords)
}

// disputes is true of "your hint is wrong" and "both cells look possible".
func (f FollowUp) disputes() bool { return f.has(objectionWords) && !f.namesPlace() }

// isFamiliar reports whether the lists know all its words but one.
func (f FollowUp) isFamiliar() bool {
	unknown := slices.DeleteFunc(slices.Concat(f.clauses...), func(word string) bool {
		return listedWords()[word] || clause{word}.has(graspVerbs, nudgeWords)
	})
	return len(unknown) < 2
}

var listedWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for l := range nowWords { // The later lists are for starting times.
		for word := range strings.FieldsSeq(strings.Join(l.entries(), " ")) {
			words[strings.TrimSuffix(word, "*")] = l != otherTopics || words[word]
		}
	}
	return words
})
