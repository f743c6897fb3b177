package pencil

import (
	"math"

	"example.com/sudokubot/solver/grid"
)

// The weights of the evidence, as logarithms of the odds that the marks are lists.
const (
	everyCellMarked  = 7.5
	nearlyAllMarked  = 1
	manyUnmarked     = -3
	besideNotes      = 3   // the player keeps notes apart, as corner marks
	longFullList     = 0.4 // for each full list of three or more
	mostForLongLists = 6
	digitLeftOut     = -3 // for each digit that a box lacks in several marked cells
	truthLost        = -2 // for each cell that lacks its true digit
	truthLostInNote  = -5 // the same where the cell looks like a note
)

func (s *marking) oddsOfLists() float64 {
	odds := s.oddsByCoverage()
	if s.position.HasNotes() {
		odds += besideNotes
	}
	s.eachBoxAndDigit(func(allowed, written grid.Cells) {
		if written.Empty() && allowed.And(s.marked).Len() > 1 {
			odds += digitLeftOut
		}
	})
	for c := range s.short.All() {
		// In a complete grid, one cell that looks like a note is still a slip.
		isNote := s.looksLikeNote(c) && (!s.unmarked.Empty() || s.lost.Len() > 1)
		switch {
		case s.lost.Has(c) && isNote:
			odds += truthLostInNote
		case s.lost.Has(c) || !s.solved && isNote:
			odds += truthLost
		case isNote && s.lost.Len() > 1:
		case s.solved && s.written[c].Has(s.solution[c]): // which a note does only by chance
			odds += math.Log(float64(s.allowed.Candidates(c).Len()) / float64(s.written[c].Len()))
		}
	}
	return odds
}

func (s *marking) oddsByCoverage() float64 {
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
func (s *marking) looksLikeNote(c grid.Cell) bool {
	for d := range s.written[c].All() {
		if s.written[c].Len() > 1 && s.places[d].And(c.Box().Cells()).Len() > 2 {
			return false
		}
	}
	return true
}
