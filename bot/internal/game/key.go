package game

import (
	"strings"
	"unicode"

	"example.com/sudokubot/solver/variant"
)

// rowName also takes the word between two rows.
var rowName = pattern(`(?:row|zeile|r|z) ?(?:1[0-6]|[1-9]) *[=: ]|\b(?:1[0-6]|[1-9]) *[=:]|\b[au]nd\b`)

// KeyOf reduces a host's answer, or a player's, to what is compared: its letters and digits, in capitals.
func KeyOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, text)
}

// Accepts reports whether digits are the host's key, the whole solution, or its key rows in either order.
func (r Round) Accepts(digits string) bool {
	if r.Key != "" {
		return digits == r.Key
	}
	solution, width := r.Solution.Line(r.Puzzle.Size), r.Puzzle.Columns
	var down, up string
	for row := range r.KeyRows.All() {
		line := solution[int(row-1)*width:][:width]
		down, up = down+line, line+up
	}
	return digits == solution || digits == down || digits == up
}

// ReadKey reads the digits of two rows, however they are spaced, with or without the rows' names ("r3=…").
func ReadKey(text string, size variant.Size) (key string, ok bool) {
	for _, r := range rowName().ReplaceAllString(strings.ToLower(text), " ") {
		if d, _ := variant.ParseDigit(r); size.AllDigits().Has(d) {
			key += d.String()
		} else if len(key) > 2*size.Columns || !strings.ContainsRune(separators+"|/-+&\u00a0", r) {
			return "", false
		}
	}
	return key, len(key) == 2*size.Columns
}
