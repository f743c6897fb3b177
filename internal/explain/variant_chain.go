package explain

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// refutation follows an assumption to its contradiction, in about room characters.
func (t *teller) refutation(s logic.Step, room int) string {
	const fewSentences = 2
	s = t.widened(s)
	isTrial := s.Technique == logic.Trial || s.Technique == logic.NestedTrial
	opening := t.say("deduce.chain.suppose", vars{"Claim": t.assumption(s.Chain[0])})
	if s.IsEndless() && !t.voice.IsPlain() {
		return t.say("deduce.chain.endless", vars{
			"Claim": t.claim(s.Chain[0]), "Count": len(logic.Consequences(s.Chain)),
			"Contradiction": t.contradiction(s.Chain[len(s.Chain)-1]),
		})
	}
	if twins := t.twins(s.Chain); twins != "" {
		return cmp.Or(t.onePartner(s), sentences(twins, t.likewise(s)))
	}
	likewise := t.likewise(s)
	if k := sharedClue(s); k != nil && !isTrial {
		values := vars{"Clue": t.name(*k), "Digit": s.Chain[0].Digits, "Cell": s.Chain[0].Cell}
		opening, likewise = t.say("deduce.chain.anywhere", values), ""
	}
	if long := t.longSumMissed(s.Chain, opening); long != "" {
		return sentences(long, likewise)
	}
	if !isTrial {
		opening = t.withSums(s, opening)
	}
	told := t.consequences(s.Chain, isTrial)
	if isTrial {
		opening, told = sentences(t.say("deduce.chain.trial", nil), opening), t.shortened(told, room)
	}
	gap := t.between()
	if len(told) <= fewSentences {
		gap = " "
	}
	ending := t.say("deduce.chain.but", vars{"Contradiction": t.contradiction(s.Chain[len(s.Chain)-1])})
	if ending = cmp.Or(t.misfit(s.Chain), ending); !isTrial {
		ending = sentences(t.losses(s.Chain[len(s.Chain)-1]), ending)
	}
	return sentences(strings.Join(slices.Concat([]string{opening}, told, []string{ending}), gap), likewise)
}

// widened takes into a step's assumption the other digits of its cell that fail in the very same words.
func (t *teller) widened(s logic.Step) logic.Step {
	if len(s.Likewise) == 0 {
		return s
	}
	words := func(chain []logic.Link) string {
		draft, last := *t, chain[len(chain)-1]
		draft.used = slices.Clone(t.used)
		return sentences(sentences(draft.consequences(chain, false)...), draft.losses(last), t.contradiction(last))
	}
	own := words(s.Chain)
	s.Chain = slices.Clone(s.Chain)
	s.Likewise = slices.DeleteFunc(slices.Clone(s.Likewise), func(chain []logic.Link) bool {
		isSame := chain[0].Cell == s.Chain[0].Cell && words(chain) == own
		if isSame {
			s.Chain[0].Digits |= chain[0].Digits
		}
		return isSame
	})
	return s
}

// twins is one sentence for an assumption that at once puts one digit into two cells that see each other.
func (t *teller) twins(chain []logic.Link) string {
	last := chain[len(chain)-1]
	if len(chain) != 4 || last.By != nil || last.Places.Empty() {
		return ""
	}
	var clues []logic.Clue
	for _, link := range chain[1:3] {
		if link.By == nil || link.By.Sum != nil || link.Needed != 0 || link.LastPlace || link.Digits != last.Digits {
			return ""
		}
		clues = append(clues, *link.By)
	}
	return t.say("deduce.chain.twins", vars{
		"Claim": t.claim(chain[0]), "Clues": t.clues(clues), "Cells": t.everyCell(last.Places.With(last.Cell)),
		"Digit": last.Digits,
	})
}

// onePartner tells twins, and those like them in the same cell, as the lack of two different partners.
func (t *teller) onePartner(s logic.Step) string {
	first, last := s.Chain[0], s.Chain[len(s.Chain)-1]
	twins := last.Places.With(last.Cell)
	var pairs []string
	for _, chain := range s.Chains() {
		if chain[0].Cell != first.Cell || t.twins(chain) == "" || chain[3].Places.With(chain[3].Cell) != twins {
			return ""
		}
		values := vars{"Digit": t.anyDigit(chain[0].Digits), "Partner": chain[3].Digits}
		pairs = append(pairs, t.say("deduce.reason.goes-with", values))
	}
	return t.say("deduce.chain.one-partner", vars{
		"Cell": first.Cell, "Clues": t.clues([]logic.Clue{*s.Chain[1].By, *s.Chain[2].By}),
		"Cells": t.everyCell(twins), "Pairs": t.voice.List(pairs),
	})
}

// sharedClue returns the clue of a chain in each of whose cells the same digit fails, if there is one.
func sharedClue(s logic.Step) *logic.Clue {
	var starts variant.Cells
	for _, chain := range s.Chains() {
		if starts = starts.With(chain[0].Cell); chain[0].Digits != s.Chain[0].Digits || chain[0].Digits.Len() > 1 {
			return nil
		}
	}
	for _, link := range s.Chain {
		if starts.Len() > 1 && link.By != nil && variant.CellsOf(link.By.Cells...) == starts {
			return link.By
		}
	}
	return nil
}

