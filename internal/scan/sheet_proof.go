package scan

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

// unknown is the number of solutions where the budget ran out.
const unknown = -1

// proof is a puzzle with some of a sheet's digits as its givens, and what the search made of it.
type proof struct {
	puzzle variant.Puzzle
	// printed are the cells whose digits count as givens. The puzzle lacks those that were in doubt.
	printed   variant.Cells
	solutions int // up to 2, or unknown
	solution  variant.Grid
	// fewGivens is set if digits in a player's ink count as givens.
	fewGivens bool
}

// isOpen reports whether the puzzle may be a proper one.
func (p proof) isOpen() bool { return p.solutions == 1 || p.solutions == unknown }

// prove looks for givens with which a puzzle has one solution. Failing that, it returns the try with the likeliest.
// A player's digits can make up for a rule that was not read, so they count only if all rules are surely known.
func (s *sheet) prove(ctx context.Context, p variant.Puzzle, rulesKnown bool) proof {
	printed := s.printed(len(p.Rules) > 0)
	first := s.proveWith(ctx, p, printed)
	all := s.signs.digits.Filled().Minus(s.signs.written)
	other := first
	switch {
	case first.solutions > 1 && rulesKnown && all != printed: // a highlight can change the ink of givens
		other = s.proveWith(ctx, p, all)
		other.fewGivens = s.areEntries(all.Minus(printed), printed)
	case first.solutions == 0 && len(p.Rules) > 0 && !printed.Empty(): // a wrong entry can look like a given
		other = s.proveWith(ctx, p, variant.Cells{})
	}
	if other.solutions == 1 && s.contradicting(other.solution).Len() <= 1+all.Len()/8 {
		return other
	}
	return first
}

// areEntries reports whether some digits are in a player's colour, and are more than the highlighted ones of a value.
func (s *sheet) areEntries(cells, printed variant.Cells) bool {
	for c := range cells.All() {
		if s.at(c).Glyph.Height == 0 {
			cells = cells.Minus(c.Set())
		}
	}
	ink := func(c variant.Cell) cell.Colour { return s.at(c).Glyph.Ink }
	return valuesIn(s.signs.digits, cells).Len() > 2 && areTwoInks(ink, cells, printed)
}

func (s *sheet) contradicting(solution variant.Grid) (cells variant.Cells) {
	for c := range s.signs.digits.Filled().All() {
		if s.signs.digits[c] != solution[c] {
			cells = cells.With(c)
		}
	}
	return cells
}

// proveWith takes the digits in some cells as they read best, or else changes a doubtful one.
func (s *sheet) proveWith(ctx context.Context, p variant.Puzzle, printed variant.Cells) proof {
	const mostDoubts = 6
	count := func(givens variant.Grid) proof {
		found := proof{puzzle: p, printed: printed}
		found.puzzle.Givens = givens
		var err error
		found.solutions, found.solution, err = s.counter.Count(ctx, found.puzzle.Start(), 2, sheetBudget/2)
		if errors.Is(err, logic.ErrBudgetSpent) {
			found.solutions = unknown
		}
		return found
	}
	var plain variant.Grid
	for c := range printed.All() {
		plain[c] = s.signs.digits[c]
	}
	first, doubts := count(plain), s.signs.below(sure).Minus(s.signs.digits.Filled().Minus(printed))
	if first.isOpen() || doubts.Len() > mostDoubts {
		return first
	}
	for c := range doubts.All() {
		second, changed := *s.signs.odds[c], plain
		second[second.digit()] = 0
		if changed[c] = second.digit(); second.confidence() > oddsToSettle {
			if other := count(changed); other.solutions == 1 {
				other.printed = other.printed.With(c)
				return other
			}
		}
	}
	return first
}

// printed returns the digits in the plainest and strongest ink. A killer needs none, so there it must be near grey.
func (s *sheet) printed(needsNone bool) (cells variant.Cells) {
	const otherInk, vivid = 22, 35
	typed := s.signs.digits.Filled().Minus(s.signs.written)
	hasNoGlyph := func(c variant.Cell) bool { return s.at(c).Glyph.Height == 0 }
	measured := slices.DeleteFunc(slices.Collect(typed.All()), hasNoGlyph)
	if len(measured) == 0 {
		return typed
	}
	tint := func(c variant.Cell) float64 { return distance(s.at(c).Glyph.Ink, cell.Colour{0, 128, 128}, 0) }
	plainness := func(c variant.Cell) float64 { return math.Abs(s.at(c).Glyph.Ink[0]-s.at(c).Paper[0]) - 3*tint(c) }
	plainest := slices.MaxFunc(measured, func(a, b variant.Cell) int { return cmp.Compare(plainness(a), plainness(b)) })
	if needsNone && tint(plainest) > vivid {
		return cells
	}
	for _, c := range measured {
		if distance(s.at(c).Glyph.Ink, s.at(plainest).Glyph.Ink, 0.3) < otherInk {
			cells = cells.With(c)
		}
	}
	if cells.Len() == len(measured) {
		return typed
	}
	return cells
}

// asSeen returns the reading with every digit as it reads best.
func (s *sheet) asSeen(found proof) Reading {
	p := &found.puzzle
	p.Drawings, p.Caveats = deal.Drawings(p), s.signs.caveats
	read := Reading{Position: p.Start(), Doubtful: s.signs.below(sureIfProper), Unread: s.signs.marked}
	for c := range s.Cells().Minus(found.printed).All() {
		read.Position.Entries[c] = s.signs.digits[c]
	}
	read.Unread = read.Unread.And(read.Position.Open())
	return read
}

// settled returns the reading of a proper puzzle, whose solution settles the player's doubtful digits.
func (s *sheet) settled(found proof) Reading {
	read := s.asSeen(found)
	read.FewGivens = found.fewGivens
	p := &read.Position
	for c := range p.Digits().Filled().All() {
		odds, truth := s.signs.odds[c], found.solution[c]
		unsure := odds[truth] < oddsToTrust || odds[0] > 0.3
		switch benefit := odds[truth] + odds[0]/4; {
		case p.Digits()[c] == truth:
			unsure = unsure || s.signs.digits[c] != truth
		case benefit < oddsToSettle:
			unsure = benefit >= oddsToAsk || odds.confidence() < sure
			read.Disputed = read.Disputed || unsure
		case odds[truth] < odds[0]/4:
			p.Entries[c], unsure = 0, true
		default:
			p.Entries[c], unsure = truth, true
		}
		if read.Doubtful = read.Doubtful.Minus(c.Set()); unsure {
			read.Doubtful = read.Doubtful.With(c)
		}
	}
	return read
}

// questioned returns a reading that nothing bears out, with the cells to look at first.
func (s *sheet) questioned(found proof, suspects variant.Cells) Reading {
	read := s.asSeen(found)
	read.Doubtful = suspects.Or(s.signs.below(sure)).Or(read.Position.Clashes())
	if read.Doubtful.Empty() {
		read.Doubtful = s.signs.leastSure().Set()
	}
	read.Disputed, read.Ambiguous, read.DoubtsCages = true, found.solutions > 1, !suspects.Empty()
	return read
}
