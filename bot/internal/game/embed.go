package game

import (
	"context"
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/grid"
)

// shuffleBudget bounds the search on a grid that is nothing like a sudoku.
const shuffleBudget = 2_000_000

// axis is a partial map of rows, or of columns, that keeps each three of a band together.
type axis struct {
	line, band           [9]uint16 // where each goes, as a set of lines; empty while it is open
	usedLines, usedBands uint16
}

// options returns the set of lines to which a line may go.
func (a *axis) options(line int) uint16 {
	switch {
	case a.line[line] != 0:
		return a.line[line]
	case a.band[line/3] != 0:
		return a.band[line/3] &^ a.usedLines
	}
	return 0o777 &^ a.usedBands
}

// send maps a line, and returns what undo needs.
func (a *axis) send(line, to int) (oldLine, oldBand uint16) {
	oldLine, oldBand = a.line[line], a.band[line/3]
	a.line[line], a.band[line/3] = 1<<to, 7<<(to/3*3)
	a.usedLines |= a.line[line]
	a.usedBands |= a.band[line/3]
	return oldLine, oldBand
}

func (a *axis) undo(line int, oldLine, oldBand uint16) {
	a.usedLines &^= a.line[line] &^ oldLine
	a.usedBands &^= a.band[line/3] &^ oldBand
	a.line[line], a.band[line/3] = oldLine, oldBand
}

// shuffle searches for a symmetry of sudoku that lays a pattern's digits on a target's. It fixes
// rows, columns and labels only as the digits call for them, so each digit rules out most of what
// is left, and few of the 1.2 million million symmetries are ever tried.
type shuffle struct {
	ctx           context.Context
	clues         []grid.Candidate
	target        grid.Grid
	rows, columns axis
	label         [10]grid.Digit
	usedLabels    grid.Digits
	mayMiss       int
	accept        func(sh *shuffle, missed int) bool
	budget        int
}

// embeds reports whether some symmetry that accept agrees to lays all but mayMiss of the
// pattern's digits on the target's.
func embeds(ctx context.Context, pattern, target grid.Grid, mayMiss int, accept func(*shuffle, int) bool) bool {
	clues := tightestFirst(pattern)
	if len(clues)-mayMiss > target.Filled().Len() {
		return false
	}
	for _, side := range []grid.Grid{target, transposed(target)} {
		sh := shuffle{ctx: ctx, clues: clues, target: side, mayMiss: mayMiss, accept: accept, budget: shuffleBudget}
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
	row, column := int(clue.Cell/9), int(clue.Cell%9)
	label, labels := sh.label[clue.Digit], sh.usedLabels
	fits := label.Set()
	if label == 0 {
		fits = grid.AllDigits &^ labels
	}
	for rows := sh.rows.options(row); rows != 0; rows &= rows - 1 {
		for columns := sh.columns.options(column); columns != 0; columns &= columns - 1 {
			r, c := bits.TrailingZeros16(rows), bits.TrailingZeros16(columns)
			found := sh.target[r*9+c]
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
func (sh *shuffle) compare(c grid.Cell, d grid.Digit) (found, label grid.Digit) {
	row, column := sh.rows.line[c/9], sh.columns.line[c%9]
	if row == 0 || column == 0 {
		return 0, 0
	}
	return sh.target[bits.TrailingZeros16(row)*9+bits.TrailingZeros16(column)], sh.label[d]
}

// tightestFirst orders a grid's digits so that each shares as much as it can with those before it.
func tightestFirst(g grid.Grid) []grid.Candidate {
	var rest, ordered []grid.Candidate
	var inRow, inColumn, alike [10]int
	for c := range g.Filled().All() {
		rest = append(rest, grid.Candidate{Cell: c, Digit: g[c]})
		inRow[c/9]++
		inColumn[c%9]++
		alike[g[c]]++
	}
	const fixed = 100 // outweighs any count
	weight := func(c grid.Candidate) int { return inRow[c.Cell/9] + inColumn[c.Cell%9] + alike[c.Digit] }
	for len(rest) > 0 {
		best := slices.MaxFunc(rest, func(a, b grid.Candidate) int { return weight(a) - weight(b) })
		inRow[best.Cell/9], inColumn[best.Cell%9], alike[best.Digit] = fixed, fixed, fixed
		ordered = append(ordered, best)
		rest = slices.DeleteFunc(rest, func(c grid.Candidate) bool { return c == best })
	}
	return ordered
}

func transposed(g grid.Grid) (t grid.Grid) {
	for c, d := range g {
		t[c%9*9+c/9] = d
	}
	return t
}
