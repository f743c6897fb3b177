package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells the links of a chain: what follows from an assumption, and how it fails.

// consequences has a sentence for each. Unless they are numbered, what one clue does at once shares one.
func (t *teller) consequences(chain []logic.Link, numbered bool) (told []string) {
	for all := logic.Consequences(chain); len(all) > 0; {
		links, n := all[0], 1
		for ; !numbered && n < len(all) && narrowsAlike(links[0], all[n][0]); n++ {
			links = slices.Concat(links, all[n])
		}
		sentence := t.consequence(links)
		if numbered {
			sentence = "(" + strconv.Itoa(len(told)+1) + ") " + sentence
		} else {
			sentence = sentences(t.losses(links...), sentence)
		}
		told, all = append(told, sentence), all[n:]
	}
	return told
}

// losses says which cells of the clues of some links see the digits that the chain has settled.
func (t *teller) losses(links ...logic.Link) string {
	var plain, unusual []logic.Sight
	for _, link := range links {
		for _, sight := range link.Sights {
			i := slices.IndexFunc(plain, func(other logic.Sight) bool { return other.From == sight.From })
			switch {
			case !logic.IsPlainHouse(sight.By):
				unusual = append(unusual, sight)
			case i < 0:
				plain = append(plain, sight)
			default:
				plain[i].Cells = plain[i].Cells.Or(sight.Cells)
			}
		}
	}
	var told []string
	for _, sight := range plain {
		told = append(told, t.sight(sight, "deduce.sight.digit")+".")
	}
	return sentences(sentences(told...), t.sights(unusual, "deduce.sight.digit"))
}

func narrowsAlike(a, b logic.Link) bool {
	narrows := func(link logic.Link) bool { return link.By != nil && !link.LastPlace && link.Needed == 0 }
	return narrows(a) && narrows(b) && a.By.ID == b.By.ID && slices.Equal(a.By.Cells, b.By.Cells)
}

// consequence tells some links that have one reason.
func (t *teller) consequence(links []logic.Link) string {
	link, values := links[0], vars{"Claim": t.claim(links...), "Cell": links[0].Cell, "Digit": links[0].Digits}
	switch {
	case link.Inner != nil:
		values["Contradiction"] = t.contradiction(link.Inner[len(link.Inner)-1])
		return t.say("deduce.chain.inner", values)
	case link.By == nil:
		return t.say("deduce.chain.single", values)
	}
	var clues []logic.Clue
	var needed variant.Digits
	var places variant.Cells
	for _, own := range links {
		clues, needed, places = append(clues, *own.By), needed|own.Needed, places.Or(own.Places)
	}
	hasOtherSum := func(own logic.Link) bool { return own.Rest == nil || !own.Rest.Cells().Within(link.Rest.Cells()) }
	values["Clue"], values["Digits"], values["N"] = t.clues(clues), t.everyDigit(needed), needed.Len()
	switch {
	case link.LastPlace:
		return t.say("deduce.chain.last-place", values)
	case !link.Crowd.Empty():
		values["Crowd"] = t.everyCell(link.Crowd)
		return t.say("deduce.chain.used-up", values)
	case needed != 0:
		values["Need"] = t.need(link, needed, places)
		return t.say("deduce.chain.needed", values)
	case t.isWorthWriting(link) && !slices.ContainsFunc(links, hasOtherSum) && values["Clue"] == t.name(*link.By):
		values["Equation"] = t.equation(link.Rest.Equation)
		return t.say("deduce.chain.by-sum", values)
	}
	return t.say("deduce.chain.by", values)
}

// isWorthWriting reports whether a link has a short sum, which its clue's name does not hold already.
func (t *teller) isWorthWriting(link logic.Link) bool {
	const longest = 5
	return link.Rest != nil && len(link.Rest.Terms) > 1 && len(link.Rest.Terms) <= longest &&
		link.By.ID != variant.XV && (link.By.Sum == nil || t.numberOf(*link.By) > 0)
}

// need is a clause that says why a clue has some digits in some places.
func (t *teller) need(link logic.Link, digits variant.Digits, places variant.Cells) string {
	k, lacksSome := *link.By, func(set variant.Digits) bool { return digits&^set != 0 }
	values := vars{"Clue": t.name(k), "Digits": t.everyDigit(digits), "N": digits.Len(), "Places": t.anyCell(places)}
	switch {
	case logic.IsPlainHouse(k.Rule) || len(k.Cells) == int(t.before.Highest) && link.Rest == nil:
		return t.say("deduce.chain.placed-in", values)
	case len(link.Combinations) > 0 && !slices.ContainsFunc(link.Combinations, lacksSome):
		values["Sets"], values["Several"] = t.sets(k, link.Combinations), len(link.Combinations) > 1
		return t.say("deduce.chain.down-to", values)
	case link.Rest != nil && digits.Len() == 1:
		values["Limits"] = t.bounds(k, link.Rest.Shares)
		return t.say("deduce.chain.needs-for-sum", values)
	}
	return t.say("deduce.chain.needs", values)
}

