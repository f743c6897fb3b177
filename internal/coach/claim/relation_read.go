package claim

import (
	"slices"
	"strconv"
	"strings"
)

var (
	less    = words("less | smaller | lower | kleiner | niedriger | weniger")
	greater = words("greater | bigger | larger | higher | more | größer | grösser | groesser | höher | mehr")
	than    = words("than | als")
	atMost  = either(words("< = | = < | at most | up to | höchstens | hoechstens | bis zu | bis"), shortened("max"))
	atLeast = either(words("> = | at least | mindestens | wenigstens"), shortened("min"), shortened("mind"))
	orEqual = sequence(maybe(than), words("or equal to | or equal | oder gleich | gleich"))
)

// shortened matches "max", "max.", "maximal" and "maximum".
func shortened(stem string) form {
	return either(sequence(words(stem), maybe(words("."))), words(stem+"imal | "+stem+"imum"))
}

// orMoreAtEnd finds "3+" and "=>3", which both say 3 or more.
var orMoreAtEnd = lazy(`(?:\s(\d\d?)\+|=>\s*(\d\d?))[\s.?!]*$`)

// spokenSigns put a sign for each way to say it.
var spokenSigns = []rewrite{
	{put: "≤", find: either(atMost, sequence(less, orEqual))},
	{put: "≥", find: either(atLeast, sequence(greater, orEqual))},
	{put: "<", find: sequence(less, than)},
	{put: ">", find: sequence(greater, than)},
	{put: "≤", after: aNumber, find: sequence(orWord, less)},
	{put: "≥", after: aNumber, find: sequence(orWord, greater)},
	// Before a cell or "the 5", these words tell a place.
	{put: "<", find: words("below | under | unter"), before: aNumber},
	{put: ">", find: words("above | over | über"), before: aNumber},
	{put: "=", find: words("equals | equal to | gleich")},
	{put: "<>", find: words("ungleich")},
	{put: Odd, find: words("ungerade*")},
	{put: Even, find: words("gerade*")},
	{find: idleWords},
}

// idleWords change nothing in a relation.
var idleWords = words(`why | how come | is | be | must | has to | have to | should | can | could | do | does | i |
	think | so | ok | it | it's | that | true | right | correct | a | an | the | digit | number | cell | in |
	go | goes | only | either | always | please | explain | hold | holds |
	warum | wieso | weshalb | ist | sein | muss | kann | darf | gilt | ich | glaube | denke | dass | das | es |
	stimmt | richtig | eine | die | zahl | ziffer | feld | zelle | steht | stehen | kommt | gehört | nur |
	entweder | immer | bitte | denn | also`)

var (
	term     = either(aCell, one(func(t token) bool { return t.isNumber() && len(t.text) <= 3 }))
	side     = sequence(term, many(sequence(words("+"), term)))
	sign     = words("= | <> | < | > | ≤ | ≥ | odd | even")
	negation = words("n't | not | no | cannot | never | nicht | kein*")
	// "r1c1 does not have to be odd" does not say that it is even.
	necessity = words("have to | only | always | muss | nur | immer")
	marks     = many(either(pause, lineEnd))

	// The forms of a relation that has only its signs left.
	compared  = sequence(side, maybe(negation), words("= | <> | < | > | ≤ | ≥"), side)
	bounded   = sequence(side, maybe(negation), maybe(words("=")), aNumber, words("≤ | ≥")) // "6 or more"
	hasParity = sequence(side, maybe(negation), maybe(words("=")), words("odd | even"))

	soleDigit = one(token.isIndex)
	digitsOr  = sequence(soleDigit, many(sequence(comma, soleDigit)), maybe(comma), orWord, soleDigit,
		many(sequence(orWord, soleDigit)))
	limited = either(sequence(aCell, maybe(words("= | :")), digitsOr), sequence(digitsOr, aCell))

	opposites = map[string]string{"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">", Odd: Even, Even: Odd}
)

// isOnly reports whether a text is one form, with nothing but punctuation around it.
func (ts tokens) isOnly(f form) bool { return sequence(marks, f, marks)(ts) == len(ts) }

// relationIn reads a text that is nothing but a relation. Any word that it does not know may change the meaning.
func relationIn(text string) (r Relation, ok bool) {
	said := withoutAsides(largeTokens(orMoreAtEnd().ReplaceAllString(text, " $1$2 or more")))
	ts := said.rewritten(spokenSigns...)
	if ts.isOnly(limited) {
		_, digits := ts.extract(aCell)
		return Relation{Left: Side{Cells: ts.cells()}, Sign: OneOf, Digits: digits.digits()}, digits.digits().Len() > 1
	}
	negations, _ := ts.extract(negation)
	if len(negations) > 1 || len(negations) == 1 && said.has(necessity) {
		return r, false
	}
	if !ts.isOnly(sequence(maybe(negation), either(compared, bounded, hasParity))) {
		return r, false
	}
	sides, _ := ts.extract(side)
	r = Relation{Left: sideOf(sides[0]), Sign: strings.Replace(ts[ts.lastIndex(sign)].text, "<>", "≠", 1)}
	if len(sides) > 1 {
		r.Right = sideOf(sides[1])
	}
	if len(negations) == 1 {
		r.Sign = opposites[r.Sign]
	}
	isAboutCandidates := r.Cells().Len() == 1 && slices.Contains([]string{"=", "≠"}, r.Sign)
	return r, !r.Cells().Empty() && !isAboutCandidates
}

func sideOf(terms tokens) (s Side) {
	for _, t := range terms {
		if t.isCell() {
			s.Cells = append(s.Cells, t.cell)
		} else if n, err := strconv.Atoi(t.text); err == nil {
			s.Number += n
		}
	}
	return s
}
