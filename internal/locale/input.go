package locale

import "example.com/sudokubot/solver/notation"

// The options that take a puzzle.
const (
	AboutPuzzleOption  Phrase = "input.option.puzzle"
	AboutPrivateOption Phrase = "input.option.private"
)

// Cause says why a text is not a puzzle.
func (v Voice) Cause(err *notation.Error) string {
	// Found has no backtick, so that it stays within its code span.
	return v.Say("input.cause."+string(err.Cause), Vars{"N": err.Count, "Row": err.Row, "Cell": err.Cell, "Found": err.Found})
}

// Unreadable adds to the cause on which line it is, if that is not plain.
func (v Voice) Unreadable(err *notation.Error) string {
	why := v.Cause(err)
	if err.Line <= 1 || err.Line == err.Row {
		return why
	}
	return v.Say("input.on-line", Vars{"Why": why, "Line": err.Line})
}
