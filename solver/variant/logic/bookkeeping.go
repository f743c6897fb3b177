package logic

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// fewDigits is as many candidates as are quicker to list than to describe.
const fewDigits = 3

// retellLimit finds the plainest reason why one clue makes a step's removals. It adds those that take no
// more words, and that rest on no other cells.
func (b *board) retellLimit(k *rules.Clue, s *Step, follows func(*rules.Candidates, []variant.Candidate) bool) {
	var loose rules.Candidates
	holds := func(left *rules.Candidates) bool { return follows(left, s.Remove) }
	s.Because, loose = b.becauseOf(k, holds)
	s.Granted = b.grant(s.Because.And(b.open), &loose, holds)
	s.Equations = b.equationsFor(k, s.Remove)
	if s.IsMotto(b.Highest) {
		b.widen(k, s, &loose)
		return
	}
	cells, digits := spanOf(s.Remove)
	if len(s.Equations) == 1 && cells.Within(s.Equations[0].Cells()) {
		if s.Cells = s.Cells.And(s.Equations[0].Cells()); s.Cells.Len() > 1 {
			s.Combinations = b.setsOfSum(s.Equations[0], &b.left)
		}
	}
	// Of two cells, the partner says it all, unless whole pairs of digits go.
	losesPairs := cells.Len() > 1 && digits&UnionOf(s.Combinations) == 0
	if s.Cells.Len() == 2 && !s.Because.And(b.open).Empty() && !losesPairs {
		s.Combinations = nil
	}
	if k.ID == variant.Killer && len(s.Combinations) > 0 && digits.Len() == 1 && s.Because.And(b.open).Empty() {
		if bare := b.bareSets(k); len(bare) > 0 && digits&UnionOf(bare) == 0 {
			s.Combinations = bare
		}
	}
	inNoSet, isOneSet := len(s.Combinations) > 0 && digits&UnionOf(s.Combinations) == 0, len(s.Combinations) == 1
	if byLimits := *s; !inNoSet && (!isOneSet || cells.Len() == 1) && b.tellAsLimits(&byLimits, true) {
		// What the other cells leave for one is plainer even than a single set, and where its digits go.
		bySets := isOneSet && byLimits.Spare > 0 || b.isOnlyPlace(s, cells)
		if !bySets || !byLimits.Loner().Empty() {
			*s = byLimits
			return
		}
	}
	b.widen(k, s, &loose)
	if len(s.Equations) > 0 && s.Cells.Len() > 2 && len(s.Combinations) == 0 {
		if b.listWays(newSurvey(k), s); len(s.Ways) == 0 || len(s.Ways)*s.Listed.Len() > MostListed {
			b.tellAsLimits(s, false)
		}
	}
}

// isOnlyPlace reports whether a cell alone can take a digit that all of a step's combinations have.
func (b *board) isOnlyPlace(s *Step, cell variant.Cells) bool {
	return cell.Len() == 1 && CommonTo(s.Combinations)&^b.digitsOf(s.Cells.Minus(cell)) != 0
}

// bareSets returns the sets that fit a cage whatever its open cells see outside it, if they are few.
func (b *board) bareSets(cage *rules.Clue) []variant.Digits {
	bare := b.left
	for c := range cage.Area.And(b.open).All() {
		bare[c] = b.All &^ b.digitsOf(cage.Area.Minus(b.open))
	}
	return b.setsOf(cage, &bare)
}

// widen adds to a step what its clue also rules out with the loosest candidates that the step needs.
func (b *board) widen(k *rules.Clue, s *Step, loose *rules.Candidates) {
	cells, digits := spanOf(s.Remove)
	kept, left := b.left, b.narrowed(loose, k)
	for c := range s.Cells.All() {
		switch {
		case s.IsMotto(b.Highest) || digits.Len() == 1 && s.Because.Empty() && !cells.Has(c):
			kept[c] &= left[c] | ^digits
		case cells.Has(c) && (digits.Len() > 1 || (left[c]&kept[c]).Len() <= fewDigits):
			kept[c] &= left[c]
		}
		kept[c] &= cmp.Or(UnionOf(s.Combinations), anyDigit)
	}
	for _, gone := range s.Remove {
		kept[gone.Cell] &^= gone.Digit.Set()
	}
	s.Remove = b.lost(s.Cells, &kept)
	if _, digits = spanOf(s.Remove); k.ID == variant.Whisper && digits&^b.middle(k) == 0 {
		s.Technique, s.Digits = WhisperMiddle, digits
	}
}

// IsMotto reports whether a step is what people know by heart, such as that 5 is never on a black dot.
func (s Step) IsMotto(highest variant.Digit) bool {
	if !SaidOnce(s, s) {
		return false
	}
	cells, digits := spanOf(s.Remove)
	switch k := s.Clues[0]; k.ID {
	case variant.Thermo, variant.Between:
		return digits&^(variant.Digit(1).Set()|highest.Set()) == 0
	case variant.Minimum, variant.Maximum:
		return false
	case variant.Arrow:
		return digits == highest.Set() && len(k.Cells) > 2 && !cells.Has(k.Cells[0])
	}
	return true
}

// mostSets is as many sets of digits as a step lists.
const mostSets = 4

// setsOfSum returns the sets of digits that fit the open cells of a sum, if they all differ and the sets are few.
func (b *board) setsOfSum(e Equation, left *rules.Candidates) (sets []variant.Digits) {
	var all Share
	total := e.Total
	for _, term := range e.Terms {
		switch own := left[term.Cell]; {
		case term.Times == 1 && b.open.Has(term.Cell):
			all.Cells = all.Cells.With(term.Cell)
		case own.Len() == 1:
			total -= term.Times * int(own.First())
		default:
			return nil
		}
	}
	for c := range all.Cells.All() {
		if !all.Cells.Within(b.Peers[c].With(c)) {
			return nil
		}
	}
	if sets = b.fitting(all.Cells, total, left); len(sets) > mostSets {
		return nil
	}
	return sets
}

