// Package pencil tells lists of candidates from notes, by the pattern of a player's marks.
//
// A list says "only these digits", so what it lacks was ruled out. A note says "at least these",
// so what it lacks means nothing. Only a short cell, one that lacks a digit which its row, column
// and box allow, makes a difference between the two.
package pencil

import (
	"context"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
)

// Sort returns the position with its Marks moved to its Notes, unless they are clearly lists.
// The unread cells have marks, but nobody knows which.
func Sort(p grid.Position, unread ...grid.Cell) grid.Position {
	if !p.HasMarks() || newMarking(&p, grid.CellsOf(unread...)).holdsLists() {
		return p
	}
	return p.AsNotes()
}

// A marking is a position's marks, without those that a placed digit has made out of date.
type marking struct {
	position *grid.Position
	// allowed is the board by its digits alone.
	allowed grid.Board
	written [81]grid.Digits
	// places are the cells in which each digit is written.
	places                          [10]grid.Cells
	marked, unmarked, unread, short grid.Cells
	// solved is set if the digits have one solution, and lost are then the cells that lack theirs.
	solved   bool
	solution grid.Grid
	lost     grid.Cells
}

func newMarking(p *grid.Position, unread grid.Cells) *marking {
	s := &marking{position: p, allowed: p.Unmarked().Board(), unread: unread}
	for c := range s.allowed.Open().Minus(unread).All() {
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

func (s *marking) lacks(c grid.Cell) grid.Digits { return s.allowed.Candidates(c) &^ s.written[c] }

func (s *marking) holdsLists() bool {
	switch {
	case s.short.Empty():
		return true
	case s.goesByDigit():
		return s.lacksOneSingle()
	}
	s.findLost()
	switch complete := s.unmarked.Empty(); {
	case complete && s.solved && (s.lost.Empty() || s.short.Len() == 1):
		return true
	case s.areSnyder(s.short.Or(s.unmarked)):
		return complete && s.lost.Len() <= 1 && (s.short.Len() == 1 || 8*s.short.Len() <= s.marked.Len())
	case !s.lost.Empty() && s.areSnyder(s.lost.Or(s.unmarked)) && (!complete || s.lost.Len() > 1):
		return false // Snyder notes among lists
	}
	return s.oddsOfLists() > 0
}

// eachBoxAndDigit visits the places that a digit has in a box, and those in which it is written.
func (s *marking) eachBoxAndDigit(visit func(allowed, written grid.Cells)) {
	for i := range 9 {
		box := grid.Box.House(i).Cells()
		for d := range grid.AllDigits.All() {
			// Unread cells are taken to be as the others.
			if allowed, written := s.allowed.Places(d).And(box), s.places[d].And(box); written.Empty() {
				visit(allowed.Minus(s.unread), written)
			} else {
				visit(allowed, written.Or(allowed.And(s.unread)))
			}
		}
	}
}

// goesByDigit reports whether each box has a digit in all its places or in none, as it does with
// Snyder notes and for a player who takes one digit at a time.
func (s *marking) goesByDigit() bool {
	whole := true
	s.eachBoxAndDigit(func(allowed, written grid.Cells) { whole = whole && (written.Empty() || written == allowed) })
	return whole
}

// lacksOneSingle reports whether the marks are complete but for a digit with one place in its box,
// and neither Snyder notes nor a player who has yet to reach that digit would leave them so.
func (s *marking) lacksOneSingle() bool {
	missing, onlyPairs := 0, true
	s.eachBoxAndDigit(func(allowed, written grid.Cells) {
		missing += allowed.Minus(written).Len()
		onlyPairs = onlyPairs && (written.Empty() || written.Len() == 2)
	})
	var written grid.Digits
	for _, digits := range s.position.Marks {
		written |= digits
	}
	notReached := s.lacks(s.short.First()) > written
	return missing == 1 && s.unmarked.Empty() && !onlyPairs && !notReached
}

// areSnyder reports whether each cell holds just the digits that have two places in its box, and
// perhaps those that have one.
func (s *marking) areSnyder(cells grid.Cells) bool {
	for c := range cells.All() {
		for d := range s.allowed.Candidates(c).All() {
			places := s.allowed.Places(d).And(c.Box().Cells()).Len()
			if places > 1 && s.written[c].Has(d) != (places == 2) {
				return false
			}
		}
	}
	return true
}

// findLost compares the marks with the one solution of the givens, or else of all the digits.
func (s *marking) findLost() {
	const fewestGivens = 17
	for _, digits := range []grid.Grid{s.position.Givens, s.allowed.Grid()} {
		if !s.solved && digits.Filled().Len() >= fewestGivens {
			budget := 50_000 // far more than a proper puzzle takes
			found, err := search.CountWithin(context.Background(), &grid.Position{Givens: digits}, 2, &budget)
			s.solved, s.solution = err == nil && found.Count == 1, found.Solution
		}
	}
	for c := range s.short.All() {
		if s.solved && s.lacks(c).Has(s.solution[c]) {
			s.lost = s.lost.With(c)
		}
	}
}
