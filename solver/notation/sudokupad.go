package notation

import (
	"net/url"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

const sudokuPad = "https://sudokupad.app/"

var sudokuPadFormats = []struct {
	prefix string
	decode func(json []byte) (*format.Source, error)
}{{"fpuzzles", format.FPuzzles}, {"fpuz", format.FPuzzles}, {"scl", format.SCL}, {"ctc", format.SCL}}

func readSudokuPadLink(l link) reading {
	id, ok := l.parameter("puzzleid")
	if !ok {
		id, _, _ = strings.Cut(strings.TrimPrefix(l.rest, "sudoku/"), "?")
		id, _, _ = strings.Cut(id, "#")
	}
	for _, f := range sudokuPadFormats {
		if payload, ok := strings.CutPrefix(id, f.prefix); ok && isPacked(payload) {
			return readPacked(payload, f.decode)
		}
	}
	if isSCF(id) {
		return readSCF(strings.TrimPrefix(id, "scf"))
	}
	if id = trimPunctuation(id); id == "" {
		return unknownLink()
	}
	return refusal(&Error{Cause: ShortLink, ID: id})
}

// isPacked tells a payload from a short link that happens to begin like one, as "ctc/fir" does.
// Packed, any text that begins with a brace begins with "N".
func isPacked(payload string) bool {
	return len(payload) > 9 && payload[0] == 'N' || len(payload) > 100
}

// isSCF allows for a short link that begins with "scf". No puzzle is that short.
func isSCF(id string) bool { return strings.HasPrefix(id, "scf") && len(id) > 16 }

// LongLink returns the link for what SudokuPad's server holds under a short one: a packed payload
// with its prefix, or the bare text of a puzzle. It reports false for anything else.
func LongLink(stored string) (string, bool) {
	stored = strings.TrimSpace(stored)
	if strings.HasPrefix(stored, "{") {
		prefix := "scl"
		if strings.Contains(stored, `"grid"`) && strings.Contains(stored, `"size"`) {
			prefix = "fpuzzles"
		}
		return sudokuPad + prefix + pack(stored), true
	}
	if decoded, err := url.PathUnescape(stored); err == nil {
		stored = decoded
	}
	for _, f := range sudokuPadFormats {
		if payload, ok := strings.CutPrefix(stored, f.prefix); ok {
			if strings.HasPrefix(payload, "{") {
				return sudokuPad + f.prefix + pack(payload), true
			}
			return sudokuPad + f.prefix + url.QueryEscape(payload), isPacked(payload)
		}
	}
	return sudokuPad + url.PathEscape(stored), isSCF(stored)
}

// readSCF reads run-packed cells and their flags.
func readSCF(payload string) reading {
	givens, flags, ok := codec.ReadRunPacked(payload)
	if !ok {
		return damagedLink()
	}
	var rules []variant.Rule
	const mostRules = 6 // both diagonals and four windows
	for flags = trimPunctuation(flags); flags != "" && len(rules) <= mostRules; {
		flag := flags[0]
		switch flags = flags[1:]; flag {
		case '*':
		case 'x':
			rules = append(rules, rulesNamed("diagonal", nine)...)
		case 'w':
			rules = append(rules, rulesNamed("windoku", nine)...)
		case 't', 'a': // a title or an author, in which a star is doubled
			_, flags, _ = strings.Cut(strings.ReplaceAll(flags, "**", ""), "*")
		default:
			return damagedLink()
		}
	}
	return readingOf(grid.Position{Givens: givens}).ruled(nil, rules...)
}
