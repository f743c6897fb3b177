package referee

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/sudokubot/solver/variant"
)

// ErrUnreadable means that a text has a chain of which some part could not be read.
var ErrUnreadable = errors.New("a part of the chain cannot be read: write it like (5=7)r1c2 - (7)r1c5 = (7)r4c5")

const (
	aPlace = `(?:[rz]\d{1,9}[cs]\d{1,9}|b\d{1,9}p\d{1,9})`
	places = aPlace + `(?:[,|&+]?` + aPlace + `)*`
	// listed may have spaces, as the cells of a conclusion do.
	listed = places + `(?:,\s*` + places + `)*`
	aSet   = `(?:als\s*:?\s*)?`

	eurekaTerm = aSet + `(?:\(([1-9a-g][1-9a-g|,&=\s-]*)\)\s*|([1-9]+))?(` + places + `)`
	loopCells  = `\[?` + aSet + `(` + places + `)\]?`
	loopLink   = `\s*(?:-([1-9a-g])-|=([1-9a-g])=)\s*`
)

var (
	signs = strings.NewReplacer(
		"==>", "⇒", "=>", "⇒", "-->", "→", "->", "→", "!=", "≠", "<>", "≠", "=/=", "≠",
		"–", "-", "—", "-", "−", "-", "--", "-", "==", "=", "\u00a0", " ", "`", "", "*", "")

	placeForm  = lazy(`([rzb])(\d+)[csp](\d+)`)
	eurekaNext = lazy(`([=-]?)\s*` + eurekaTerm)
	eurekaForm = lazy(eurekaTerm + `(?:\s*[=-]\s*` + eurekaTerm + `)*`)
	innerLink  = lazy(`([=-]?)([^=-]*)`)
	loopNext   = lazy(`(?:` + loopLink + `)?` + loopCells)
	loopForm   = lazy(`(?:\b([1-9a-g])[=-]\s*)?` +
		`(?P<body>` + loopCells + `(?:` + loopLink + loopCells + `)+)(?:\s*[=-](?P<last>[1-9a-g])\b[=-]?)?`)

	// closing is how people say that the last node links to the first.
	closing = lazy(`^\s*-\s*(?:(?:loop|ring|cycle|schleife)\b|$|[⇒→;.])`)
	// These find a link or a bracket that joins something which was not read to a chain.
	looseAfter  = lazy(`^(?:[ \t]*(?:[=\[{|&]|-\s*[^\pL\s]|-\s*\pL+\s*[(\d\[])|[\pL\d(])`)
	looseBefore = lazy(`(?:[=|&]|[\d)\]}]\s*-)[ \t]*$|[\d)]$`)
	// chainLike is what only a chain has.
	chainLike = lazy(strings.Join([]string{
		`\(\s*\w+\s*[=-]\s*\d+\s*\)\s*[rzb]\d`,      // (5=7)r1
		`[=-]\d[=-]\s*\[?[rzb]\d`,                   // -7- r1
		aPlace + `\s*=\s*(?:\(\d+\)\s*|\d*)[rzb]\d`, // r1c2 = (7)r1
		`\(\d+\)\s*` + aPlace + `\s*-\s*\(`,         // (7)r1c2 - (
		aPlace + `\s*\(\d+[=-]\d+\)`,                // r1c2(5=7)
		`\([rc]\d+[=-][rc]\d+\)`,                    // r1(c2=c5)
		`[+-]\d\[\w+\][+-]\d`,                       // +7[r1c2]-7
		aFact + `\s*⇒\s*` + aFact + `\s*⇒`,          // r1c2=7 ⇒ r1c5≠7 ⇒
	}, "|"))
	loneDigit = lazy(`(?:^|[\s(])([1-9])s?(?:$|[\s):,])`)

	equation  = lazy(`(` + listed + `)\s*([=≠])\s*([1-9a-g]+(?:[,/][1-9a-g]+)*)\b`)
	signFirst = lazy(`([+-])\s*\(?([1-9][1-9,]*)\)?\s*(` + listed + `)`)
)

// Read finds the chains in a text, and a conclusion that is in signs. It returns the rest of the
// text too. If there is no chain, the argument has none.
func Read(text string) (a Argument, rest string, err error) {
	rest = a.cutUniqueness(signs.Replace(strings.ToLower(text)))
	rest = withDigitsFirst(rest)
	rest, arrowsWhole := a.cutBranches(rest)
	rest, loopsWhole := a.cutChains(rest, loopForm(), niceLoop)
	rest, eurekaWhole := a.cutChains(rest, eurekaForm(), eureka)
	isMixed := len(a.Chains) > 0 && len(a.Branches) > 0
	if !arrowsWhole || !loopsWhole || !eurekaWhole || isMixed || chainLike().MatchString(rest) {
		return Argument{}, text, ErrUnreadable
	}
	if a.Empty() {
		return Argument{}, text, nil
	}
	rest = cutEach(rest, equation(), func(m []string) { a.conclude(m[2] == "=", termOf(m[3], m[1])) })
	rest = cutEach(rest, signFirst(), func(m []string) { a.conclude(m[1] == "+", termOf(m[2], m[3])) })
	return a, strings.ReplaceAll(rest, "⇒", "=>"), nil
}

