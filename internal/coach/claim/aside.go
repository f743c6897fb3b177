package claim

import (
	"slices"
	"strconv"
	"strings"
)

// withoutAsides returns what a text claims. It has numerals for its digits, and lacks the numbers
// that are no digits, the denials that deny none, and the reasons that it gives.
func withoutAsides(ts tokens) tokens {
	ts = append(tokens{{text: startSign}}, ts...).rewritten(digitOne)
	for i, t := range ts {
		if at := slices.Index(numberWords, t.text); at >= 0 && t.text != "one" {
			ts[i].kind, ts[i].text = numberToken, strconv.Itoa(at%9+1)
		}
	}
	ts = ts.withHouses().rewritten(slices.Concat(amounts, questionTags, puzzlement, expectingYes, exceptions)...)
	if claimed := ts.rewritten(rewrite{find: reason, put: ","}); claimed.has(aCell) {
		return claimed
	}
	return ts
}

var (
	numberWords = strings.Fields(`one two three four five six seven eight nine
		eins zwei drei vier fünf sechs sieben acht neun`)
	// digitOne finds "one" where it is no pronoun.
	digitOne = rewrite{
		after: either(aCell, words("n't | is | be | a | not | or | nor | remove | eliminate")),
		find:  words("one"),
		put:   "1",
	}

	// aDigit may have an article: "a 7".
	article = maybe(words("a | an | the | ein | eine | die"))
	aDigit  = sequence(article, aNumber)

	unit = words(`sec | secs | second | seconds | min | mins | minute | minutes | hour | hours | hr | hrs | h |
		day | days | week | weeks | month | months | year | years | time | times | attempt | attempts | tries |
		hint | hints | step | steps | move | moves | mistake | mistakes | way | ways | cells | places | spots |
		am | pm | st | nd | rd | th |
		sekunde | sekunden | minuten | stunde | stunden | std | tag | tage | tagen | woche | wochen | monate |
		monaten | jahre | jahren | mal | versuche | versuchen | tipp | tipps | schritte | schritten | fehler |
		felder | feldern | uhr`)
	fraction = sequence(noSpace, words(". | , | :"), noSpace, aNumber)
	numbered = words("step | page | level | puzzle | sudoku | schritt | seite | rätsel")
)

// amounts are numbers that are no digits: "for 2 days", "step 3".
var amounts = []rewrite{
	{find: sequence(wordEdge, aNumber, maybe(fraction), maybe(words("more | whole | other")), unit)},
	{find: sequence(wordEdge, aNumber, words("%"))},
	{find: sequence(numbered, maybe(words("#")), aNumber)},
}

// questionTags ask for agreement: "r1c3 is 4, isn't it?"
var questionTags = []rewrite{
	{
		after: either(aCell, aNumber, comma),
		find: either(
			sequence(aWord, words("n't"), words("it | that | this | there"),
				maybe(words("right | so | correct | true"))),
			sequence(words("or | oder | or etwa | oder etwa"), words("not | nicht | wrong | false | falsch")),
			words("is it not | no | nicht wahr")),
		before: either(words("? | ! | . | ,"), notBefore(anyToken)),
	},
	{find: words("or not | or wrong | or false | nicht wahr | oder nicht | oder falsch | , nicht ?")},
	{after: start, find: words("no | nein"), before: aCell},
}

// puzzlement ends a clause, and denies nothing: "I don't get why …"
var puzzlement = []rewrite{
	{put: ",", find: sequence(
		words("n't | not | cannot | no | never"),
		maybe(words("really | quite | even | fully | so | too | entirely")),
		words(`get | understand | understood | see | know | knew | follow | figure out | work out | tell | prove |
			explain | sure | certain | clear | convinced | idea | clue`))},
	{put: ",", find: sequence(
		words(`versteh | verstehe | kapier | kapiere | weiß | weiss | seh | sehe | check | checke |
			begreif | begreife | erkenn | erkenne`),
		many(words("ich | es | das | einfach | echt | leider | noch | immer | gar | wirklich")),
		words("nicht"))},
	{put: ",", find: words("nicht sicher | nicht klar | nicht ganz sicher | nicht ganz klar | keine ahnung")},
}

var pause = either(start, words(". | , | ; | : | ! | ?"))

// expectingYes are questions with a denial that is not meant: "isn't r1c3 a 4?"
var expectingYes = []rewrite{
	{
		after: sequence(either(pause, words("but | so")), words("is | does | should | would | must")),
		find:  words("n't"),
	},
	{
		after: sequence(either(pause, words("aber")), words("ist | muss | müsste | sollte | wäre | gehört | kommt"),
			maybe(words("in")), aCell, maybe(words("denn | dann"))),
		find: words("nicht"),
	},
	{after: sequence(start, aCell, words("ist"), aDigit), find: words("nicht ?")},
	{find: words("am i wrong")},
}

// exceptions set one digit against the others: "4 rather than 2", "can't be anything but 4".
var exceptions = []rewrite{
	{find: sequence(words("rather than | instead of | statt | anstatt"), maybe(words("der | einer")), aDigit)},
	{put: "only", find: sequence(
		words("nothing | nowhere | nichts | nirgend*"), maybe(words("else | ander*")), maybe(comma),
		words("but | except | other than | besides | als | außer | ausser"))},
	{put: "except", find: sequence(
		words(`anything | anywhere | other digit | other number | any other digit | any other number |
			ander* | ander* zahl | ander* ziffer`),
		maybe(words("else")), maybe(words("sein")), maybe(comma),
		words("but | except | other than | than | besides | als | außer"))},
	// "I don't think that …" denies what follows, so its "that" must not end the clause.
	{put: "never", find: either(
		sequence(words("n't | not"), words("think | true"), words("that")),
		sequence(words("glaub | glaube | stimmt"), words("nicht"), maybe(comma), words("dass")))},
}

// A reason lasts until the next pause. A comma with no space after it, as in "1,7", is none.
var reason = sequence(
	words("because | since | cause | cuz | given that | , as | weil | , da | , denn"),
	many(either(
		anyBut(words(". | , | ; | ! | ?")),
		sequence(comma, noSpace, anyBut(lineEnd)))))
