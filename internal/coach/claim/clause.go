package claim

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A clause is a part of a sentence, with its cells marked. A denial holds only within its own.
type clause string

// form compiles a pattern when it is first used. In it, CELL is a marked cell, and AN an article or none.
func form(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(strings.NewReplacer("CELL", marked.String(), "AN", `(?:(?:an?|the|eine?|die) )?`).Replace(pattern))
	})
}

type rewrite struct {
	from func() *regexp.Regexp
	to   string
}

func rewritten(text string, rewrites []rewrite) string {
	for _, r := range rewrites {
		text = r.from().ReplaceAllString(text, r.to)
	}
	return text
}

// asides take out the numbers that are no digits, and the denials that deny none.
var asides = []rewrite{
	{form(`[ \t]+`), " "},
	{form(`\b(ca|is|are|do|does|did|wo|could|should|would|must)nt\b`), "${1}n't"},
	// "for 2 days"
	{form(`\b\d+(?:[.,:]\d+)? ?(?:(?:more|whole|other) )?(?:(?:sec|second|min|minute|hour|hr|day|week|month|year|time|attempt|hint|step|move|mistake|way|tipp)s?|tries|cells|places|spots|h|am|pm|st|nd|rd|th|` +
		`sekunden?|minuten|stunden?|std|tag|tagen?|wochen?|monaten?|jahren?|mal|versuchen?|schritten?|fehler|feldern?|uhr)\b|\b\d+ ?%|\b(?:step|page|level|puzzle|sudoku|schritt|seite|rätsel) #?\d+`), " "},
	// "…, isn't it?"
	{form(`(CELL|\d|,) ?\b(?:\w+n't (?:it|that|this|there)(?: right| so| correct| true)?|is it not|no|nicht wahr|(?:or|oder)(?: etwa)? (?:not|nicht|wrong|false|falsch)) *([?!.,]|$)`), "$1$2"},
	{form(`\b(?:nicht wahr|oder nicht|or not|or wrong|or false|oder falsch)\b|, nicht *\?|^ ?(?:no|nein)\b *(CELL)`), " $1"},
	// "I don't get why …"
	{form(`(?:n't|\bnot|\bcannot|\bno|\bnever) (?:(?:really|quite|even|fully|so|too|entirely) )?` +
		`(?:get|understand|understood|see|know|knew|follow|figure out|work out|tell|prove|explain|sure|certain|clear|convinced|idea|clue)\b`), " ,"},
	{form(`\b(?:(?:versteh|kapier|wei(?:ß|ss)|seh|check|begreif|erkenn)e?(?: (?:ich|es|das|einfach|echt|leider|noch|immer|gar|wirklich))* nicht|nicht (?:ganz )?(?:sicher|klar)|keine ahnung)\b`), ","},
	// "isn't r1c3 a 4?" expects a yes.
	{form(`((?:^|[.,;:!?]|\bbut|\bso) *)(is|does|should|would|must)n't\b`), "$1$2"},
	{form(`((?:^|[.,;:!?]|\baber) *(?:ist|muss|müsste|sollte|wäre|gehört|kommt) (?:in )?CELL (?:denn |dann )?)nicht\b`), "$1"},
	{form(`(^ *CELL ist AN\d) nicht *\?|\bam i wrong\b`), "$1 "},
	{form(`\b(?:rather than|instead of|(?:an)?statt)(?: der| einer)? AN\d`), " "},
	// "can't be anything but 4"
	{form(`\b(?:nothing|nowhere|nichts|nirgend\w+)(?: else| ander\w+)?,? (?:but|except|other than|besides|als|außer|ausser)\b`), "only"},
	{form(`\b(?:any(?:thing|where)|(?:any )?other (?:digit|number)|ander\w+(?: zahl| ziffer)?)(?: else)?( sein)?,? (?:but|except|other than|than|besides|als|außer)\b`), "except"},
	{form(`(?:n't|\bnot) (?:think|true) that\b|\b(?:glaube?|stimmt) nicht,? dass\b`), " never"},
}

var (
	reason      = form(`(?:\b(?:because|since|cause|cuz|weil|given that)\b|, (?:da|denn|as)\b)(?:[^.,;!?]|,\S)*`)
	numberWord  = form(`\pL+`)
	numberWords = strings.Fields("one two three four five six seven eight nine eins zwei drei vier fünf sechs sieben acht neun")
	// digitOne is "one" where it is no pronoun.
	digitOne = form(`(CELL|'t|\b(?:is|be|a|not|or|nor|remove|eliminate)) one\b`)
)

// gistOf returns a text with numerals for its digits, and without asides, houses and the reasons that it gives.
func gistOf(text string) string {
	text = numberWord().ReplaceAllStringFunc(digitOne().ReplaceAllString(text, "$1 1"), func(word string) string {
		if at := slices.Index(numberWords, word); at > 0 {
			return strconv.Itoa(at%9 + 1)
		}
		return word
	})
	text = rewritten(housesForm.ReplaceAllString(text, " house "), asides)
	if claimed := reason().ReplaceAllString(text, ","); marked.MatchString(claimed) {
		return claimed
	}
	return text
}

const listWord = ` *(?:(?:,|\b(?:and|or|nor|und|oder|noch)\b) *)+`

