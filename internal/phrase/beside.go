package phrase

import (
	"slices"
	"strings"
)

var puzzleText = pattern(strings.Join([]string{
	"(?s:```.*?```)",             // a block of code
	`https?://\S+`,               // a link
	`\S{45,}`,                    // an encoded puzzle
	`[0-9.*_+-]{9,}`,             // a run of cells
	`(?:[0-9.][ ,|]+){8,}[0-9.]`, // a row with gaps
	`(?m:^[^\pL\n]*$)`,           // a line without letters
}, "|"))

// Beside returns what a message says beside its puzzle.
func Beside(message string) string {
	return singleSpaced(puzzleText().ReplaceAllStringFunc(Apart(message), func(found string) string {
		if linkedCell().MatchString(found) && !strings.Contains(found, "://") {
			return withoutGrid(found)
		}
		return " "
	}))
}

// linkedCell matches a piece of a chain, which may be one long word, or stand in a block of code.
var linkedCell = pattern(`(?i)[)\d\[=-]r\d+c\d+\]? ?[=-]|r\d+c\d+ [=-]\d[=-]|r\d+c\d+(?:[=≠]|<>)\d ?(?:→|->)`)

// withoutGrid keeps the lines that name a cell.
func withoutGrid(text string) string {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return !namedCell().MatchString(line) })
	return strings.Join(lines, " ")
}

// IsAllWords reports whether a message has nothing that could be a puzzle.
func IsAllWords(message string) bool { return Beside(message) == singleSpaced(message) }

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
