package notation

import (
	"strings"

	"example.com/sudokubot/solver/grid"
)

// No puzzle with fewer givens has just one solution.
const fewestGivens = 17

// Spot returns what is surely a puzzle in a text that may be ordinary chat. Such a puzzle has at
// least 17 digits and at most two pairs that clash, and its pencil marks are in order.
//
// nearMiss is the error of the first text that would be a puzzle but for a cell or two.
func Spot(text string) (sure []Puzzle, nearMiss *Error) { return Meter(nil).Spot(text) }

// Spot is [Spot] within the meter's allowance.
func (m Meter) Spot(text string) (sure []Puzzle, nearMiss *Error) {
	if !mayHoldPuzzle(text) {
		return nil, nil
	}
	return m.spot(text)
}

// spot stands apart because its results live on the heap, which ordinary chat need not pay for.
func (m Meter) spot(text string) (sure []Puzzle, nearMiss *Error) {
	// Reading a string cannot fail.
	_ = m.read(strings.NewReader(text), func(got *reading) bool {
		switch {
		case got.err == nil && !got.unsorted && isSure(got.Digits()):
			sure = append(sure, got.Puzzle)
		case got.near && nearMiss == nil:
			nearMiss = got.err
		}
		return true
	})
	return sure, nearMiss
}

func isSure(digits grid.Grid) bool {
	const mostClashes = 2
	filled, clashes := digits.Filled(), 0
	for c := range filled.All() {
		for peer := range c.Peers().And(filled).All() {
			if peer > c && digits[peer] == digits[c] {
				clashes++
			}
		}
	}
	return filled.Len() >= fewestGivens && clashes <= mostClashes
}

// mayHoldPuzzle turns most chat away in one pass. It looks for enough digits outside mentions and
// addresses, or for a link to a site that it knows.
func mayHoldPuzzle(text string) bool {
	const shortest = 30
	if len(text) < shortest {
		return false
	}
	digits := 0
	for i := 0; i < len(text) && digits < fewestGivens; i++ {
		switch char := text[i]; {
		case isDigit(char) || char == 0xef || char == 0: // the latter begin a full-width digit, or UTF-16
			digits++
		case char == '<' && i+1 < len(text) && strings.IndexByte("@#:at", text[i+1]) >= 0:
			i += max(0, strings.IndexByte(text[i:min(i+60, len(text))], '>'))
		case char == '/' && strings.HasPrefix(text[i:], "//discord.com/"):
			for i+1 < len(text) && (text[i+1] == '/' || text[i+1] == '.' || text[i+1] >= '0' && text[i+1] <= 'z') {
				i++
			}
		case char == '/':
			host := text[max(0, i-40):i]
			host = host[strings.LastIndexFunc(host, endsHost)+1:]
			if strings.Contains(host, ".") && readerFor(strings.ToLower(host)) != nil {
				return true
			}
		}
	}
	return digits >= fewestGivens || strings.Contains(text, "_square:") || strings.Contains(text, ":zero:")
}

// endsHost reports whether a character cannot be part of a known site's name.
func endsHost(r rune) bool {
	belowLetters := r|' ' < 'a' && r != '.' && r != '-'
	return belowLetters || r > 'z' || r == '_'
}
