package locale

import (
	"slices"
	"strings"
)

// Term is the id of an entry in the glossary.
type Term string

const glossary = "glossary."

// Terms lists them all.
func Terms() (terms []Term) {
	messages, _ := readMessages(English) // The files are embedded, and a test reads them all.
	for _, m := range messages {
		id, inGlossary := strings.CutPrefix(m.ID, glossary)
		if id, isText := strings.CutSuffix(id, ".is"); inGlossary && isText {
			terms = append(terms, Term(id))
		}
	}
	slices.Sort(terms)
	return terms
}

// NamesOf returns the words by which people ask for a term.
func (v Voice) NamesOf(t Term) []string {
	return strings.Split(v.Say(glossary+string(t)+".names", nil), ", ")
}

// Meaning explains a term.
func (v Voice) Meaning(t Term) string { return v.Say(glossary+string(t)+".is", nil) }
