// Package variants is what the bot and the command line share for puzzles that are not classics:
// reading them among classics, and checking one by its rules or by the answer that it holds.
package variants

import (
	"errors"
	"io"
	"iter"
	"math"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link"
)

// Puzzle is a classic or a variant that was read.
type Puzzle struct {
	notation.Puzzle
	// Variant is set in place of the classic position. It has yet to pass through Understand.
	Variant *variant.Position
}

// Reader reads classics and variants from one text. The zero value is ready to use.
type Reader struct {
	// Meter bounds the work.
	Meter notation.Meter
	// Expand, if set, puts long links in the place of a line's short ones.
	Expand func(line string) string
	// Unasked is set for talk, in which a long number is no grid.
	Unasked bool
}

// Read is [notation.Read] for puzzles of any size and rules. An unreadable one is a
// [*notation.Error] or a [*link.Error].
func (r Reader) Read(source io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		m := &merger{meter: r.Meter, yield: yield, read: link.ReadAsked}
		if r.Unasked {
			m.read = link.Read
		}
		m.tap = newTap(source, r.Expand, m.catchUp)
		for classic, err := range r.Meter.Read(m.tap) {
			if unreadable, ok := errors.AsType[*notation.Error](err); ok {
				m.addError(unreadable)
			} else if err != nil {
				m.emit(Puzzle{}, err)
			} else {
				m.addClassic(&classic)
			}
			if m.stopped {
				return
			}
		}
		m.catchUp()
	}
}

// linkWork is what a variant's link is taken to cost, in the units of notation.Meter.
const linkWork = 512 << 10

// merger gives package link the text that package notation has read, and decides between the two
// where both have found something.
type merger struct {
	tap   *tap
	meter notation.Meter
	read  func(text string) iter.Seq2[link.Puzzle, error]
	yield func(Puzzle, error) bool
	// waiting is what link has found, and lastVariant the last of that to be passed on.
	waiting           []finding
	lastVariant       finding
	results, variants int
	stopped           bool
}

type finding struct {
	link.Puzzle
	err *link.Error
}

func (m *merger) look() {
	text, firstLine := m.tap.take()
	for p, err := range m.read(text) {
		f := finding{Puzzle: p}
		if unreadable, ok := errors.AsType[*link.Error](err); ok {
			f.err, f.Line = unreadable, unreadable.Line
			unreadable.Line += firstLine - 1
		}
		f.Line += firstLine - 1
		if f.err != nil && (f.err.Cause == link.ShortLink || f.err.Cause == link.Seed) {
			continue // notation tells of these
		}
		m.waiting = append(m.waiting, f)
		if m.meter != nil && !m.meter(linkWork) {
			return
		}
	}
}

func (m *merger) catchUp() {
	m.look()
	m.passOn(math.MaxInt)
}

// passOn yields what link has found before a line.
func (m *merger) passOn(line int) {
	for ; len(m.waiting) > 0 && m.waiting[0].Line < line; m.waiting = m.waiting[1:] {
		m.emitFinding(m.waiting[0])
	}
}

func (m *merger) emitFinding(f finding) {
	m.lastVariant = f
	m.variants++
	switch {
	case f.err != nil:
		m.emit(Puzzle{}, f.err)
	case f.IsClassic():
		m.emit(Puzzle{Puzzle: notation.Puzzle{Position: solver.SortMarks(f.Classic()), Line: f.Line}}, nil)
	default:
		m.emit(Puzzle{Puzzle: notation.Puzzle{Line: f.Line}, Variant: &f.Position}, nil)
	}
}

func (m *merger) emit(p Puzzle, err error) {
	m.results++
	m.stopped = m.stopped || !m.yield(p, err)
}

// addClassic lets a link's rules win over its bare digits, which may look like a classic.
func (m *merger) addClassic(classic *notation.Puzzle) {
	if m.tap.mayHoldVariant() {
		m.look()
	} else {
		m.tap.drop()
	}
	m.passOn(classic.Line)
	for i, f := range m.waiting {
		if f.err != nil || f.Line != classic.Line || f.Size != variant.Square(9) || f.Givens.Classic() != classic.Givens {
			continue
		}
		m.waiting = slices.Delete(m.waiting, i, i+1)
		if !f.IsClassic() {
			m.emitFinding(f)
			return
		}
		break
	}
	m.emit(Puzzle{Puzzle: *classic}, nil)
}

// addError drops an error that is about a text which link has read.
func (m *merger) addError(err *notation.Error) {
	m.look()
	if err.Cause == notation.DamagedLink || err.Cause == notation.TooLarge {
		m.waiting = slices.DeleteFunc(m.waiting, func(f finding) bool { return f.err != nil && f.Line == err.Line })
	}
	covered := func(f finding) bool { return f.covers(err) }
	onlyVariants := m.tap.ended && m.results == m.variants && m.variants+len(m.waiting) > 0
	if covered(m.lastVariant) || slices.ContainsFunc(m.waiting, covered) || (onlyVariants && !meantAsPuzzle(err)) {
		m.passOn(err.Line + 1)
		return
	}
	m.passOn(err.Line)
	m.emit(Puzzle{}, err)
}

func (f finding) covers(err *notation.Error) bool {
	switch {
	case f.Line == 0 || err.Cause == notation.ShortLink:
		return false
	case f.err != nil || f.Size == variant.Square(9) || err.Cause == notation.DamagedLink:
		return f.Line == err.Line
	}
	const titleLines = 3
	return f.Line-titleLines <= err.Line && err.Line <= f.Line+2*f.Rows && (f.Line == err.Line || !meantAsPuzzle(err))
}

// meantAsPuzzle tells a broken classic or link from the talk around a variant.
func meantAsPuzzle(err *notation.Error) bool {
	nearly81 := err.Cause == notation.CellCount && 70 <= err.Count && err.Count <= 90
	return nearly81 || err.Cause == notation.ShortLink || err.Cause == notation.DamagedLink
}