// fitting returns the sets of different digits that fit some cells, and make a total.
func (b *board) fitting(cells variant.Cells, total int, left *rules.Candidates) (sets []variant.Digits) {
	for _, set := range b.Combinations(cells.Len(), total) {
		within := *left
		for c := range cells.All() {
			within[c] &= set
		}
		if (Share{Cells: cells}).extreme(&within) == set {
			sets = append(sets, set)
		}
	}
	slices.SortFunc(sets, func(x, y variant.Digits) int { return strings.Compare(x.String(), y.String()) })
	return sets
}

// setsOf returns the sets of digits that fit a renban line, or the open cells of a sum, if they are few.
func (b *board) setsOf(k *rules.Clue, left *rules.Candidates) []variant.Digits {
	if all := b.equationsFor(k, nil); len(all) == 1 && len(all[0].Terms) == k.Area.Len() {
		return b.setsOfSum(all[0], left)
	}
	if k.ID != variant.Renban {
		return nil
	}
	return runsOf(left, k.Area, b.Highest)
}

func equationOf(part *rules.Part) Equation {
	terms, total := part.Equation()
	e := Equation{Total: total}
	for _, t := range terms {
		e.Terms = append(e.Terms, Term(t))
	}
	return e
}

// equationsFor returns a sum of a clue that makes some removals alone, or else all that have open cells.
func (b *board) equationsFor(k *rules.Clue, gone []variant.Candidate) (all []Equation) {
	for _, part := range k.Parts {
		e := equationOf(part)
		alone := &rules.Clue{Area: variant.CellsOf(part.Cells...), Parts: []*rules.Part{part}}
		if len(e.Terms) == 0 || alone.Area.And(b.open).Empty() {
			continue
		}
		if len(gone) > 0 && allGone(b.narrowed(&b.left, alone), gone) {
			return []Equation{e}
		}
		all = append(all, e)
	}
	return all
}

// tellAsLimits gives a step the shares of its sum, if their least or their greatest is all that it needs.
func (b *board) tellAsLimits(s *Step, onlyPlainly bool) bool {
	if len(s.Equations) != 1 || s.Cells.Len() <= 2 {
		return false
	}
	losing, _ := spanOf(s.Remove)
	for _, whole := range b.limitsOf(s.Equations[0]) {
		for _, l := range []limited{whole.apart(losing), whole} {
			if l.rulesOut(&b.left, s.Remove) && (!onlyPlainly || l.showsPlainly(&b.left, s.Remove)) {
				b.tellLimits(s, l)
				return true
			}
		}
	}
	return false
}

// tellLimits is tellShares for the shares that hold a step's removals.
func (b *board) tellLimits(s *Step, l limited) {
	cells, _ := spanOf(s.Remove)
	for _, share := range l.shares {
		if !share.Cells.And(cells).Empty() {
			cells = cells.Or(share.Cells)
		}
	}
	b.tellShares(s, l)
	s.Combinations, s.Because = nil, s.Because.Or(s.Cells)
	s.Remove = slices.DeleteFunc(s.Remove, func(at variant.Candidate) bool { return !cells.Has(at.Cell) })
}

// becauseOf is because for one clue. A between line argues from its circles, if those are enough.
func (b *board) becauseOf(k *rules.Clue, holds func(*rules.Candidates) bool) (variant.Cells, rules.Candidates) {
	if k.ID != variant.Between {
		return b.because(k.Area, holds)
	}
	circles := variant.CellsOf(k.Cells[0], k.Cells[len(k.Cells)-1])
	loose := b.left
	for c := range k.Area.Minus(circles).All() {
		loose[c] = b.All
	}
	if circles.And(b.open).Empty() && holds(&loose) {
		return circles, loose
	}
	return b.because(k.Area, holds)
}

// because returns the cells of an area without whose candidates a claim fails, and the board with
// all digits given back to the others.
func (b *board) because(area variant.Cells, holds func(*rules.Candidates) bool) (variant.Cells, rules.Candidates) {
	var needed variant.Cells
	loose := b.left
	// Those with many candidates go first, as the others are quicker to tell.
	cells := slices.SortedStableFunc(area.All(), func(x, y variant.Cell) int {
		return b.left[y].Len() - b.left[x].Len()
	})
	for _, c := range cells {
		loose[c] = b.All
		if b.left[c] != b.All && !holds(&loose) {
			loose[c], needed = b.left[c], needed.With(c)
		}
	}
	return needed, loose
}

// grant gives back to some cells the digits that a claim can spare, where that is simpler to say.
func (b *board) grant(
	cells variant.Cells, loose *rules.Candidates, holds func(*rules.Candidates) bool,
) map[variant.Cell]variant.Digits {
	granted := map[variant.Cell]variant.Digits{}
	for c := range cells.All() {
		for d := range (b.All &^ loose[c]).All() {
			if loose[c] |= d.Set(); !holds(loose) {
				loose[c] &^= d.Set()
			}
		}
		if b.left[c].Len() <= fewDigits && (b.All&^loose[c]).Len() > 1 || b.left[c].Len() == 1 {
			loose[c] = b.left[c]
		}
		granted[c] = loose[c]
	}
	return granted
}

// spanOf returns the cells and the digits of some candidates.
func spanOf(candidates []variant.Candidate) (cells variant.Cells, digits variant.Digits) {
	for _, c := range candidates {
		cells, digits = cells.With(c.Cell), digits|c.Digit.Set()
	}
	return cells, digits
}
