// Package notation reads puzzles as people paste and save them, and writes them for other programs.
//
// One reader, [Read], knows every form: a line of 81 cells, nine rows, pencil-mark grids, arrays,
// the files of common programs, and links that hold their puzzle. It fetches nothing, and it never
// pads, cuts or guesses: what it cannot be sure of is an [Error] that names the cause. Clashing
// digits are read as they stand.
package notation

import (
	"io"
	"iter"
	"regexp"
	"sync"

	"example.com/sudokubot/solver/grid"
)

// Puzzle is a position that was read.
type Puzzle struct {
	grid.Position
	// Line is where it begins, counted from 1.
	Line int
	// Rules is the rules text of a link, if it has one. It is a stranger's text.
	Rules string
}

// Read yields each puzzle of a text in order, and an [*Error] in place of each that is unreadable.
// A text without any puzzle yields one such error. Any other error is r's own, and comes last.
//
// Memory does not grow with the length of the text, and a puzzle on one line is yielded before
// the next line is asked for.
func Read(r io.Reader) iter.Seq2[Puzzle, error] { return Meter(nil).Read(r) }

// Read is [Read] within the meter's allowance.
func (m Meter) Read(r io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		err := m.read(r, func(got *reading) bool {
			if got.err != nil {
				return yield(Puzzle{}, got.err)
			}
			return yield(got.Puzzle, nil)
		})
		if err != nil {
			yield(Puzzle{}, err)
		}
	}
}

// The limits lie far above real use.
const (
	maxLine  = 1 << 20 // bytes in a line
	maxDepth = 32      // levels of nesting in XML
	maxRows  = 900     // rows of grids with nothing between them
)

// lazy compiles a pattern on first use, so that the package costs nothing at start.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