// claim says what some links leave of their cells.
func (t *teller) claim(links ...logic.Link) string {
	var cells variant.Cells
	var kept, lost variant.Marks
	for _, link := range links {
		if cells = cells.With(link.Cell); link.Off {
			lost[link.Cell] |= link.Digits
		} else {
			kept[link.Cell] = link.Digits
		}
	}
	return t.joined(t.facts(cells, func(c variant.Cell) remark {
		if kept[c] == 0 {
			return remark{"not", t.anyDigit(lost[c])}
		}
		return remark{"is", t.classed(kept[c] &^ lost[c])}
	}))
}

// classed lists some digits, after the name of their class if the step is about classes.
func (t *teller) classed(digits variant.Digits) string {
	const odd = 0x5555
	var class string
	switch {
	case digits.Len() < 2:
	case t.technique == logic.OddAndEven && digits&odd == digits:
		class = "odd"
	case t.technique == logic.OddAndEven && digits&odd == 0:
		class = "even"
	case t.technique == logic.HighAndLow && 2*digits.First() > t.before.Highest+1:
		class = "high"
	case t.technique == logic.HighAndLow && digits < (t.before.Highest/2+1).Set():
		class = "low"
	}
	if class == "" {
		return t.anyDigit(digits)
	}
	return t.say("deduce.class."+class, vars{"Digits": t.anyDigit(digits)})
}

func (t *teller) contradiction(link logic.Link) string {
	values := vars{"Cell": link.Cell, "Digit": link.Digits}
	switch {
	case link.By == nil && !link.Places.Empty():
		values["Cells"] = t.everyCell(link.Places.With(link.Cell))
		return t.say("deduce.chain.both", values)
	case link.By == nil:
		return t.say("deduce.chain.no-candidate", values)
	}
	switch values["Clue"] = t.name(*link.By); {
	case !link.Crowd.Empty():
		values["Cells"], values["Digits"] = t.everyCell(link.Crowd), t.everyDigit(link.Needed)
		return t.say("deduce.chain.too-many", values)
	case link.Needed != 0:
		values["Need"], values["Digits"] = t.need(link, link.Needed, link.Places), t.anyDigit(link.Needed)
		return t.say("deduce.chain.last-candidate", values)
	case link.Digits != 0:
		return t.say("deduce.chain.no-place", values)
	case link.Rest != nil && isNeverOdd(link.Rest.Equation):
		values["Equation"] = t.equation(link.Rest.Equation)
		return t.say("deduce.chain.odd-sum", values)
	case link.Rest != nil && len(link.Rest.Shares) > 0:
		values["Limits"] = t.bounds(*link.By, link.Rest.Shares)
		return t.say("deduce.chain.missed", values)
	case t.isWorthWriting(link):
		values["Equation"] = t.equation(link.Rest.Equation)
		return t.say("deduce.chain.no-sum", values)
	}
	return t.say("deduce.chain.no-way", values)
}

// isNeverOdd reports whether a sum counts each cell an even number of times, and yet has an odd total.
func isNeverOdd(e logic.Equation) bool {
	return e.Total%2 != 0 && !slices.ContainsFunc(e.Terms, func(term logic.Term) bool { return term.Times%2 != 0 })
}

// withSums works out, before some text, the sums from houses that a step's chains use. They then have short names.
func (t *teller) withSums(s logic.Step, text string) string {
	var told []string
	t.sums = nil
	for _, link := range slices.Concat(s.Chains()...) {
		if k := link.By; k != nil && k.ID == logic.HouseSum && t.numberOf(*k) == 0 {
			told, t.sums = append(told, t.derivation(*k)), append(t.sums, *k)
		}
	}
	for i := range told {
		if len(told) > 1 {
			told[i] = t.say("deduce.sum.numbered", vars{"Number": i + 1, "Text": told[i]})
		}
	}
	return strings.Join(append(told, text), t.between())
}

// numberOf counts from 1 among the sums that have been worked out.
func (t *teller) numberOf(sum logic.Clue) int {
	return 1 + slices.IndexFunc(t.sums, func(k logic.Clue) bool {
		return k.Value == sum.Value && slices.Equal(k.Sum.Terms, sum.Sum.Terms)
	})
}
