package claim

import (
	"slices"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

type tokenKind int

const (
	signToken   tokenKind = iota // "=", "<>", a mark of punctuation or the end of a line
	wordToken                    // in lower case; the "n't" of "can't" is a word of its own
	numberToken                  // one or more digits
	cellToken
	houseToken
)

// startSign stands before a text, for the rules that hold only there. No piece of a text reads so.
const startSign = "<start>"

// A token is a piece of a claim.
type token struct {
	kind tokenKind
	text string
	// spaced is set after a space, and inWord just after a letter or a digit.
	spaced, inWord bool
	cell           variant.Cell
	house          grid.House
	// large is the value of a number from 10 to 16, where that is read as one.
	large variant.Digit
}

type tokens []token

var (
	signs = strings.NewReplacer(
		"!=", "<>", "=/=", "<>", "/=", "<>", "≠", "<>", "==", "=",
		"=>", " so ", "->", " so ", "→", " so ",
		"’", "'", "`", "", "*", "")
	piece = lazy(`\p{Latin}+n't|\p{Latin}+(?:'\p{Latin}+)*|\d+|<>|\n|[^\s\pZ]`)
	// negatable maps the start of a word such as "can't" to its verb.
	negatable = map[string]string{
		"ca": "can", "wo": "will", "is": "is", "are": "are", "do": "do", "does": "does", "did": "did",
		"could": "could", "should": "should", "would": "would", "must": "must",
	}
)

// split cuts a text in lower case into words, numbers and signs.
func split(text string) (all tokens) {
	text = signs.Replace(text)
	end := -1
	for _, at := range piece().FindAllStringIndex(text, -1) {
		t := token{kind: signToken, text: text[at[0]:at[1]], spaced: at[0] != end}
		if first := []rune(t.text)[0]; unicode.Is(unicode.Latin, first) {
			t.kind = wordToken
		} else if first >= '0' && first <= '9' {
			t.kind = numberToken
		}
		t.inWord = !t.spaced && t.kind != signToken && all[len(all)-1].kind != signToken
		end = at[1]
		if verb, negated := cutNot(t.text); negated {
			t.text = verb
			all = append(all, t, token{kind: wordToken, text: "n't", spaced: true})
		} else {
			all = append(all, t)
		}
	}
	return all
}

// cutNot returns the verb of a word such as "can't" or "cant".
func cutNot(word string) (verb string, negated bool) {
	stem, hasApostrophe := strings.CutSuffix(word, "n't")
	if !hasApostrophe {
		stem = strings.TrimSuffix(word, "nt")
	}
	if verb, known := negatable[stem]; known && stem != word {
		return verb, true
	}
	return stem, hasApostrophe && stem != ""
}

func (t token) isCell() bool   { return t.kind == cellToken }
func (t token) isNumber() bool { return t.kind == numberToken }
func (t token) hasZero() bool  { return t.isNumber() && t.large == 0 && strings.Contains(t.text, "0") }

// isSpoken reports whether the token is a part of a sentence, and not of notation.
func (t token) isSpoken() bool { return t.kind == wordToken || t.kind == houseToken }

// cells returns each cell once, in the order of the text.
func (ts tokens) cells() (cells []variant.Cell) {
	for _, t := range ts {
		if t.isCell() && !slices.Contains(cells, t.cell) {
			cells = append(cells, t.cell)
		}
	}
	return cells
}

func (ts tokens) houses() (houses []grid.House) {
	for _, t := range ts {
		if t.kind == houseToken {
			houses = append(houses, t.house)
		}
	}
	return houses
}

// digits returns those of all numbers: "17" is 1 and 7.
func (ts tokens) digits() (digits variant.Digits) {
	for _, t := range ts {
		if t.large != 0 {
			digits |= t.large.Set()
			continue
		}
		for _, char := range t.text {
			if char >= '1' && char <= '9' {
				digits |= variant.Digit(char - '0').Set()
			}
		}
	}
	return digits
}

func (ts tokens) any(fits func(token) bool) bool { return slices.ContainsFunc(ts, fits) }
