// Package pencil tells lists of candidates from notes, by the pattern of a player's marks.
//
// A list says "only these digits", so what it lacks was ruled out. A note says "at least these",
// so what it lacks means nothing. Only a short cell, one that lacks a digit which its row, column
// and box allow, makes a difference between the two.
package pencil

import (
	"context"
	"math"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
)

// Sort returns the position with its Marks moved to its Notes, unless they are clearly lists.
func Sort(p grid.Position) grid.Position {
	if !p.HasMarks() || newSheet(&p).holdsLists() {
		return p
	}
	return p.AsNotes()
}

// A sheet is a position's marks, without those that a placed digit has made out of date.
type sheet struct {
	position *grid.Position
	// allowed is the board by its digits alone.
	allowed grid.Board
	written [81]grid.Digits
	// places are the cells in which each digit is written.
	places                  [10]grid.Cells
	marked, unmarked, short grid.Cells
}

func newSheet(p *grid.Position) *sheet {
	s := &sheet{position: p, allowed: p.Unmarked().Board()}
	for c := range s.allowed.Open().All() {
		if p.Marks[c] == 0 {
			s.unmarked = s.unmarked.With(c)
			continue
		}
		s.marked, s.written[c] = s.marked.With(c), p.Marks[c]&s.allowed.Candidates(c)
		if s.lacks(c) != 0 {
			s.short = s.short.With(c)
		}
		for d := range s.written[c].All() {
			s.places[d] = s.places[d].With(c)
		}
	}
	return s
}

func (s *sheet) lacks(c grid.Cell) grid.Digits { return s.allowed.Candidates(c) &^ s.written[c] }

func (s *sheet) holdsLists() bool {
	switch {
	case s.short.Empty():
		return true
	case s.goesByDigit():
		return s.lacksOneSingle()
	case s.shortCellsAreSnyder():
		return s.unmarked.Empty() && s.short.Len() == 1
	}
	return s.oddsOfLists() > 0
}

// eachBoxAndDigit visits the places that a digit has in a box, and those in which it is written.
func (s *sheet) eachBoxAndDigit(visit func(allowed, written grid.Cells)) {
	for i := range 9 {
		box := grid.Box.House(i).Cells()
		for d := range grid.AllDigits.All() {
			if allowed := s.allowed.Places(d).And(box); !allowed.Empty() {
				visit(allowed, s.places[d].And(box))
			}
		}
	}
}

// goesByDigit reports whether each box has a digit in all its places or in none, as it does with
// Snyder notes and for a player who takes one digit at a time.
func (s *sheet) goesByDigit() bool {
	whole := true
	s.eachBoxAndDigit(func(allowed, written grid.Cells) { whole = whole && (written.Empty() || written == allowed) })
	return whole
}

// lacksOneSingle reports whether the marks are complete but for a digit with one place in its box,
// and hold more than the pairs that Snyder notes would.
func (s *sheet) lacksOneSingle() bool {
	missing, onlyPairs := 0, true
	s.eachBoxAndDigit(func(allowed, written grid.Cells) {
		missing += allowed.Minus(written).Len()
		onlyPairs = onlyPairs && (written.Empty() || written.Len() == 2)
	})
	return missing == 1 && s.unmarked.Empty() && !onlyPairs
}

// shortCellsAreSnyder reports whether each short cell holds just the digits that have two places
// in its box, or perhaps one: Snyder notes, among whatever full lists.
func (s *sheet) shortCellsAreSnyder() bool {
	for c := range s.short.All() {
		for d := range s.allowed.Candidates(c).All() {
			places := s.allowed.Places(d).And(c.Box().Cells()).Len()
			if places > 1 && s.written[c].Has(d) != (places == 2) {
				return false
			}
		}
	}
	return true
}

// The weights of the evidence, as logarithms of the odds that the marks are lists.
const (
	everyCellMarked  = 9
	nearlyAllMarked  = 1
	manyUnmarked     = -3
	besideNotes      = 3   // the player keeps notes apart, as corner marks
	longFullList     = 0.4 // for each full list of three or more
	mostForLongLists = 6
	digitLeftOut     = -3 // for each digit that a box lacks in several marked cells
	truthLost        = -2 // for each cell that lacks its true digit
	truthLostInNote  = -4 // the same where the cell looks like a note, and others are unmarked
)

func (s *sheet) oddsOfLists() float64 {
	odds := s.oddsByCoverage()
	if s.position.HasNotes() {
		odds += besideNotes
	}
	s.eachBoxAndDigit(func(allowed, written grid.Cells) {
		if written.Empty() && allowed.And(s.marked).Len() > 1 {
			odds += digitLeftOut
		}
	})
	solution, known := s.solution()
	for c := range s.short.All() {
		switch truth := solution[c]; {
		case !known:
			if !s.unmarked.Empty() && s.looksLikeNote(c) {
				odds += truthLost
			}
		case s.written[c].Has(truth): // which a note does only by chance
			odds += math.Log(float64(s.allowed.Candidates(c).Len()) / float64(s.written[c].Len()))
		case !s.lacks(c).Has(truth): // a wrong digit took it
		case !s.unmarked.Empty() && s.looksLikeNote(c):
			odds += truthLostInNote
		default:
			odds += truthLost
		}
	}
	return odds
}

func (s *sheet) oddsByCoverage() float64 {
	if s.unmarked.Empty() {
		return everyCellMarked
	}
	var long float64
	for c := range s.marked.Minus(s.short).All() {
		if s.written[c].Len() > 2 {
			long = min(long+longFullList, mostForLongLists)
		}
	}
	if 4*s.unmarked.Len() <= s.marked.Len() {
		return nearlyAllMarked + long
	}
	return manyUnmarked + long
}

// looksLikeNote reports whether a cell has just one mark, or only digits that are written in at
// most two cells of its box.
func (s *sheet) looksLikeNote(c grid.Cell) bool {
	for d := range s.written[c].All() {
		if s.written[c].Len() > 1 && s.places[d].And(c.Box().Cells()).Len() > 2 {
			return false
		}
	}
	return true
}

// solution returns the one solution of the givens, or else of all the digits.
func (s *sheet) solution() (grid.Grid, bool) {
	const fewestGivens = 17
	for _, digits := range []grid.Grid{s.position.Givens, s.allowed.Grid()} {
		if digits.Filled().Len() < fewestGivens {
			continue
		}
		if found, _ := search.Count(context.Background(), &grid.Position{Givens: digits}, 2); found.Count == 1 {
			return found.Solution, true
		}
	}
	return grid.Grid{}, false
}
