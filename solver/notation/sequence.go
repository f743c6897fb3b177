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
	// lastMarked is the last puzzle with pencil marks, which may have too few givens to know its solution by.
	lastMarked *reading
	// lastOther is set if the last result was no classic.
	lastOther bool
	// waiting is a puzzle that its regions, or something that is passed over, may follow.
	waiting *reading
	// inList is set from the second of some plain lines on. Those need not wait.
	inList bool
	// passed is what was passed over above the next puzzle, and isStale is set once a puzzle has had it.
	passed  []variant.Caveat
	isStale bool
	// firstFaint is the error to tell if the text holds nothing else.
	firstFaint *reading
}

func (s *sequence) addAll(line int, readings ...reading) {
	for _, got := range readings {
		got = got.onLine(line)
		s.add(&got)
	}
}

// addPlain is add for a plain line, which is kept only if it is the first of a list.
func (s *sequence) addPlain(got *reading) {
	if s.inList && s.waiting == nil && len(s.passed) == 0 {
		if s.admits(got) {
			s.stopped = !s.yield(got)
		}
		return
	}
	first := !s.inList
	s.inList = true
	s.add(new(*got))
	if !first && s.inList {
		s.flush()
	}
}

// latest returns the last puzzle, if it has not been given out.
func (s *sequence) latest() *reading {
	if len(s.held) > 0 {
		return &s.held[len(s.held)-1]
	}
	return s.waiting
}

// passOver takes note of a line without a puzzle. It may belong to the one above, or to those below.
func (s *sequence) passOver(caveats []variant.Caveat) {
	if above := s.latest(); above != nil {
		above.caveats = withCaveats(above.caveats, caveats...)
	}
	if s.isStale {
		s.passed, s.isStale = nil, false
	}
	s.passed = withCaveats(s.passed, caveats...)
}

func (s *sequence) add(got *reading) {
	if got.err == nil && len(s.passed) > 0 {
		got.caveats = withCaveats(s.passed, got.caveats...)
		s.passed, s.isStale = without(s.passed, variant.UnusedData), true // A title holds for a whole list.
	}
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
			got.caveats = withCaveats(earlier.caveats, got.caveats...)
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
	if s.waiting != nil && s.waiting.joinJigsaw(got) {
		s.inList = false
		return
	}
	if s.stopped || !s.admits(got) {
		return
	}
	s.flush()
	if got.other != nil && got.other.Size == variant.Square(9) {
		s.last = got.other.Givens.Classic()
	}
	if !got.listed && got.HasMarks() {
		got.Position = pencil.Sort(got.Position)
	}
	if s.waiting = new(*got); got.HasMarks() {
		s.lastMarked = s.waiting
	}
	if got.err != nil {
		s.flush()
	}
}

// admits reports whether a reading is a result of its own, and then takes it for the last one.
func (s *sequence) admits(got *reading) bool {
	if s.found && s.isSequel(got) {
		if got.Line != s.lastLine {
			s.last, s.lastMarked = grid.Grid{}, nil
		}
		return false
	}
	s.found, s.last, s.lastLine, s.lastOther = true, got.Givens, got.Line, got.err != nil || got.other != nil
	return true
}

// flush gives out the result that waits.
func (s *sequence) flush() {
	got := s.waiting
	if s.waiting = nil; got == nil || s.stopped {
		return
	}
	if len(got.caveats) > 0 && got.err == nil {
		got.other = new(inDoubt(got.position(), got.caveats))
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
	return got.isSolution() && !isFull(&s.last) && keeps(got.Position, s.last) &&
		(s.last.Filled().Len() >= fewestGivens || s.fitsLastMarks(&got.Givens))
}

func (s *sequence) fitsLastMarks(solution *grid.Grid) bool {
	if s.lastMarked == nil || s.lastMarked.Line != s.lastLine {
		return false
	}
	for c, marks := range s.lastMarked.Marks {
		if marks != 0 && !marks.Has(solution[c]) {
			return false
		}
	}
	return true
}

func (s *sequence) sayWhyNothing() {
	why := cmp.Or(s.firstFaint, &reading{err: &Error{Cause: NoPuzzle}})
	word := slices.IndexFunc(s.passed, isOfKind(variant.UnusedWord))
	if word >= 0 && slices.ContainsFunc(s.passed, isOfKind(variant.UnusedData)) {
		why = new(refusal(otherRules(s.passed[word].Text)))
	}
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
