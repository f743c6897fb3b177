package explain

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// refutation follows an assumption to its contradiction, in about room characters.
func (t *teller) refutation(s logic.Step, room int) string {
	last := len(s.Chain) - 1
	links := t.consequences(s.Chain[1:last])
	values := vars{"Claim": t.claim(s.Chain[0]), "Contradiction": t.contradiction(s.Chain[last])}
	if s.Level == technique.All && s.Technique != logic.ShortCase {
		for i, link := range links {
			links[i] = "(" + strconv.Itoa(i+1) + ") " + link
		}
		values["Links"] = strings.Join(t.shortened(links, room), "; ")
		return t.say("deduce.chain.trial", values)
	}
	if len(links) == 0 {
		return t.say("deduce.chain.at-once", values)
	}
	values["Links"] = strings.Join(links, "; ")
	return t.say("deduce.chain.short", values)
}

// cases works through each case in a sentence.
func (t *teller) cases(s logic.Step, values vars) string {
	told := []string{t.say("deduce.why.every-candidate", values)}
	if len(s.Cover) > 0 {
		told[0] = t.say("deduce.why.every-place", values)
	}
	gone := s.Remove[0]
	for _, chain := range s.Cases {
		links := t.consequences(chain[1:])
		if last := chain[len(chain)-1]; last.Cell != gone.Cell {
			links = append(links, t.say("deduce.chain.sees", vars{"Cell": gone.Cell, "Digit": gone.Digit}))
		}
		told = append(told, t.say("deduce.chain.case", vars{
			"Claim": t.claim(chain[0]), "Links": strings.Join(links, "; "),
		}))
	}
	return sentences(told...)
}

func (t *teller) consequences(links []logic.Link) (told []string) {
	for len(links) > 0 {
		n := 1
		for n < len(links) && logic.SameClaim(links[0], links[n]) {
			n++
		}
		told, links = append(told, t.consequence(links[:n])), links[n:]
	}
	return told
}

// consequence tells links that say the same for the same reason.
func (t *teller) consequence(links []logic.Link) string {
	link, values := links[0], vars{"Claim": t.claim(links...)}
	switch {
	case link.Inner != nil:
		values["Contradiction"] = t.contradiction(link.Inner[len(link.Inner)-1])
		return t.say("deduce.chain.inner", values)
	case link.By == nil:
		return t.claim(links...)
	}
	values["Clue"], values["Digits"], values["Crowd"] = t.name(*link.By), t.everyDigit(link.Needed),
		t.everyCell(link.Crowd)
	switch {
	case link.LastPlace:
		return t.say("deduce.chain.last-place", values)
	case !link.Crowd.Empty():
		return t.say("deduce.chain.used-up", values)
	case link.Needed != 0:
		return t.say("deduce.chain.needed", values)
	}
	return t.say("deduce.chain.by", values)
}

func (t *teller) claim(links ...logic.Link) string {
	var cells variant.Cells
	for _, link := range links {
		cells = cells.With(link.Cell)
	}
	said := remark{"is", t.anyDigit(links[0].Digits)}
	if links[0].Off {
		said.key = "not"
	}
	return t.facts(cells, func(variant.Cell) remark { return said })[0]
}

func (t *teller) contradiction(link logic.Link) string {
	switch {
	case link.By == nil && link.Digits != 0:
		return t.say("deduce.chain.seen", vars{"Cell": link.Cell, "Digit": link.Digits})
	case link.By == nil:
		return t.say("deduce.chain.no-candidate", vars{"Cell": link.Cell})
	case !link.Crowd.Empty():
		values := vars{"Cells": t.everyCell(link.Crowd), "Digits": t.everyDigit(link.Needed), "Clue": t.name(*link.By)}
		return t.say("deduce.chain.too-many", values)
	case link.Digits != 0:
		return t.say("deduce.chain.no-place", vars{"Digit": link.Digits.First(), "Clue": t.name(*link.By)})
	}
	return t.say("deduce.chain.no-way", vars{"Clue": t.name(*link.By)})
}

// shortened leaves out the middle of a trial that does not fit in about room characters of a message.
func (t *teller) shortened(links []string, room int) []string {
	const framing = 160
	room -= framing + utf8.RuneCountInString(strings.Join(links, "; "))
	skipped := 0
	for ; room < 0 && len(links) > 2 && !t.voice.IsPlain(); skipped++ {
		middle := len(links) / 2
		room += utf8.RuneCountInString(links[middle]) + 2
		links = slices.Delete(links, middle, middle+1)
	}
	if skipped > 0 {
		links = slices.Insert(links, (len(links)+1)/2, t.say("deduce.chain.gap", vars{"Count": skipped}))
	}
	return links
}
