package game

import (
	"context"
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// shuffleBudget bounds the search on a grid that is nothing like a sudoku.
const shuffleBudget = 2_000_000

// box is the shape of a plain grid's boxes.
type box struct{ height, width int }

var classicBox = box{3, 3}

// axis is a partial map of rows, or of columns, that keeps those of a band together.
type axis struct {
	all                  uint16
	bandOf               [variant.MaxSize]uint8
	lines                [variant.MaxSize]uint16 // of each line's band
	line, band           [variant.MaxSize]uint16 // where each goes, as a set of lines; empty while it is open
	usedLines, usedBands uint16
}

func newAxis(lines, inBand int) axis {
	a := axis{all: 1<<lines - 1}
	for line := range lines {
		a.bandOf[line], a.lines[line] = uint8(line/inBand), (1<<inBand-1)<<(line/inBand*inBand)
	}
	return a
}

// options returns the set of lines to which a line may go.
func (a *axis) options(line int) uint16 {
	switch band := a.band[a.bandOf[line]]; {
	case a.line[line] != 0:
		return a.line[line]
	case band != 0:
		return band &^ a.usedLines
	}
	return a.all &^ a.usedBands
}

// send maps a line, and returns what undo needs.
func (a *axis) send(line, to int) (oldLine, oldBand uint16) {
	band := &a.band[a.bandOf[line]]
	oldLine, oldBand = a.line[line], *band
	a.line[line], *band = 1<<to, a.lines[to]
	a.usedLines |= a.line[line]
	a.usedBands |= *band
	return oldLine, oldBand
}

func (a *axis) undo(line int, oldLine, oldBand uint16) {
	a.usedLines &^= a.line[line] &^ oldLine
	a.usedBands &^= a.band[a.bandOf[line]] &^ oldBand
	a.line[line], a.band[a.bandOf[line]] = oldLine, oldBand
}

// shuffle searches for a symmetry of sudoku that lays a pattern's digits on a target's. It fixes
// rows, columns and labels only as the digits call for them, so each digit rules out most of what
// is left, and few of a 9x9's 1.2 million million symmetries are ever tried.
type shuffle struct {
	ctx           context.Context
	clues         []variant.Candidate
	target        variant.Grid
	rows, columns axis
	label         [variant.MaxSize + 1]variant.Digit
	usedLabels    variant.Digits
	mayMiss       int
	accept        func(sh *shuffle, missed int) bool
	budget        int
}

// embeds reports whether some symmetry that accept agrees to lays all but mayMiss of the
// pattern's digits on the target's.
func embeds(ctx context.Context, b box, pattern, target variant.Grid, mayMiss int, accept func(*shuffle, int) bool) bool {
	clues := tightestFirst(pattern)
	if len(clues)-mayMiss > target.Filled().Len() {
		return false
	}
	for _, side := range []variant.Grid{target, flipped(target)} {
		sh := shuffle{ctx: ctx, clues: clues, target: side, mayMiss: mayMiss, accept: accept, budget: shuffleBudget}
		sh.rows, sh.columns = newAxis(b.height*b.width, b.height), newAxis(b.height*b.width, b.width)
		if sh.lay(0, 0) {
			return true
		}
	}
	return false
}

func (sh *shuffle) lay(next, missed int) bool {
	if next == len(sh.clues) {
		return sh.accept(sh, missed)
	}
	sh.budget--
	if sh.budget%1024 == 0 && sh.ctx.Err() != nil {
		sh.budget = -1
	}
	if sh.budget < 0 {
		return false
	}
	clue := sh.clues[next]
	row, column := clue.Cell.Row(), clue.Cell.Column()
	label, labels := sh.label[clue.Digit], sh.usedLabels
	fits := label.Set()
	if label == 0 {
		fits = ^labels
	}
	for rows := sh.rows.options(row); rows != 0; rows &= rows - 1 {
		for columns := sh.columns.options(column); columns != 0; columns &= columns - 1 {
			r, c := bits.TrailingZeros16(rows), bits.TrailingZeros16(columns)
			found := sh.target[variant.CellAt(r, c)]
			if !fits.Has(found) {
				continue
			}
			oldRow, oldBand := sh.rows.send(row, r)
			oldColumn, oldStack := sh.columns.send(column, c)
			sh.label[clue.Digit], sh.usedLabels = found, labels|found.Set()
			if sh.lay(next+1, missed) {
				return true
			}
			sh.label[clue.Digit], sh.usedLabels = label, labels
			sh.columns.undo(column, oldColumn, oldStack)
			sh.rows.undo(row, oldRow, oldBand)
		}
	}
	return missed < sh.mayMiss && sh.lay(next+1, missed+1)
}

// compare returns the target's digit where a cell of the pattern lands, and what d is called
// there. Either is zero if that is still open.
func (sh *shuffle) compare(c variant.Cell, d variant.Digit) (found, label variant.Digit) {
	at, fixed := sh.landing(c)
	if !fixed {
		return 0, 0
	}
	return sh.target[at], sh.label[d]
}

// landing returns the target's cell on which one of the pattern lands, unless that is still open.
func (sh *shuffle) landing(c variant.Cell) (at variant.Cell, fixed bool) {
	row, column := sh.rows.line[c.Row()], sh.columns.line[c.Column()]
	if row == 0 || column == 0 {
		return 0, false
	}
	return variant.CellAt(bits.TrailingZeros16(row), bits.TrailingZeros16(column)), true
}

// tightestFirst orders a grid's digits so that each shares as much as it can with those before it.
func tightestFirst(g variant.Grid) []variant.Candidate {
	var rest, ordered []variant.Candidate
	var inRow, inColumn, alike [variant.MaxSize + 1]int
	for c := range g.Filled().All() {
		rest = append(rest, variant.Candidate{Cell: c, Digit: g[c]})
		inRow[c.Row()]++
		inColumn[c.Column()]++
		alike[g[c]]++
	}
	const fixed = 100 // outweighs any count
	weight := func(c variant.Candidate) int { return inRow[c.Cell.Row()] + inColumn[c.Cell.Column()] + alike[c.Digit] }
	for len(rest) > 0 {
		best := slices.MaxFunc(rest, func(a, b variant.Candidate) int { return weight(a) - weight(b) })
		inRow[best.Cell.Row()], inColumn[best.Cell.Column()], alike[best.Digit] = fixed, fixed, fixed
		ordered = append(ordered, best)
		rest = slices.DeleteFunc(rest, func(c variant.Candidate) bool { return c == best })
	}
	return ordered
}

// flipped makes rows of columns.
func flipped(g variant.Grid) (f variant.Grid) {
	for c := range g.Filled().All() {
		f[variant.CellAt(c.Column(), c.Row())] = g[c]
	}
	return f
}
