package notation

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
)

var puzzLinkPage = lazy(`\?([a-z-]+)(?:_edit)?/(?:[a-z]/)?(\d\d?)/(\d\d?)/([\da-z-]*)`)

// readPuzzLink reads numbers in hexadecimal, with "-" before two digits, and g to z for 1 to 20 blanks.
func readPuzzLink(l link) reading {
	page := puzzLinkPage().FindStringSubmatch(l.rest)
	if page == nil {
		return unknownLink()
	}
	side, _ := strconv.Atoi(page[2])
	switch {
	case page[1] != "sudoku":
		return refusal(otherRules(page[1]))
	case side < 2 || side > variant.MaxSize || page[2] != page[3]:
		return refusal(&Error{Cause: SizeLimit, Count: side})
	}
	p := variant.BarePuzzle(side, variant.Grid{})
	cells := slices.Collect(p.Cells().All())
	for code := page[4]; code != ""; {
		sign, length := code[:1], 1
		if sign == "-" && len(code) >= 3 {
			sign, length = code[1:3], 3
		}
		code = code[length:]
		digit, err := strconv.ParseUint(sign, 16, 8)
		switch blanks := strings.Index("ghijklmnopqrstuvwxyz", sign) + 1; {
		case blanks > 0 && blanks <= len(cells):
			cells = cells[blanks:]
		case err == nil && len(cells) > 0 && int(digit) <= side:
			p.Givens[cells[0]], cells = variant.Digit(digit), cells[1:]
		default:
			return damagedLink()
		}
	}
	if len(cells) > 0 {
		return damagedLink()
	}
	return readingOfAny(p.Start())
}
