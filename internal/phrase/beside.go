package phrase

import "strings"

var puzzleText = pattern(strings.Join([]string{
	"(?s:```.*?```)",             // a block of code
	`https?://\S+`,               // a link
	`\S{45,}`,                    // an encoded puzzle
	`[0-9.*_+-]{9,}`,             // a run of cells
	`(?:[0-9.][ ,|]+){8,}[0-9.]`, // a row with gaps
	`(?m:^[^\pL\n]*$)`,           // a line without letters
}, "|"))

// Beside returns what a message says beside its puzzle.
func Beside(message string) string { return singleSpaced(puzzleText().ReplaceAllString(message, " ")) }

// IsAllWords reports whether a message has nothing that could be a puzzle.
func IsAllWords(message string) bool { return Beside(message) == singleSpaced(message) }

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