// HasChain reports whether a text has a chain, readable or not.
func HasChain(text string) bool {
	a, _, err := Read(text)
	return err != nil || !a.Empty()
}

func cutEach(text string, form *regexp.Regexp, take func(groups []string)) string {
	for _, groups := range form.FindAllStringSubmatch(text, -1) {
		take(groups)
	}
	return form.ReplaceAllString(text, " ")
}

func (a *Argument) conclude(placed bool, t Term) {
	if placed {
		a.Places = append(a.Places, t)
	} else {
		a.Removes = append(a.Removes, t)
	}
}

// cutChains takes the chains of one notation out of a text, and reports whether each was read whole.
func (a *Argument) cutChains(text string, form *regexp.Regexp, read func(before, chain string) Chain) (string, bool) {
	var rest strings.Builder
	done := 0
	for _, at := range form.FindAllStringIndex(text, -1) {
		before, after := text[done:at[0]], text[at[1]:]
		chain := read(before, text[at[0]:at[1]])
		if len(chain.Strong) == 0 {
			continue
		}
		closed := closing().MatchString(after)
		hasNoDigit := slices.ContainsFunc(chain.Terms, func(t Term) bool { return t.Digits == 0 })
		if hasNoDigit || looseBefore().MatchString(before) || !closed && looseAfter().MatchString(after) {
			return text, false
		}
		if closed && chain.Strong[0] && chain.Strong[len(chain.Strong)-1] {
			chain.add(false, chain.Terms[0])
		}
		a.Chains, done = append(a.Chains, chain), at[1]
		rest.WriteString(before + " ; ")
	}
	return rest.String() + text[done:], true
}

// eureka reads "(5=7)r1c2 - (7)r1c5 = r4c5". A term without a digit has that of the one before it.
// It returns no chain for a list of cells or of removals, which has no strong link and no brackets.
func eureka(before, text string) (c Chain) {
	if !strings.Contains(text, "=") && strings.Count(text, "(") < 2 {
		return c
	}
	digits := ""
	if named := loneDigit().FindStringSubmatch(before); named != nil {
		digits = named[1]
	}
	for _, m := range eurekaNext().FindAllStringSubmatch(text, -1) {
		if written := m[2] + m[3]; written != "" {
			digits = written
		}
		for _, inner := range innerLink().FindAllStringSubmatch(m[1]+digits, -1) {
			c.add(inner[1] == "=", termOf(inner[2], m[4]))
			digits = inner[2]
		}
	}
	return c
}

// niceLoop reads "r1c2 -7- r1c5 =7= r4c5", and adds the links inside cells that it leaves unsaid.
func niceLoop(_, text string) Chain {
	whole := loopForm().FindStringSubmatch(text)
	stops := loopNext().FindAllStringSubmatch(whole[loopForm().SubexpIndex("body")], -1)
	c := Chain{ByCells: true}
	// reach links the last term to another digit of its cells.
	reach := func(t Term) {
		if n := len(c.Terms); n == 0 || c.Terms[n-1].Digits != t.Digits {
			c.add(len(c.Strong) == 0 || !c.Strong[len(c.Strong)-1], t)
		}
	}
	first, last := stops[0][3], stops[len(stops)-1][3]
	startsWeak, endsWeak := stops[1][1] != "", stops[len(stops)-1][1] != ""
	if whole[1] != "" && startsWeak && first != last {
		reach(termOf(whole[1], first))
	}
	for i, stop := range stops[1:] {
		digit := stop[1] + stop[2]
		reach(termOf(digit, stops[i][3]))
		c.add(stop[2] != "", termOf(digit, stop[3]))
	}
	if end := whole[loopForm().SubexpIndex("last")]; first == last && startsWeak && endsWeak {
		reach(c.Terms[0])
	} else if end != "" && endsWeak && first != last {
		reach(termOf(end, last))
	}
	return c
}

func termOf(digits, places string) Term {
	t := Term{Any: strings.Contains(digits, "|")}
	for _, sign := range digits {
		d, _ := variant.ParseDigit(sign) // Anything else is a gap between digits.
		t.Digits |= d.Set()
	}
	for _, m := range placeForm().FindAllStringSubmatch(places, -1) {
		major, _ := strconv.Atoi(m[2]) // The form has nine digits at most.
		minor, _ := strconv.Atoi(m[3])
		t.Places = append(t.Places, Place{major, minor, m[1] == "b"})
	}
	return t
}

// lazy compiles a pattern on first use, so that the package costs nothing at start.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
