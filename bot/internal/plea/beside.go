package plea

import (
	"regexp"
	"strings"
)

// puzzleText is a block of code, a link, an encoded or a long run of cells, or a line without letters.
var puzzleText = regexp.MustCompile("(?s:```.*?```)|https?://\\S+|\\S{45,}|[0-9.*_+-]{9,}|(?:[0-9.][ ,|]+){8,}[0-9.]|(?m:^[^\\pL\n]*$)")

// Beside returns what a message says beside its puzzle.
func Beside(message string) string {
	return strings.Join(strings.Fields(puzzleText.ReplaceAllString(message, " ")), " ")
}

// IsAllWords reports whether a message has nothing that could be a puzzle.
func IsAllWords(message string) bool {
	return Beside(message) == strings.Join(strings.Fields(message), " ")
}
