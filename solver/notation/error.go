package notation

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/grid"
)

// Cause is why a text could not be read.
type Cause string

// The causes of an Error, with the fields that each of them sets.
const (
	NoPuzzle     Cause = "no-puzzle"
	NotText      Cause = "not-text"
	Workbook     Cause = "workbook" // or another packed file
	SoloSave     Cause = "solo-save"
	UnknownForm  Cause = "unknown-form"  // Found is the start of a list's line
	OtherSite    Cause = "other-site"    // Found is its name
	CellCount    Cause = "cell-count"    // Count
	FullStop     Cause = "full-stop"     // 82 cells, of which the last, Found, may end a sentence
	RowCount     Cause = "row-count"     // Count
	RowLength    Cause = "row-length"    // Row, Count
	BadCharacter Cause = "bad-character" // Found, and Row if it is known
	Uneven       Cause = "uneven"        // cells in groups of unequal length, so that some may have slipped
	Ambiguous    Cause = "ambiguous"     // a table with empty rows or columns on both sides
	NoCandidates Cause = "no-candidates" // Cell
	Size         Cause = "size"          // Count is the length of a side
	SizeLimit    Cause = "size-limit"    // more than 16 rows or columns, or only one cell; Count if it is known
	Variant      Cause = "variant"       // Found is its name, if the source has one
	ShortLink    Cause = "short-link"    // ID, if it is SudokuPad's
	UnknownLink  Cause = "unknown-link"
	DamagedLink  Cause = "damaged-link"
	DamagedCode  Cause = "damaged-code"
	DamagedFile  Cause = "damaged-file"
	Seed         Cause = "seed" // a seed for another program's generator
	TooLarge     Cause = "too-large"
)

// Error says what is wrong with a text.
type Error struct {
	Cause Cause
	// Line is where the trouble is, counted from 1, or 0 if it has no one place.
	Line int
	// Count is the number of cells or rows found.
	Count int
	// Row is the grid's row, counted from 1.
	Row  int
	Cell grid.Cell
	// Found comes from the text. It is short and printable, and holds no backtick.
	Found string
	// ID is the name of a puzzle on SudokuPad's server. It is a stranger's text.
	ID string
}

// Error words the cause in English, without the line.
func (e *Error) Error() string {
	switch e.Cause {
	case NotText:
		return "not a text file"
	case Workbook:
		return "a workbook (such as xlsx) or another packed file; save the grid as CSV"
	case SoloSave:
		return "a saved game of Solo or its kin; use its game ID"
	case UnknownForm:
		return fmt.Sprintf("%q is no form of puzzle that can be read", e.Found)
	case OtherSite:
		return fmt.Sprintf("links of %s are not read; use a SudokuPad link, or the digits", e.Found)
	case CellCount:
		return fmt.Sprintf("%d cells, 81 are needed", e.Count)
	case FullStop:
		return fmt.Sprintf("82 cells, 81 are needed; if the last %q ends a sentence, leave it out", e.Found)
	case RowCount:
		return fmt.Sprintf("%d rows, 9 are needed", e.Count)
	case RowLength:
		return fmt.Sprintf("row %d has %d cells, 9 are needed", e.Row, e.Count)
	case BadCharacter:
		if e.Row > 0 {
			return fmt.Sprintf("%q in row %d is not a digit or this puzzle's blank", e.Found, e.Row)
		}
		return fmt.Sprintf("%q is not a digit or this puzzle's blank", e.Found)
	case Uneven:
		return "the cells are spaced unevenly, so their places are not certain"
	case Ambiguous:
		return "empty rows or columns on both sides hide where the grid begins; write 0 in its blanks"
	case NoCandidates:
		return fmt.Sprintf("%v has neither a digit nor a candidate", e.Cell)
	case Size:
		return fmt.Sprintf("a puzzle of size %dx%[1]d in a form that is only read for 9x9", e.Count)
	case SizeLimit:
		if e.Count > 0 {
			return fmt.Sprintf("a puzzle of size %dx%[1]d, but a grid must have 2 to 16 rows and columns", e.Count)
		}
		return "a grid must have 2 to 16 rows and columns"
	case Variant:
		if e.Found != "" {
			return fmt.Sprintf("a variant (%s) in a form that is only read for classics", e.Found)
		}
		return "a variant in a form that is only read for classics"
	case ShortLink:
		return "a short link, whose puzzle is on that site's server; use the digits or the long link"
	case UnknownLink:
		return "no puzzle found in the link; use a screenshot of its page, or the digits"
	case DamagedLink:
		return "the link is damaged or cut short"
	case DamagedCode:
		return "the code is damaged or cut short"
	case DamagedFile:
		return "the file is damaged or cut short"
	case Seed:
		return "a random seed, which holds no puzzle; use the game ID"
	case TooLarge:
		return "too large or too complex to be a puzzle"
	default:
		return "no puzzle found"
	}
}

func badCharacter(found string, row int) *Error {
	return &Error{Cause: BadCharacter, Found: quotable(found), Row: row}
}

func otherRules(name string) *Error { return &Error{Cause: Variant, Found: quotable(name)} }

// quotable makes a piece of the text fit to stand in a sentence.
func quotable(text string) string {
	const longest = 24
	var out strings.Builder
	for _, r := range text {
		switch {
		case out.Len() >= longest:
			return out.String() + "…"
		case r == drawnBlank:
			out.WriteRune('□')
		case r == '`' || !unicode.IsPrint(r) || unicode.IsMark(r):
			fmt.Fprintf(&out, "%U", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
