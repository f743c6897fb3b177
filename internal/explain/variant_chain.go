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
	return t.follow(opening, links, closing+t.citing(s.Clues), room)
}

// citing names the clues by which candidates clash, where it takes more than seeing each other.
func (t teller) citing(clues []logic.Clue) string {
	if len(clues) == 0 {
		return ""
	}
	return " " + t.say("deduce.chain.citing", vars{"Clues": t.clues(clues)})
}

func (t teller) refutation(chain []logic.Link, room int) string {
	var links []string
	for rest := chain[1 : len(chain)-1]; len(rest) > 0; {
		n := 1
		for n < len(rest) && sameReason(rest[0], rest[n]) {
			n++
		}
		links, rest = append(links, t.consequence(rest[:n]...)), rest[n:]
	}
	opening := t.say("deduce.chain.suppose", vars{"Claim": t.claim(chain[0])})
	return t.follow(opening, links, t.say("deduce.chain.but", vars{"Contradiction": t.contradiction(chain[len(chain)-1])}), room)
}

func sameReason(a, b logic.Link) bool {
	if a.By == nil || b.By == nil {
		return a.By == b.By && a.Inner == nil && b.Inner == nil
	}
	return a.LastPlace == b.LastPlace && a.By.ID == b.By.ID && slices.Equal(a.By.Cells, b.By.Cells)
}

// consequence tells links that have the same reason.
func (t teller) consequence(links ...logic.Link) string {
	var claims []string
	for _, link := range links {
		claims = append(claims, t.claim(link))
	}
	link, values := links[0], vars{"Claim": strings.Join(claims, ", ")}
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
	case link.By == nil && link.Digits != 0:
		return t.say("deduce.chain.seen", vars{"Cell": link.Cell, "Digit": link.Digits})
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
