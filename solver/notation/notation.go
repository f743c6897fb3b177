// Package notation reads puzzles of any size and rules as people paste and save them, and writes
// them for other programs.
//
// One reader, [Read], knows every form: a line of cells, rows, pencil-mark grids, arrays, the files
// of common programs, the codes of killers, and links that hold their puzzle. It fetches nothing,
// and it never pads or cuts: what it cannot be sure of is an [Error] that names the cause. Clashing
// digits are read as they stand. Rules that stand in drawings or in prose are left to [Understand].
// What it passes over or assumes is in the puzzle's Caveats.
package notation

import (
	"io"
	"iter"
	"regexp"
	"sync"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// Puzzle is a position that was read.
type Puzzle struct {
	// Line is where it begins, counted from 1.
	Line    int
	classic grid.Position
	// other is set in place of classic.
	other *variant.Position
}

// Position returns a puzzle of any kind. It has yet to pass through [Understand].
func (p Puzzle) Position() variant.Position {
	if p.other != nil {
		return *p.other
	}
	return variant.PositionOf(p.classic)
}

// Classic is the quick way to a classic 9x9, which needs no [Understand]. It reports false for
// any other puzzle, also for one that Understand may yet find to be a classic.
func (p Puzzle) Classic() (grid.Position, bool) { return p.classic, p.other == nil }

// Reader holds the options of reading. The zero value is ready to use.
type Reader struct {
	Meter Meter
	// Expand, if set, puts long links in the place of a line's short ones.
	Expand func(line string) string
	// IsFile says that the text is no message, so that any words on a line of their own may be a rule.
	IsFile bool
}

// Read yields each puzzle of a text in order, and an [*Error] in place of each that is unreadable.
// A text without any puzzle yields one such error. Any other error is the source's own, and comes last.
//
// Memory does not grow with the length of the text, and a 9x9 on one line is yielded before the
// source is asked for more.
func Read(source io.Reader) iter.Seq2[Puzzle, error] { return Reader{}.Read(source) }

// Read is [Read] with these options.
func (r Reader) Read(source io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		err := r.read(source, func(got *reading) bool {
			if got.err != nil {
				return yield(Puzzle{}, got.err)
			}
			return yield(got.puzzle(), nil)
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
