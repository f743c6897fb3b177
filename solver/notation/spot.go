package notation

import (
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
)

// No puzzle with fewer givens has just one solution.
const fewestGivens = 17

// Spot returns what is surely a puzzle, of any kind, in a text that may be ordinary chat. A classic
// has at least 17 digits and at most two pairs that clash, and its pencil marks are in order.
//
// nearMiss is the error of the first text that would be a classic but for a cell or two.
func Spot(text string) (sure []Puzzle, nearMiss *Error) { return Reader{}.Spot(text) }

// Spot is [Spot] with these options.
func (r Reader) Spot(text string) (sure []Puzzle, nearMiss *Error) {
	if !mayHoldPuzzle(text) {
		return nil, nil
	}
	return r.spot(text)
}

// spot stands apart because its results live on the heap, which ordinary chat need not pay for.
func (r Reader) spot(text string) (sure []Puzzle, nearMiss *Error) {
	// Reading a string cannot fail.
	_ = r.read(strings.NewReader(text), func(got *reading) bool {
		switch {
		case got.err == nil && !got.doubtful && got.isSure():
			sure = append(sure, got.puzzle())
		case got.near && nearMiss == nil:
			nearMiss = got.err
		}
		return true
	})
	return sure, nearMiss
}

func (r *reading) isSure() bool {
	mayBeClassic := r.other == nil || r.other.Rows == 9 && isInDoubt(r.other.Puzzle)
	return !mayBeClassic || isSure(r.position().Digits().Classic())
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

// mayHoldPuzzle turns most chat away in one pass. It looks for enough cells outside mentions and
// addresses, for the head of a code, or for a link to a site that it knows.
func mayHoldPuzzle(text string) bool {
	const fewestCells, fewestDigits = 16, 3
	digits, open, arrows := 0, 0, 0
	for i := 0; i < len(text) && digits < fewestGivens; i++ {
		switch char := text[i]; {
		case isDigit(char) || char == 0xef: // the latter begins a full-width digit
			digits++
		case char >= utf8.RuneSelf || isBlank(rune(char)) || isFieldSeparator(rune(char)) || char == '|':
			open++
		case char == '^' || char == '`':
			arrows++
		case char == '<' && i+1 < len(text) && strings.IndexByte("@#:at", text[i+1]) >= 0:
			i += max(0, strings.IndexByte(text[i:min(i+60, len(text))], '>'))
		case char == '<':
			arrows++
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
	hasCells := digits >= fewestDigits && digits+open >= fewestCells
	return hasCells || arrows >= fewestArrows || hasSoloSize(text) || sudokuPadCode.mayHold(text) ||
		strings.Contains(text, "_square:") || strings.Contains(text, ":zero:")
}

// endsHost reports whether a character cannot be part of a known site's name.
func endsHost(r rune) bool {
	belowLetters := r|' ' < 'a' && r != '.' && r != '-'
	return belowLetters || r > 'z' || r == '_'
}