// breaks end each clause with a semicolon, but keep lists of cells and of digits together.
var breaks = []rewrite{
	{form(`(CELL (?:is|ist|=) AN\d)` + listWord + `(AN\d \pL)`), "$1;$2"},
	{form(`(\d)` + listWord + `AN(\d)`), "$1 $2"},
	{form(`(\d)` + listWord + `AN(\d)`), "$1 $2"}, // The first pass takes every other gap.
	{form(listWord + `(?:in |from |aus )?(CELL)`), " & $1"},
	{form(`([^ \x{4e00}-\x{4e50}]) +& (CELL)`), "$1;$2"},
	{form(`(\d) ((?:not|nicht|keine?) AN\d)`), "$1;$2"},
	{form(`\b(?:why|warum|wieso|weshalb)\b`), ";$0"},
	{form(`(\d|CELL) (i|ich)\b`), "$1;$2"},
	{form(`[.,!?\n–—]|[:(] *(\pL\pL)| - (\pL\pL)|\b(?:and|but|so|if|whether|then|when|although|though|und|aber|sondern|also|ob|wenn|dann|obwohl|dass)\b`), ";$1$2"},
}

func clausesOf(text string) (clauses []clause) {
	for part := range strings.SplitSeq(rewritten(text, breaks), ";") {
		clauses = append(clauses, clause(strings.Join(strings.Fields(part), " ")))
	}
	return clauses
}

var (
	denial  = form(`n't|\b(?:not|no|never|cannot|neither|weder|impossible|wrong|false|incorrect|invalid|nicht|kein\w*|nie|unmöglich|falsch|ungleich)\b`)
	removal = form(`<>|(?:^|\s)[-~]\(?(?:[1-9]|CELL)|CELL ?- ?[1-9]|` +
		`\b(?:remov|eliminat|exclud|delet|eras|strik|struck|rule[sd]?\b.*\bout|cross\w*\b.*\b(?:out|off)|(?:ge)?str(?:ei|i)ch|entfern|entfäll|eliminier|ausgeschlossen|ausschlie|scheidet|gelöscht|lösch|raus\b|weg\b)`)
	// affirmation is whole in itself, so a denial beside it is about something else.
	affirmation = form(`CELL (?:is|must be|has to be|should be) AN\d|\d (?:goes|belongs|must go) in CELL`)
	disbelief   = form(`n't think|\bnot think|\bno way|\bnever`)
	otherness   = form(`\b(?:other|else|only|ander\w*|nur)\b`)
	digitList   = form(`\d(?:[ /]*\d)*`)
	whyWord     = form(`^(?:why|warum|wieso|weshalb)\b`)
)

// denies reports whether the clause rules its digits out, and whether that reading is sure.
func (c clause) denies() (denies, sure bool) {
	text := string(c)
	denials, except := len(denial().FindAllString(text, -1)), strings.Contains(text, "except")
	removes := removal().MatchString(text)
	denies = removes || denials > 0 != except
	// In a sentence, several digits and several cells may belong together in any way.
	tangled := len(cellsAmong(text)) > 1 && digitsIn(text).Len() > 1 && !equation.MatchString(text) && strings.ContainsAny(text, "abcdefghijklmnopqrstuvwxyz")
	scattered := digitsIn(text).Len() > 1 && len(digitList().FindAllString(text, -1)) > 1
	astray := denials > 0 && (!removes && !c.deniesPlainly() || otherness().MatchString(text) && !except || affirmation().MatchString(text) && !disbelief().MatchString(text))
	return denies, denials < 2 && !tangled && !scattered && !astray
}

func (c clause) asksWhy() bool { return whyWord().MatchString(string(c)) }

// smallWords bring up no new subject.
var smallWords = strings.Fields(`why how come it it's its that this there here is isn't be can can't cannot could must should has to go goes fit fits a an the
	not no never neither nor or only just except maybe really wrong impossible i put think remove
	warum wieso weshalb es das da dort hier ist sein kann muss geht passt eine die nicht keine weder noch oder nur vielleicht doch falsch ich streiche`)

// placingWords may stand between a denial, its digit and its cell.
var placingWords = strings.Fields(`in into at on of for from as cell digit number candidate house we you one place placed enter write use do does doesn't don't
	have hold contain take get work belong possibly ever also still even possible allowed valid option are aren't was won't will would wouldn't couldn't shouldn't mustn't
	may way false incorrect invalid any
	im auf bei an der den dem ein einer kein zelle feld zahl ziffer kandidat man wir du darf dürfen können soll sollte könnte wird sind kommt gehört steht stehen
	hin rein denn dann auch eigentlich mehr also sicher nie unmöglich ungleich`)

// goesOn reports whether a clause without a cell is still about the one that was named.
func (c clause) goesOn() bool { return madeOf(string(c), smallWords) }

// deniesPlainly reports whether only known words tie the denial to the digits and the cells.
func (c clause) deniesPlainly() bool {
	text := string(c)
	parts := slices.Concat(denial().FindAllStringIndex(text, -1), digitList().FindAllStringIndex(text, -1), marked.FindAllStringIndex(text, -1))
	slices.SortFunc(parts, func(a, b []int) int { return a[0] - b[0] })
	return madeOf(text[parts[0][1]:parts[len(parts)-1][1]], slices.Concat(smallWords, placingWords))
}

func madeOf(text string, known []string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.Is(unicode.Latin, r) && r != '\'' })
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(known, word) })
}
