package claim

import (
	"slices"
	"strings"
)

// A clause is a part of a sentence. A denial holds only within its own.
type clause struct{ tokens }

const clauseEnd = ";"

var (
	listWord  = words(", | and | or | nor | und | oder | noch")
	listJoint = sequence(listWord, many(listWord))
	cellJoint = sequence(listJoint, maybe(words("in | from | aus")))
	whyWord   = words("why | warum | wieso | weshalb")
	longWord  = one(func(t token) bool { return t.kind == houseToken || t.kind == wordToken && len(t.text) > 1 })
	lineEnd   = one(func(t token) bool { return t.text == "\n" })
)

// clauseEnds put a clauseEnd after each clause, but keep lists of cells and of digits together.
var clauseEnds = []rewrite{
	{ // "r1c3 is 4 and 2 can't go there"
		after:  sequence(aCell, space, words("is | ist | ="), space, aDigit),
		find:   listJoint,
		before: sequence(aDigit, space, either(aWord, aCell)),
		put:    clauseEnd,
	},
	{after: aNumber, find: sequence(listJoint, article), before: aNumber},
	{after: aCell, find: either(cellJoint, words("&")), before: aCell},
	{find: either(cellJoint, words("&")), before: aCell, put: clauseEnd},
	{after: aNumber, before: sequence(words("not | nicht | kein | keine"), aDigit), put: clauseEnd},
	{find: whyWord, put: clauseEnd + " why"},
	{after: either(aNumber, aCell), before: words("i | i'* | ich"), put: clauseEnd},
	{find: words(": | ("), before: longWord, put: clauseEnd},
	{find: sequence(space, words("-")), before: sequence(space, longWord), put: clauseEnd},
	{find: either(lineEnd, words(". | , | ! | ? | – | —")), put: clauseEnd},
	{put: clauseEnd, find: words(`and | but | so | if | whether | then | when | although | though |
		und | aber | sondern | also | ob | wenn | dann | obwohl | dass`)},
}

func clausesOf(ts tokens) []clause {
	clauses := []clause{{}}
	for _, t := range ts.rewritten(clauseEnds...) {
		if t.text == clauseEnd {
			clauses = append(clauses, clause{})
			continue
		}
		last := &clauses[len(clauses)-1]
		t.spaced = t.spaced || len(last.tokens) == 0
		last.tokens = append(last.tokens, t)
	}
	return clauses
}

var (
	denial = words(`n't | not | no | never | cannot | neither | impossible | wrong | false | incorrect | invalid |
		nicht | kein* | nie | weder | unmöglich | falsch | ungleich`)
	removal = either(
		words("<>"),
		sequence(space, words("- | ~"), noSpace, maybe(words("(")), noSpace, either(indexes, aCell)), // "-7r4c5"
		sequence(aCell, words("-"), indexes), // "r4c5-7"
		around(words("rule | rules | ruled"), words("out")),
		around(words("cross*"), words("out | off")),
		words(`remov* | eliminat* | exclud* | delet* | eras* | strik* | struck |
			streich* | strich* | gestrich* | entfern* | entfäll* | eliminier* | ausgeschlossen* | ausschlie* |
			scheidet | gelöscht* | lösch* | raus | weg`))
	// An affirmation is whole in itself, so a denial beside it is about something else.
	affirmation = either(
		sequence(aCell, words("is | must be | has to be | should be"), aDigit),
		sequence(aNumber, words("goes in | belongs in | must go in"), aCell))
	disbelief = words("n't think* | not think* | no way | never")
	exception = words("except")
	otherness = words("other | else | only | ander* | nur")
	digitList = sequence(aNumber, many(sequence(many(words("/")), aNumber)))
)

// around matches a verb of two parts, with any words between them: "rule it out".
func around(verb, particle form) form { return sequence(verb, many(anyBut(particle)), particle) }

// denies reports whether the clause rules its digits out.
func (c clause) denies() bool {
	switch {
	case c.has(removal):
		return true
	case c.has(exception): // "anything but 4" denies the 4, and "not anything but 4" places it.
		return !c.has(denial)
	}
	return c.has(denial)
}

// isClear reports whether the clause can be read in only one way.
func (c clause) isClear() bool {
	isSentence := c.has(aWord) && !c.has(equation)
	mixesCellsAndDigits := isSentence && len(c.cells()) > 1 && c.digits().Len() > 1 // They may pair in any way.
	lists, _ := c.extract(digitList)
	hasDigitsApart := len(lists) > 1 && c.digits().Len() > 1
	return !mixesCellsAndDigits && !hasDigitsApart && !c.hasUnclearDenial()
}

// hasUnclearDenial reports whether a denial may be about something else than the digits.
func (c clause) hasUnclearDenial() bool {
	if denials, _ := c.extract(denial); len(denials) != 1 {
		return len(denials) > 1
	}
	standsApart := !c.has(removal) && !c.deniesPlainly()
	meansOthers := c.has(otherness) && !c.has(exception)
	affirmsToo := c.has(affirmation) && !c.has(disbelief)
	return standsApart || meansOthers || affirmsToo
}

// smallWords bring up no new subject.
var smallWords = strings.Fields(`why how come it it's its that this there here is be can cannot could must should
	has to go goes fit fits a an the n't not no never neither nor or only just except maybe really wrong impossible
	i put think remove
	warum wieso weshalb es das da dort hier ist sein kann muss geht passt eine die nicht keine weder noch oder nur
	vielleicht doch falsch ich streiche`)

// placingWords may stand between a denial, its digit and its cell.
var placingWords = strings.Fields(`in into at on of for from as cell digit number candidate house we you one
	place placed enter write use do does have hold contain take get work belong possibly ever also still even
	possible allowed valid option are was will would may way false incorrect invalid any
	im auf bei an der den dem ein einer kein zelle feld zahl ziffer kandidat man wir du darf dürfen können soll
	sollte könnte wird sind kommt gehört steht stehen hin rein denn dann auch eigentlich mehr also sicher nie
	unmöglich ungleich`)

func (t token) isNewSubject() bool { return t.isSpoken() && !slices.Contains(smallWords, t.text) }

// deniesPlainly reports whether only known words tie the denial to the digits and the cells.
func (c clause) deniesPlainly() bool {
	part := either(denial, aNumber, aCell)
	first, last := many(anyBut(part))(c.tokens), c.lastIndex(part)
	return !c.tokens[first+1 : last+1].any(func(t token) bool {
		return t.kind == wordToken && t.isNewSubject() && !slices.Contains(placingWords, t.text)
	})
}
