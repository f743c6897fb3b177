package scan

import (
	"errors"
	"fmt"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Cause is why a picture gave no puzzle.
type Cause string

// The causes.
const (
	OtherFormat Cause = "other-format"
	Damaged     Cause = "damaged"
	TooLarge    Cause = "too-large"
	NoGrid      Cause = "no-grid"
	OtherSize   Cause = "other-size"
	FewDigits   Cause = "few-digits"
	Variant     Cause = "variant"
	// OtherPuzzle is a sudoku, but not the one that is known.
	OtherPuzzle Cause = "other-puzzle"
	// UnclearCages is a killer whose cages or sums are not legible.
	UnclearCages Cause = "unclear-cages"
)

// NeedsLink reports whether the puzzle's link may do what the picture could not.
func (c Cause) NeedsLink() bool {
	return slices.Contains([]Cause{Variant, FewDigits, OtherSize, UnclearCages, OtherPuzzle}, c)
}

// The limits of a picture.
const (
	MaxMegapixels = 65
	MaxMegabytes  = 32
)

// Error says why a picture gave no puzzle.
type Error struct {
	Cause Cause
	// Format names the file's format, such as "HEIC", if it is known.
	Format string
	// Seen are the digits of a 9x9 that was refused all the same. The refusal can tell whether they have a solution.
	Seen *variant.Puzzle
}

// CauseOf is empty unless an error is, or wraps, an *Error.
func CauseOf(err error) Cause {
	if refusal, refused := errors.AsType[*Error](err); refused {
		return refusal.Cause
	}
	return ""
}

func (e *Error) Error() string {
	switch e.Cause {
	case OtherFormat:
		if e.Format == "" {
			return "not a PNG, JPEG, WebP or GIF picture"
		}
		return fmt.Sprintf("cannot read %s files: use PNG, JPEG, WebP or GIF", e.Format)
	case Damaged:
		return fmt.Sprintf("the %s picture is damaged or cut short", e.Format)
	case TooLarge:
		return fmt.Sprintf("the picture is too large: the limits are %d megapixels and %d MB",
			MaxMegapixels, MaxMegabytes)
	case OtherSize:
		return "the grid in the picture cannot be read as a sudoku from 4x4 to 16x16; give it as a link or as text"
	case FewDigits:
		return "the grid in the picture has too few digits; give a variant as a link"
	case Variant:
		return "the picture shows a sudoku variant whose rules cannot be read from it; give it as a link"
	case UnclearCages:
		return "the cages or sums in the picture are not legible; give a sharper picture, or a link"
	case OtherPuzzle:
		return "the picture shows another puzzle, or a part of its grid is cut off"
	default:
		return "no sudoku grid found in the picture"
	}
}
