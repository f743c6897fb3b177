package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/variant/logic"
)

func (t teller) alternation(s logic.Step, room int) string {
	start, end := s.Chain[0], s.Chain[len(s.Chain)-1]
	var links []string
	for _, link := range s.Chain[1:] {
		links = append(links, t.consequence(link))
	}
	opening := t.say("deduce.chain.suppose", vars{"Claim": t.claim(start)})
	start.Off = false
	closing := t.say("deduce.chain.either", vars{"First": t.claim(start), "Last": t.claim(end)})
	if len(s.Clues) > 0 {
		closing += " " + t.say("deduce.chain.citing", vars{"Clues": t.clues(s.Clues)})
	}
	return t.follow(opening, links, closing, room)
}

func (t teller) refutation(chain []logic.Link, room int) string {
	var links []string
	for _, link := range chain[1 : len(chain)-1] {
		links = append(links, t.consequence(link))
	}
	opening := t.say("deduce.chain.suppose", vars{"Claim": t.claim(chain[0])})
	return t.follow(opening, links, t.say("deduce.chain.but", vars{"Contradiction": t.contradiction(chain[len(chain)-1])}), room)
}

func (t teller) consequence(link logic.Link) string {
	values := vars{"Claim": t.claim(link)}
	switch {
	case link.Inner != nil:
		values["Contradiction"] = t.contradiction(link.Inner[len(link.Inner)-1])
		return t.say("deduce.chain.inner", values)
	case link.By == nil && link.Off:
		return t.claim(link)
	case link.By == nil:
		return t.say("deduce.chain.last-candidate", values)
	}
	values["Clue"] = t.VariantClue(*link.By)
	if link.LastPlace {
		return t.say("deduce.chain.last-place", values)
	}
	return t.say("deduce.chain.by", values)
}

func (t teller) claim(link logic.Link) string {
	values := vars{"Cell": link.Cell, "Digits": t.anyDigit(link.Digits)}
	if link.Off {
		return t.say("deduce.chain.is-not", values)
	}
	return t.say("deduce.chain.is", values)
}

func (t teller) contradiction(link logic.Link) string {
	switch {
	case link.By == nil:
		return t.say("deduce.chain.no-candidate", vars{"Cell": link.Cell})
	case link.Digits != 0:
		return t.say("deduce.chain.no-place", vars{"Digit": link.Digits.First(), "Clue": t.VariantClue(*link.By)})
	}
	return t.say("deduce.chain.no-way", vars{"Clue": t.VariantClue(*link.By)})
}

// follow tells a chain in about room characters, and leaves out its middle if it must.
func (t teller) follow(opening string, links []string, closing string, room int) string {
	if len(links) == 0 {
		return opening + " " + closing
	}
	const framing = 60
	room -= utf8.RuneCountInString(opening+closing) + framing
	for _, link := range links {
		room -= utf8.RuneCountInString(link) + 2
	}
	skipped := 0
	for ; room < 0 && len(links) > 2; skipped++ {
		middle := len(links) / 2
		room += utf8.RuneCountInString(links[middle]) + 2
		links = slices.Delete(links, middle, middle+1)
	}
	if skipped > 0 {
		links = slices.Insert(links, (len(links)+1)/2, t.say("deduce.chain.gap", vars{"Count": skipped}))
	}
	return opening + " " + t.say("deduce.chain.then", vars{"Links": strings.Join(links, "; ")}) + " " + closing
}
