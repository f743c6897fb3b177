package link

import (
	"errors"

	"example.com/sudokubot/solver/variant/link/internal/form"
)

// Cause is why a puzzle could not be read.
type Cause string

// The causes of an Error.
const (
	Damaged   Cause = "damaged"
	TooLarge  Cause = "too-large"
	Size      Cause = "size"       // more than 16 rows or columns, or only one cell
	ShortLink Cause = "short-link" // the puzzle is on that site's server
	Seed      Cause = "seed"       // a seed for Solo's generator
)

// Error says what is wrong with a puzzle in a text.
type Error struct {
	Cause Cause
	// Line is where the puzzle begins, counted from 1.
	Line int
	// ID is the name of a ShortLink's puzzle on SudokuPad's server. It is a stranger's text.
	ID string
}

// Error words the cause in English, without the line.
func (e *Error) Error() string {
	switch e.Cause {
	case TooLarge:
		return "too large or too deeply nested to be a puzzle"
	case Size:
		return "a grid must have 2 to 16 rows and columns"
	case ShortLink:
		return "a short link, whose puzzle is on that site's server; use the long link"
	case Seed:
		return "a random seed, which holds no puzzle; use the game ID"
	default:
		return "the link or code is damaged or cut short"
	}
}

func errorOf(err error, line int) *Error {
	if own, ok := errors.AsType[*Error](err); ok {
		own.Line = line
		return own
	}
	for known, cause := range map[error]Cause{form.ErrTooLarge: TooLarge, form.ErrSize: Size, form.ErrSeed: Seed} {
		if errors.Is(err, known) {
			return &Error{Cause: cause, Line: line}
		}
	}
	return &Error{Cause: Damaged, Line: line}
}
