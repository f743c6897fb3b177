package notation

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
)

const (
	blanks = ".0_*xX-?" + string(drawnBlank)
	// separators may stand between cells in any form.
	separators = " \t|,;:!\"'()[]{}"
)

func isDigit[T byte | rune](char T) bool { return '1' <= char && char <= '9' }

func isBlank(r rune) bool { return strings.ContainsRune(blanks, r) }

func isCell(r rune) bool { return isDigit(r) || isBlank(r) }

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }

func countFunc(text string, counts func(rune) bool) (n int) {
	for _, r := range text {
		if counts(r) {
			n++
		}
	}
	return n
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, isDigit) }

// usualBlank returns the blank that a text has most of, or a dot.
func usualBlank(text string) rune {
	usual, most := '.', 0
	for _, blank := range blanks {
		if n := strings.Count(text, string(blank)); n > most {
			usual, most = blank, n
		}
	}
	return usual
}

// mixes reports whether two blanks may stand in one puzzle. Any other second kind is more likely
// a slip, or means something.
func mixes(a, b rune) bool {
	const dots, crosses = ".0" + string(drawnBlank), "xX"
	bothIn := func(kind string) bool { return strings.ContainsRune(kind, a) && strings.ContainsRune(kind, b) }
	return a == b || bothIn(dots) || bothIn(crosses)
}

// readCells reads a puzzle with one character for each cell and nothing else.
func readCells(cells string) reading {
	var got reading
	cells = withUsualBlank(cells)
	count, blank := utf8.RuneCountInString(cells), usualBlank(cells)
	if side := sukakuSide(cells); side > 0 {
		return refusal(otherRules(fmt.Sprintf("%dx%[1]d Sukaku", side)))
	}
	if side := otherSide(cells, count); side > 0 {
		return refusal(&Error{Cause: Size, Count: side})
	}
	for c, r := range cells { // all before the first flaw are single bytes
		switch {
		case isDigit(r) && c < len(got.Givens):
			got.Givens[c] = grid.Digit(r - '0')
		case isDigit(r) || mixes(r, blank):
		case count == len(got.Givens):
			return slip(cells, badCharacter(string(r), c/9+1))
		case !isBlank(r):
			return slip(cells, badCharacter(string(r), 0))
		}
	}
	if count != len(got.Givens) {
		return slip(cells, &Error{Cause: CellCount, Count: count})
	}
	return got
}

func isOwnBlank(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) || r == '#' || r == '@' }

// withUsualBlank puts dots for a letter, if that is all that a puzzle holds besides its digits.
func withUsualBlank(cells string) string {
	const fewestBlanks = 20
	i := strings.IndexFunc(cells, func(r rune) bool { return !isDigit(r) })
	if i < 0 || !isOwnBlank(rune(cells[i])) {
		return cells
	}
	blank := cells[i : i+1]
	if n := strings.Count(cells, blank); n < fewestBlanks || n+countFunc(cells, isDigit) != len(cells) || !hasDigit(cells) {
		return cells
	}
	return strings.ReplaceAll(cells, blank, ".")
}

// slip refuses some cells, and notes whether they miss being a puzzle by only one or two.
func slip(cells string, err *Error) reading {
	const mostSlips, fewestBlanks = 2, 20
	count := utf8.RuneCountInString(cells)
	digits, open := countFunc(cells, isDigit), strings.Count(cells, string(usualBlank(cells)))
	near := max(count-81, 81-count, count-digits-open) <= mostSlips && digits >= fewestGivens && open >= fewestBlanks
	return reading{err: err, near: near}
}

// otherSide returns the side of the grid of another size that the cells fill, or 0.
func otherSide(cells string, count int) int {
	for _, side := range [...]int{4, 6, 12, 16, 25} {
		tooHigh := func(r rune) bool { return side < 9 && (!isCell(r) || isDigit(r) && int(r-'0') > side) }
		if count == side*side && !strings.ContainsFunc(cells, tooHigh) &&
			countFunc(cells, isBlank) >= side && hasDigit(cells) {
			return side
		}
	}
	return 0
}

// words returns the spans of text between its separators.
func words(text string, separates func(rune) bool) (found []span) {
	start := -1
	for i, r := range text {
		if separates(r) == (start < 0) {
			continue
		}
		if start < 0 {
			start = i
		} else {
			found, start = append(found, span{start, i}), -1
		}
	}
	if start >= 0 {
		found = append(found, span{start, len(text)})
	}
	return found
}

func (s span) of(text string) string { return text[s.start:s.end] }

var date = lazy(`^\s*(?:\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.](?:19|20)?\d\d)(?:\s+\d\d?:\d\d(?::\d\d)?)?[\s,;]*$`)

// isDate takes nine characters for a row, whatever they look like.
func isDate(text string) bool { return len(strings.TrimSpace(text)) != 9 && date().MatchString(text) }
