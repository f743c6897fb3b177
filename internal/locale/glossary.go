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
	for _, m := range (page{English, "glossary"}).messages() {
		if id, isText := strings.CutSuffix(strings.TrimPrefix(m.ID, glossary), ".is"); isText {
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
