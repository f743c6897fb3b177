package notation

import (
	"strings"
	"unicode"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

func readExchangeLink(l link) reading {
	code, ok := l.parameter("s")
	if !ok {
		return unknownLink()
	}
	if !strings.ContainsFunc(code, unicode.IsLetter) {
		return readLinkedCells(code)
	}
	givens, rest, ok := codec.ReadRunPacked(trimPunctuation(code))
	if !ok || rest != "" {
		return damagedLink()
	}
	return readingOf(grid.Position{Givens: givens})
}
