package plea

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A clause is the words of a part of a sentence, in lower case, without apostrophes or umlauts.
type clause []string

// A vocabulary is a list of words. One that ends in "*" stands for all that begin so, and one with
// spaces for its words in a row.
type vocabulary []string

func words(list string) vocabulary {
	v := vocabulary(strings.Split(list, ","))
	for i, word := range v {
		v[i] = strings.TrimSpace(word)
	}
	return v
}

// find returns the place of the first word that is in a vocabulary, or -1.
func (c clause) find(v vocabulary) int {
	for i := range c {
		if slices.ContainsFunc(v, c[i:].beginsWith) {
			return i
		}
	}
	return -1
}

func (c clause) beginsWith(phrase string) bool {
	first, rest, more := strings.Cut(phrase, " ")
	stem, open := strings.CutSuffix(first, "*")
	return len(c) > 0 && (c[0] == stem || open && strings.HasPrefix(c[0], stem)) && (!more || c[1:].beginsWith(rest))
}

// only reports whether the clause is made of the words and phrases of some vocabularies.
func (c clause) only(vocabularies ...vocabulary) bool {
	reached := make([]bool, len(c)+1)
	reached[0] = true
	for i := range c {
		if !reached[i] {
			continue
		}
		for _, v := range vocabularies {
			for _, phrase := range v {
				if c[i:].beginsWith(phrase) {
					reached[i+1+strings.Count(phrase, " ")] = true
				}
			}
		}
	}
	return reached[len(c)]
}

var (
	// notSaid matches mentions, links, codes, the language of a code block, XML and a file's header.
	notSaid = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`<[@#][!&]?\w+>|(?:^|\s)@\w+|(?:https?://|[\w.-]+\.[a-z]{2,5}/)\S+|\bscv7_32_\w*|\b\dx\d\w*:\w+|` +
			"```[a-z+#]+\\n" + `|</?\??(?:xml|opensudoku|folder|game)\b[^>]*>|(?m)^#[a-z]\b.*$|\bed=[\d./]+|:[a-z_]+_square:|:(?:zero|one|two|three|four|five|six|seven|eight|nine):`)
	})
	// token matches a word, an emoji, or what ends a clause.
	token = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\pL\d]+|[\x{1F000}-\x{1F7DF}\x{1F7EC}-\x{1FAFF}]|[.,;:!?()\n–—]| - `)
	})
	// cellRun matches a puzzle or a row of one that may have letters for digits.
	cellRun = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\da-gx.*_+|-]{16,}`) })
	// spokenNumber matches a number among words, as in "the 7s", or a house such as "r4".
	spokenNumber = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(\pL\pL(?: a)?) +#?(?:[1-9]\d?(?:s|e[rn]n?)\b|[a-jrsz][1-9]\b|\d\d ?%|[1-9]\d?(,? +\pL\pL| *[?!]|[ .]*$))`)
	})
	ownEmoji = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<a?:\w+:\d+>`) })
	cellName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[rz]\d+[cs]\d+$`) })
	plain    = strings.NewReplacer("'", "", "’", "", "´", "", "ä", "a", "ö", "o", "ü", "u", "ß", "ss", "anything but", "not", "everything but", "not")
)

// These stand for any cell's name, and for any number that is no part of the puzzle.
const (
	aCell   = "r1c1"
	aNumber = "number"
)

// spoken returns a message in plain lower case, without the longer pieces of its puzzle.
func spoken(message string) string {
	const mostNumbers = 3 // More are the labels of a grid.
	text := notSaid().ReplaceAllString(ownEmoji().ReplaceAllString(strings.ToLower(message), " 🙂 "), " ")
	text = plain.Replace(cellRun().ReplaceAllStringFunc(text, func(run string) string {
		// A word may touch the puzzle, as in "solve.53..7".
		if first, last := strings.IndexAny(run, "0123456789."), strings.LastIndexAny(run, "0123456789."); first >= 0 {
			return run[:first] + "\n" + run[last+1:]
		}
		return run
	}))
	if len(spokenNumber().FindAllString(text, mostNumbers+1)) > mostNumbers {
		return text
	}
	return spokenNumber().ReplaceAllString(text, "$1 "+aNumber+" $2")
}

func clausesOf(message string) (clauses []clause) {
	var current clause
	end := func() {
		if len(current) > 0 {
			clauses, current = append(clauses, current), nil
		}
	}
	for _, word := range token().FindAllString(spoken(message), -1) {
		switch {
		case strings.ContainsAny(word, ".,;:!?()\n–—-") || slices.Contains(joiningWords, word):
			end()
		case cellName().MatchString(word):
			current = append(current, aCell)
		case !isCells(word):
			current = append(current, word)
		}
	}
	end()
	return clauses
}

// isCells reports whether a word is a piece of a puzzle: digits, with blanks or signs among them.
func isCells(word string) bool {
	const longestWord = 40
	if strings.ContainsFunc(word, unicode.IsDigit) {
		letters := strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) || r == 'x' {
				return -1
			}
			return r
		}, word)
		return len(letters) < 3 || len(word) > longestWord || strings.Trim(word, "0123456789abcdef") == ""
	}
	return strings.Trim(word, "x") == ""
}