// longSumMissed tells an assumption that at once puts a sum of many cells out of reach.
func (t *teller) longSumMissed(chain []logic.Link, assumption string) string {
	last := chain[len(chain)-1]
	if len(chain) != 2 || last.Rest == nil || last.By.Sum == nil {
		return ""
	}
	sum := logic.Step{Clues: []logic.Clue{*last.By}, Shares: last.Rest.Shares}
	if !sum.IsLongSum() {
		return ""
	}
	told := []string{t.longDemand(sum), assumption}
	for _, side := range sidesOf(sum.Shares) {
		if cellsOf(side).Len() > 1 || cellsOf(side) != chain[0].Cell.Set() {
			told = append(told, t.longBound(sum, side))
		}
	}
	return strings.Join(append(told, t.say("deduce.long.missed", nil)), t.between())
}

// misfit ends a chain that breaks a clue without arithmetic: it says what the chain has left of the clue's cells.
func (t *teller) misfit(chain []logic.Link) string {
	const mostCells = 3
	last := chain[len(chain)-1]
	if last.By == nil || last.Needed != 0 || last.Digits != 0 || last.Rest != nil || last.By.Sum != nil {
		return ""
	}
	left := t.before.Marks
	for _, link := range chain[:len(chain)-1] {
		if link.Off {
			link.Digits = ^link.Digits
		}
		if left[link.Cell] &= link.Digits; left[link.Cell].Len() == 1 {
			for peer := range t.before.Peers(link.Cell).All() {
				left[peer] &^= left[link.Cell]
			}
		}
	}
	var cells variant.Cells
	for _, c := range last.By.Cells {
		isTelling := left[c] != t.before.Marks[c] || len(last.By.Cells) <= mostCells
		if isTelling && left[c] != 0 && 2*left[c].Len() <= int(t.before.Highest)+1 {
			cells = cells.With(c)
		}
	}
	facts := t.facts(cells, func(c variant.Cell) remark { return t.narrowing(left[c], t.before.AllDigits()&^left[c]) })
	if len(facts) == 0 || len(facts) > mostCells || cells.Len() == 1 {
		return ""
	}
	return t.say("deduce.chain.misfit", vars{"Facts": t.joined(facts), "Rule": t.rule(*last.By)})
}

// assumption is a chain's first claim, or the one digit that it denies.
func (t *teller) assumption(link logic.Link) string {
	other := t.before.Marks[link.Cell] &^ link.Digits
	if other.Len() == 1 && link.Digits.Len() > 2 && !t.asked.Has(link.Cell) {
		link.Digits, link.Off = other, true
	}
	return t.claim(link)
}

// likewise names the other candidates that fail in the same way.
func (t *teller) likewise(s logic.Step) string {
	var cells variant.Cells
	var digits variant.Digits
	for _, chain := range s.Likewise {
		if chain[0].Cell == s.Chain[0].Cell {
			digits |= chain[0].Digits
		} else {
			cells = cells.With(chain[0].Cell)
		}
	}
	var others []string
	if digits != 0 {
		others = append(others, t.say("deduce.chain.other-digit", vars{"Digits": t.anyDigit(digits)}))
	}
	if !cells.Empty() {
		others = append(others, t.say("deduce.chain.other-cell", vars{"Cells": t.anyCell(cells)}))
	}
	if len(others) == 0 {
		return ""
	}
	return t.say("deduce.chain.likewise", vars{"Others": t.voice.List(others)})
}

// cases works through each case on a line of its own.
func (t *teller) cases(s logic.Step, values vars) string {
	told := []string{t.say("deduce.why.every-candidate", values)}
	if len(s.Cover) > 0 {
		told[0] = t.say("deduce.why.every-place", values)
	}
	gone := s.Remove[0]
	told[0] = t.withSums(s, told[0])
	for _, chain := range s.Cases {
		chain = t.withoutAnswer(chain, gone)
		own := []string{t.say("deduce.chain.suppose", vars{"Claim": t.claim(chain[0])})}
		own = append(own, t.consequences(chain, false)...)
		if last := chain[len(chain)-1]; last.Cell != gone.Cell {
			own = append(own, t.say("deduce.chain.sees", vars{"Cell": gone.Cell, "Digit": gone.Digit}))
		}
		told = append(told, sentences(own...))
	}
	if t.asked.Empty() {
		told = append(told, t.say("deduce.chain.in-every-case", vars{"Facts": t.outcome(s.Remove)}))
	}
	return strings.Join(told, t.between())
}

// shortened leaves out the middle of a trial that does not fit in about room characters of a message.
func (t *teller) shortened(links []string, room int) []string {
	const framing = 160
	room -= framing + utf8.RuneCountInString(strings.Join(links, " "))
	skipped := 0
	for ; room < 0 && len(links) > 2 && !t.voice.IsPlain(); skipped++ {
		middle := len(links) / 2
		room += utf8.RuneCountInString(links[middle]) + 1
		links = slices.Delete(links, middle, middle+1)
	}
	if skipped > 0 {
		links = slices.Insert(links, (len(links)+1)/2, t.say("deduce.chain.gap", vars{"Count": skipped}))
	}
	return links
}

// withoutAnswer ends a case with what the cell that is asked for loses, and not with the digit that this leaves.
func (t *teller) withoutAnswer(chain []logic.Link, gone variant.Candidate) []logic.Link {
	n := len(chain) - 1
	last := chain[n]
	if n == 0 || !t.asked.Has(last.Cell) || last.LastPlace {
		return chain
	}
	if last.By == nil {
		return chain[:n]
	}
	last.Digits, last.Off = gone.Digit.Set(), true
	return append(chain[:n:n], last)
}
