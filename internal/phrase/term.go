package phrase

import (
	"slices"
	"strings"
)

// Term is a name that may stand in a text, such as "strong link".
type Term struct{ words clause }

// TermOf reads a name.
func TermOf(name string) Term { return Term{wordsOf(plain(name))} }

// Len is the number of its words.
func (t Term) Len() int { return len(t.words) }

// Words returns those of a text, as In takes them.
func Words(text string) []string { return wordsOf(plain(text)) }

// In returns the place of the term among some words, or -1. Each of its words may have an ending.
func (t Term) In(words []string) int {
	inflects := func(name, word string) bool {
		ending, begins := strings.CutPrefix(word, name)
		return begins && (ending == "" || len(name) > 2 && wordEndings.has(ending))
	}
	for i := 0; i+len(t.words) <= len(words); i++ {
		if slices.EqualFunc(t.words, words[i:i+len(t.words)], inflects) {
			return i
		}
	}
	return -1
}

// AsksWhatIs reports whether the words ask what a term means, and returns where among them it stands.
func (f FollowUp) AsksWhatIs(t Term) (at int, asks bool) {
	words := f.words
	at = t.In(words)
	switch {
	case at < 0:
		return at, false
	case f.AsksMeaning():
		return at, true
	}
	rest := slices.Concat(words[:at], words[at+t.Len():])
	isGeneral := rest.has(generalQuestions)
	// "What is the break-in?" and "candidates?" are about the puzzle.
	isOwn := len(f.Cells) > 0 || len(f.Digits) > 0 && rest.has(firstPerson) ||
		!isGeneral && !slices.Contains([]Action{Unsure, Reason, AsWished}, f.Action)
	inClause := f.anyClause(func(c clause) bool {
		at := t.In(c)
		return at >= 0 && c[:at].has(definitionWords) &&
			slices.Concat(c[:at], c[at+t.Len():]).only(definitionWords, fillers)
	})
	// "Is there a swordfish?" and "is it a hidden single?" ask for no meaning.
	isQuestion := isGeneral || len(rest) < 2 || rest.has(definitionWords) && !rest.has(thereWords)
	return at, !isOwn && isQuestion && (inClause || rest.only(definitionWords, fillers))
}

// AsksMeaning reports whether the words can only ask what something means.
func (f FollowUp) AsksMeaning() bool {
	isQuestion := f.IsQuestion || f.words.find(askingWords) == 0
	asksRule := f.words.has(ruleAskWords) && isQuestion && len(f.Cells) == 0
	infers := f.words.has(inferWords) && f.words.find(puzzledWords) != 0 || len(f.Cells) > 0 && len(f.Digits) > 0
	return (f.words.has(meaningWords) && !infers || asksRule) && f.Action != Put
}
