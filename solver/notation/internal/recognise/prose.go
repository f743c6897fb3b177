package recognise

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/sudokubot/solver/variant"
)

// A claim is a kind of rule that the prose states, with the colours and shapes that it gives it.
type claim struct {
	id      variant.RuleID
	value   int
	colours []string
	shapes  []shape
	// at is where its sentence says so.
	at int
}

// The claims that are not rules of their own.
const (
	dotSum     variant.RuleID = "dot-sum"
	inequality variant.RuleID = "inequality"
	windoku    variant.RuleID = "windoku"
)

type prose struct {
	// sentences are in lower case, with digits for numbers.
	sentences []string
	claims    []claim
	// colours are all that it names.
	colours []string
	// negatives are the sentences that say that all marks of a kind are given.
	negatives []string
	// unclaimed are the sentences that state no claim and no negative.
	unclaimed []string
}

var patterns sync.Map

// pattern compiles an expression of this package on first use, so that none costs anything at start.
func pattern(expression string) *regexp.Regexp {
	compiled, ok := patterns.Load(expression)
	if !ok {
		compiled = regexp.MustCompile(expression)
		patterns.Store(expression, compiled)
	}
	return compiled.(*regexp.Regexp)
}

var (
	spellings = strings.NewReplacer(
		"’", "'", "‘", "'", "×", "x", "–", "-", "—", " - ", "“", "", "”", "", `"`, "", "gray", "grey", "colour", "color", "neighbour", "neighbor",
		"centre", "center", "e.g.", "eg", "i.e.", "ie", "can't", "cannot", "can not", "cannot", "n't", " not", "•", "\n", "≥", " at least ", ">=", " at least ",
		"⚪", " white dot ", "⚫", " black dot ", "◯", " white dot ", "○", " white dot ", "●", " black dot ", "⬤", " black dot ",
	)
	numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
)

const sentenceEnd = `[.!?;]+(\)|\s|$)|\n`

func sentencesOf(text string) (sentences []string) {
	text = spellings.Replace(strings.ToLower(norm.NFKC.String(text)))
	text = pattern(`\S+(://|\.com|\.app|\.de/|\.org|\.net|@)\S*`).ReplaceAllString(text, "")
	text = pattern(`[a-z]+`).ReplaceAllStringFunc(text, func(word string) string {
		if n := slices.Index(numberWords, word); n >= 0 {
			return strconv.Itoa(n)
		}
		return word
	})
	for _, sentence := range pattern(sentenceEnd).Split(text, -1) {
		if strings.ContainsFunc(sentence, func(r rune) bool { return r >= 'a' }) {
			sentences = append(sentences, strings.Join(strings.Fields(sentence), " "))
		}
	}
	return sentences
}

func readProse(text string, highest int) prose {
	p := prose{sentences: sentencesOf(text)}
	for i, sentence := range p.sentences {
		// A heading on a line of its own says what the next sentence is about.
		if i > 0 && isHeading(p.sentences[i-1]) {
			sentence = p.sentences[i-1] + ": " + sentence
		}
		p.colours = append(p.colours, pattern(`\b(`+colourNames+`)\b`).FindAllString(p.sentences[i], -1)...)
		claims, negative := claimsIn(sentence), statesNegative(p.sentences[i])
		for _, c := range claims {
			p.merge(c)
		}
		if negative {
			p.negatives = append(p.negatives, p.sentences[i])
		} else if len(claims) == 0 {
			p.unclaimed = append(p.unclaimed, p.sentences[i])
		}
	}
	for i, c := range p.claims {
		if c.value == 0 {
			p.claims[i].value = map[variant.RuleID]int{variant.Whisper: (highest + 1) / 2, variant.Lockout: highest / 2, variant.Difference: 1, variant.Ratio: 2}[c.id]
		}
	}
	return p
}

func isHeading(sentence string) bool {
	return pattern(`^\W*(\S+ ){0,2}\S+$|^.{0,40}:$`).MatchString(sentence) && !pattern(`rules|sudoku|given|\b(are|is|show|sum|add)s?\b `).MatchString(sentence)
}

// merge adds to an earlier claim what a later sentence says about the same rule.
func (p *prose) merge(c claim) {
	for i := len(p.claims) - 1; i >= 0; i-- {
		if old := &p.claims[i]; old.id == c.id && (old.value == c.value || min(old.value, c.value) == 0) {
			old.value, old.colours, old.shapes = max(old.value, c.value), append(old.colours, c.colours...), append(old.shapes, c.shapes...)
			return
		}
	}
	p.claims = append(p.claims, c)
}

