package phrase

import (
	"slices"
	"strings"
	"unicode"
)

var (
	notSaid = pattern(strings.Join([]string{
		`<[@#][!&]?\w+>|(?:^|\s)@\w+`,                                              // a mention
		`(?:https?://|[\w.-]+\.[a-z]{2,5}/)\S+`,                                    // a link
		`\bscv7_32_\w*|\b\dx\d\w*:\w+`,                                             // a puzzle's code
		"```[a-z+#]+\\n",                                                           // the language of a code block
		`</?\??(?:xml|opensudoku|folder|game)\b[^>]*>`,                             // XML
		`(?m:^#[a-z]\b.*$)|\bed=[\d./]+`,                                           // a file's header, or a rating
		`:[a-z_]+_square:|:(?:zero|one|two|three|four|five|six|seven|eight|nine):`, // a cell as an emoji
	}, "|"))
	// token matches a word, an emoji, or what ends a clause.
	token = pattern(`[\pL\d]+|[\x{1F000}-\x{1F7DF}\x{1F7EC}-\x{1FAFF}]|[.,;:!?()\n–—]| - `)
	// cellRun matches a puzzle or a row of one that may have letters for digits.
	cellRun = pattern(`[\da-gx.*_+|-]{16,}`)
	// spokenNumber matches a number among words, as in "the 7s", or a house such as "r4".
	spokenNumber = pattern(`(?m)(\pL\pL(?: a)?) +#?`+
		`(?:[1-9]\d?%s\b|[a-jrsz][1-9]\b|\d\d ?%|[1-9]\d?(,? +\pL\pL| *[?!]|[ .]*$))`, numberEndings)
	// gridLabel matches the name of a row with its first cells.
	gridLabel    = pattern(`\b(?:%s|line|[rz]) ?(\d\d?)\b([\s:=).|]*(?:(?:[^\pL\s,;|]|[a-gx])[ \t,;|]*){4})`, labelWords)
	ownEmoji     = pattern(`<a?:\w+:\d+>`)
	digitOrBlank = pattern(`[\p{Nd}x]`)
	cellName     = pattern(`^[rz]\d+[cs]\d+$`)

	apostrophes = strings.NewReplacer("'", "", "’", "", "´", "")
)

// These stand for any cell's name, and for any number that is no part of the puzzle.
const (
	aCell   = "r1c1"
	aNumber = "number"
)

// spoken returns a message in plain lower case, without the longer pieces of its puzzle.
func spoken(message string) string {
	const mostNumbers = 3 // More are the labels of a grid.
	text := ownEmoji().ReplaceAllString(strings.ToLower(message), " 🙂 ")
	text = withoutLabels(notSaid().ReplaceAllString(text, " "))
	text = cellRun().ReplaceAllStringFunc(text, withoutCells)
	text = spellings.rewrite(apostrophes.Replace(text), "")
	if len(spokenNumber().FindAllString(text, mostNumbers+1)) > mostNumbers {
		return text
	}
	return spokenNumber().ReplaceAllString(text, "$1 "+aNumber+" $2")
}

// withoutLabels drops "Row 1:", "Row 2:" and so on, which ask for no row if they count through a grid.
func withoutLabels(text string) string {
	const fewestRows = 4
	labels := gridLabel().FindAllStringSubmatch(text, -1)
	for i, label := range labels {
		if numberOf(label[1]) != i+1 {
			return text
		}
	}
	if len(labels) < fewestRows {
		return text
	}
	return gridLabel().ReplaceAllString(text, "\n$2")
}

// withoutCells keeps the ends of a run of cells, as a word may touch the puzzle: "solve.53..7".
func withoutCells(run string) string {
	const cells = "0123456789."
	first, last := strings.IndexAny(run, cells), strings.LastIndexAny(run, cells)
	if first < 0 {
		return run
	}
	return run[:first] + "\n" + run[last+1:]
}

func clausesOf(message string) []clause {
	clauses := []clause{nil}
	for _, word := range token().FindAllString(spoken(message), -1) {
		switch last := len(clauses) - 1; {
		case strings.ContainsAny(word, ".,;:!?()\n–—-") || joiningWords.has(word):
			clauses = append(clauses, nil)
		case cellName().MatchString(word):
			clauses[last] = append(clauses[last], aCell)
		case !isCells(word):
			clauses[last] = append(clauses[last], word)
		}
	}
	return slices.DeleteFunc(clauses, func(c clause) bool { return len(c) == 0 })
}

// isCells reports whether a word is a piece of a puzzle: digits, with blanks or signs among them.
func isCells(word string) bool {
	const longestWord = 40
	if strings.ContainsFunc(word, unicode.IsDigit) {
		letters := digitOrBlank().ReplaceAllString(word, "")
		return len(letters) < 3 || len(word) > longestWord || strings.Trim(word, "0123456789abcdef") == ""
	}
	return strings.Trim(word, "x") == ""
}
