package notation

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/pencil"
	"example.com/sudokubot/solver/variant"
)

// A sequence turns readings into results, as some belong together: a puzzle and its solution, or
// the grids in which Simple Sudoku copies one position.
type sequence struct {
	yield          func(*reading) bool
	found, stopped bool
	// held are up to two grids of nine rows, which wait to see whether their pencil marks follow.
	held []reading
	// last is the puzzle whose solution may come next, and lastLine where the last result was.
	last     grid.Grid
	lastLine int
	// lastOther is set if the last result was no classic.
	lastOther bool
	// firstFaint is the error to tell if the text holds nothing else.
	firstFaint *reading
}

func (s *sequence) addAll(line int, readings ...reading) {
	for _, got := range readings {
		got = got.onLine(line)
		s.add(&got)
	}
}

func (s *sequence) add(got *reading) {
	switch {
	case got.faint && got.err.Cause == NoPuzzle:
	case got.faint:
		if s.firstFaint == nil || s.firstFaint.err.Cause == CellCount && got.err.Count > s.firstFaint.err.Count {
			s.firstFaint = new(*got)
		}
	case got.tall && got.err == nil:
		s.found = true
		s.addTall(got)
	default:
		s.release()
		s.pass(got)
	}
}

// addTall joins the givens, the digits so far if they are there, and the pencil marks.
func (s *sequence) addTall(got *reading) {
	if len(s.held) > 0 {
		before := s.held[len(s.held)-1].Givens
		if !keeps(got.Position, before) || len(s.held) == 2 && !got.HasMarks() {
			s.release()
		}
	}
	if !got.HasMarks() {
		s.held = append(s.held, *got)
		return
	}
	if len(s.held) > 0 {
		for _, earlier := range slices.Backward(s.held) {
			got.Line, got.Position = earlier.Line, playedOn(earlier.Position, got.Position)
		}
		s.held = s.held[:0]
	}
	s.pass(got)
}

// playedOn takes what a later position adds to an earlier one for the player's own.
func playedOn(earlier, later grid.Position) grid.Position {
	p, digits := earlier, later.Digits()
	for c := range earlier.Digits().Blanks().All() {
		p.Entries[c], p.Marks[c], p.Notes[c] = digits[c], later.Marks[c], later.Notes[c]
	}
	p.Emptied = later.Emptied
	return p
}

// withProgressJoined makes one position of a puzzle and of how far its player got, as they stand
// in one message that has lost its line breaks. A solution is nobody's progress.
func withProgressJoined(found []reading) (joined []reading) {
	last := -1
	for _, got := range found {
		isClassic := got.err == nil && got.other == nil
		if isClassic && last >= 0 {
			before := &joined[last].Position
			got.apart = got.Position != *before && !got.isSolution()
			if got.apart && before.Givens.Filled().Len() >= fewestGivens && keeps(got.Position, before.Digits()) {
				*before = playedOn(*before, got.Position)
				continue
			}
		}
		if isClassic {
			last = len(joined)
		}
		joined = append(joined, got)
	}
	return joined
}

func (r *reading) isSolution() bool { return isFull(&r.Givens) && len(r.Givens.Clashes()) == 0 }

func (s *sequence) release() {
	for i := range s.held {
		s.pass(&s.held[i])
	}
	s.held = s.held[:0]
}

func (s *sequence) pass(got *reading) {
	if s.stopped {
		return
	}
	if s.found && s.isSequel(got) {
		if got.Line != s.lastLine {
			s.last = grid.Grid{}
		}
		return
	}
	s.found, s.last, s.lastLine, s.lastOther = true, got.Givens, got.Line, got.err != nil || got.other != nil
	if got.other != nil && got.other.Size == variant.Square(9) {
		s.last = got.other.Givens.Classic()
	}
	if !got.listed && got.HasMarks() {
		got.Position = pencil.Sort(got.Position)
	}
	s.stopped = !s.yield(got)
}

// isSequel reports whether a reading only tells how the puzzle before it goes on.
func (s *sequence) isSequel(got *reading) bool {
	sameLine := got.Line == s.lastLine
	switch {
	case got.err != nil || got.other != nil || got.apart:
		return false
	case sameLine && s.lastOther:
		return got.HasMarks() || isFull(&got.Givens)
	case sameLine:
		return keeps(got.Position, s.last) && (got.HasMarks() || got.Givens != s.last || isFull(&s.last))
	}
	return got.isSolution() && !isFull(&s.last) && keeps(got.Position, s.last) && s.last.Filled().Len() >= fewestGivens
}

func (s *sequence) sayWhyNothing() {
	why := cmp.Or(s.firstFaint, &reading{err: &Error{Cause: NoPuzzle}})
	s.yield(why)
}

func isFull(g *grid.Grid) bool {
	for _, d := range g {
		if d == 0 {
			return false
		}
	}
	return true
}

// keeps reports whether a position has every digit of an earlier grid, if only as a last mark.
func keeps(p grid.Position, earlier grid.Grid) bool {
	digits := p.Digits()
	for c, d := range earlier {
		if d != 0 && digits[c] != d && p.Marks[c] != d.Set() {
			return false
		}
	}
	return true
}