// isSilent reports whether there is no prose, so that drawings can only mean what they usually do.
func (p *prose) isSilent() bool { return len(p.sentences) == 0 }

func (p *prose) says(id variant.RuleID) bool {
	return slices.ContainsFunc(p.claims, func(c claim) bool { return c.id == id })
}

// allows reports whether the usual drawing of a rule may be taken for it.
func (p *prose) allows(id variant.RuleID) bool { return p.isSilent() || p.says(id) }

func (p *prose) claimsOf(ids []variant.RuleID) []claim {
	return slices.DeleteFunc(slices.Clone(p.claims), func(c claim) bool { return !slices.Contains(ids, c.id) })
}

func (p *prose) mentions(expression string) bool {
	return slices.ContainsFunc(p.sentences, pattern(expression).MatchString)
}

// claimsIn returns the claims of one sentence, in its order.
func claimsIn(sentence string) (claims []claim) {
	sentence = pattern(`^\W*(odds?\W+(and |or )?evens?|evens?\W+(and |or )?odds?)( \w+)?\W*[:-]+ `).ReplaceAllString(sentence, "") // It names both, but may tell only one.
	for _, w := range wordings {
		at := pattern(w.says).FindStringIndex(sentence)
		if at == nil || w.with != "" && !pattern(w.with).MatchString(sentence) || w.unless != "" && pattern(w.unless).MatchString(sentence) {
			continue
		}
		if !slices.ContainsFunc(claims, func(c claim) bool { return c.id == w.id }) {
			claims = append(claims, claim{id: w.id, at: at[0]})
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return a.at - b.at })
	for _, family := range [][]variant.RuleID{lineRules, {variant.Difference, variant.Ratio, dotSum}, cellRules[:len(cellRules)-1], otherColoured} {
		var members []*claim
		for i := range claims {
			if slices.Contains(family, claims[i].id) {
				members = append(members, &claims[i])
			}
		}
		attach(members, sentence, `\b(`+colourNames+`)\b`, func(c *claim, word string) { c.colours = append(c.colours, word) })
		attach(members, sentence, shapeNames, func(c *claim, word string) { c.shapes = append(c.shapes, shapeNamed(word)) })
	}
	var valued []claim
	for _, c := range claims {
		valued = append(valued, c.withValues(valuesIn(sentence, c.id))...)
	}
	return valued
}

// withValues makes a claim of each colour, where a sentence gives each its own number.
func (c claim) withValues(values []int) (claims []claim) {
	colours := slices.Compact(slices.Clone(c.colours))
	if len(values) < 2 || len(values) != len(colours) {
		if len(values) > 0 {
			c.value = values[0]
		}
		if len(values) > 1 && c.id == variant.Whisper {
			c.value = slices.Min(values) // It holds for them all.
		}
		return []claim{c}
	}
	for i, value := range values {
		claims = append(claims, claim{id: c.id, value: value, colours: colours[i : i+1 : i+1], shapes: slices.Clone(c.shapes)})
	}
	return claims
}

var otherColoured = []variant.RuleID{variant.Between, variant.DoubleArrow, variant.Lockout, variant.Sandwich, variant.XSum, variant.Skyscraper}

const (
	colourNames = `red|orange|peach|brown|beige|gold|golden|yellow|lime|green|teal|turquoise|aqua|cyan|blue|lavender|lilac|violet|indigo|navy|purple|magenta|pink|black|grey|white`
	shapeNames  = `circle|square|diamond|cage|\blines?\b|(shaded|colored|highlighted|` + colourNames + `) (cell|region|area|box|shape|group|\dx\d)`
)

func shapeNamed(word string) shape {
	for _, s := range []shape{circle, square, diamond, cage, line} {
		if strings.HasPrefix(word, string(s)) {
			return s
		}
	}
	return shading
}

// attach gives each word of a kind to a claim: the one that follows it, if the sentence begins
// with such a word, and otherwise the one before it.
func attach(claims []*claim, sentence, words string, give func(*claim, string)) {
	found := pattern(words).FindAllStringIndex(sentence, -1)
	if len(claims) == 0 {
		return
	}
	for _, at := range found {
		next := slices.IndexFunc(claims, func(c *claim) bool { return c.at > at[0] })
		switch {
		case len(found) == 1:
			for _, c := range claims {
				give(c, sentence[at[0]:at[1]])
			}
			return
		case next < 0 && found[0][0] < claims[0].at && strings.Contains(sentence[lastOf(claims).at:at[0]], ", and "):
			continue // It belongs to a clause that states no known rule.
		case next < 0:
			next = len(claims) - 1
		case found[0][0] >= claims[0].at:
			next--
		}
		give(claims[next], sentence[at[0]:at[1]])
	}
}
