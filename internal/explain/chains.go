package explain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// chain tells a chain link by link, or if that takes more than room, only what comes true.
func (w Words) chain(b *grid.Board, s technique.Step, room int) string {
	chain, end := s.Alternation(), w.chainEnd(b, s)
	room -= utf8.RuneCountInString(end) + 1
	text := w.linkByLink(b, chain.Links)
	var truths []string
	for _, l := range chain.Links {
		if l.To.On {
			truths = append(truths, cellsNotation(l.To.Cells)+"="+l.To.Digit.String())
		}
	}
	for keep := len(truths); utf8.RuneCountInString(text) > room && keep > 1; keep-- {
		shown := truths
		if keep < len(truths) {
			shown = slices.Concat(truths[:keep-1], []string{"…"}, truths[len(truths)-1:])
		}
		text = capital(w.say("chain.brief", vars{"If": w.node(chain.Start), "Truths": strings.Join(shown, " → ")}))
	}
	return text + " " + end
}

// linkByLink has a sentence for each strong link.
func (w Words) linkByLink(b *grid.Board, links []technique.Link) string {
	var sentences []string
	for i, l := range links {
		if !l.To.On {
			continue
		}
		key, values := "chain.next", vars{"If": w.node(links[0].From), "Off": w.node(l.From), "On": w.node(l.To), "Why": w.why(b, l)}
		switch i {
		case 0:
			key = "chain.first"
		case 1:
			key = "chain.branch"
		}
		sentences = append(sentences, capital(w.say(key, values)))
	}
	return strings.Join(sentences, " ")
}

func (w Words) node(n technique.Node) string {
	key := "chain.off"
	if n.On {
		key = "chain.on"
	}
	return w.say(key, vars{"N": n.Cells.Len(), "Cells": w.oneOfCells(n.Cells), "Digit": n.Digit})
}

// why says what makes a link strong.
func (w Words) why(b *grid.Board, l technique.Link) string {
	if h, ok := l.House(); ok {
		return w.say("chain.why.house", vars{"House": w.voice.House(h)})
	}
	if l.Within.Len() == 1 {
		return w.say("chain.why.cell", nil)
	}
	left := digitsIn(b, l.Within) &^ l.From.Digit.Set()
	return w.say("chain.why.set", vars{"Cells": w.voice.Cells(l.Within), "Digits": w.allOf(left)})
}

func digitsIn(b *grid.Board, cells grid.Cells) (digits grid.Digits) {
	for c := range cells.All() {
		digits |= b.Candidates(c)
	}
	return digits
}

func (w Words) chainEnd(b *grid.Board, s technique.Step) string {
	chain := s.Alternation()
	first, last := chain.Start, chain.End
	opposite := technique.Node{Cells: first.Cells, Digit: first.Digit, On: !first.On}
	switch s.Form {
	case technique.Loop:
		text := w.say("chain.loop", vars{"Start": w.node(first)})
		if slices.ContainsFunc(chain.Sets, func(set technique.Part) bool { return set.Cells.Len() > 1 }) {
			text += " " + w.say("chain.loop-sets", nil)
		}
		return text + " " + w.loopEnd(b, s)
	case technique.Proof:
		return w.say("chain.proof", vars{"Truth": w.node(opposite)})
	case technique.Refutation:
		return w.say("chain.refutation", vars{"Truth": w.node(opposite)})
	}
	if first.Digit != last.Digit {
		return w.say("chain.either", vars{"First": w.node(opposite), "Last": w.node(last)})
	}
	ends := first.Cells.Or(last.Cells)
	if s.Technique == technique.ALSChain || s.Technique == technique.ALSXYWing || s.Technique == technique.ALSXZ {
		ends = chain.Sets[0].Cells.Or(chain.Sets[len(chain.Sets)-1].Cells)
	}
	return w.oneHas(b, s, ends, first.Digit)
}

// oneHas concludes that one of some cells has a digit, and names others that a step treats alike.
func (w Words) oneHas(b *grid.Board, s technique.Step, cells grid.Cells, d grid.Digit) string {
	text := w.inOneOf(cells.And(b.Places(d)), d)
	var others grid.Digits
	for _, c := range s.Remove {
		others |= c.Digit.Set() &^ d.Set()
	}
	for other := range others.All() {
		text += " " + w.say("chain.likewise", vars{"Digit": other, "Cells": w.oneOfCells(cells.And(b.Places(other)))})
	}
	return text
}

func (w Words) deathBlossom(b *grid.Board, s technique.Step, room int) string {
	var ends technique.Node
	var full, brief []string
	blossom := s.Blossom()
	for i, petal := range blossom.Petals {
		ends = technique.Node{Cells: ends.Cells.Or(petal.Set), Digit: petal.End.Digit}
		full = append(full, w.say("pattern.petal", vars{
			"Stem": blossom.Stem.Cells, "Digit": petal.Digit, "Cells": w.voice.Cells(petal.Set), "Digits": w.allOf(digitsIn(b, petal.Set)),
			"Colour": w.shownColour(s.Alternation().Sets, i), "Needs": petal.End.Digit,
		}))
		brief = append(brief, w.say("chain.petal", vars{"Digit": petal.Digit, "Set": cellsNotation(petal.Set), "Needs": petal.End.Digit}))
	}
	tell := func(petals []string) string {
		stem := w.say("chain.stem", vars{"Cell": blossom.Stem.Cells, "Digits": w.oneOf(blossom.Stem.Digits)})
		return stem + " " + strings.Join(petals, " ") + " " + w.oneHas(b, s, ends.Cells, ends.Digit)
	}
	if text := tell(full); utf8.RuneCountInString(text) <= room {
		return text
	}
	return tell(brief)
}

func (w Words) remotePair(s technique.Step) string {
	pairs := s.PairPath()
	return w.say("chain.remote-pair", vars{
		"Path": strings.Join(names(pairs.Path), " → "), "Digits": w.oneOf(s.Digits),
		"Odd": w.voice.Cells(pairs.Odd), "Even": w.voice.Cells(pairs.Even),
	})
}

// capital starts a sentence with a capital, for languages in which it starts with a node.
func capital(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}
