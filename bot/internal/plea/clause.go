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

// only reports whether each word is in one of the vocabularies.
func (c clause) only(vocabularies ...vocabulary) bool {
	for i := range c {
		if !slices.ContainsFunc(vocabularies, func(v vocabulary) bool { return c[i:i+1].find(v) == 0 }) {
			return false
		}
	}
	return true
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
	cellName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[rz]\d[cs]\d$`) })
	plain    = strings.NewReplacer("'", "", "’", "", "´", "", "ä", "a", "ö", "o", "ü", "u", "ß", "ss", "anything but", "not", "everything but", "not")
)

// aCell stands for any cell's name.
const aCell = "r1c1"

func clausesOf(message string) (clauses []clause) {
	var current clause
	end := func() {
		if len(current) > 0 {
			clauses, current = append(clauses, current), nil
		}
	}
	text := plain.Replace(notSaid().ReplaceAllString(strings.ToLower(message), " "))
	for _, word := range token().FindAllString(text, -1) {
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
