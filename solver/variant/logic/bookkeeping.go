package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// fewDigits is as many candidates as are quicker to list than to describe.
const fewDigits = 3

// retellLimit adds the removals that take no more words, and that rest on no other cells.
func (b *board) retellLimit(k *rules.Clue, s *Step) {
	const fewCombinations = 4
	var loose rules.Candidates
	holds := func(left *rules.Candidates) bool { return allGone(b.narrowed(left, k), s.Remove) }
	s.Because, loose = b.because(k.Area, holds)
	s.Granted = b.grant(s.Because.And(b.open), &loose, holds)
	cells, digits := spanOf(s.Remove)
	kept := b.left
	s.Equations = b.equationsFor(k, s.Remove)
	if s.Technique == CageCombination {
		b.narrowed(&b.left, k)
		s.Combinations = b.combinations(k, s.Cells)
	}
	if len(s.Combinations) > fewCombinations {
		s.Combinations = nil
	}
	if s.Cells.Len() <= 2 && !s.Because.And(b.open).Empty() || s.Cells.Len() == 1 {
		s.Combinations = nil // The partner says it all.
	}
	var used variant.Digits
	for _, combination := range s.Combinations {
		used |= combination
	}
	sparesNine := k.ID == variant.Arrow && s.Because.Empty() && digits == b.Highest.Set()
	if (used == 0 || digits&used != 0) && !sparesNine && b.tellAsLimits(s) {
		return
	}
	left := b.narrowed(&loose, k)
	for c := range s.Cells.All() {
		switch {
		case cells.Has(c) && (digits.Len() > 1 || (left[c]&kept[c]).Len() <= fewDigits):
			kept[c] &= left[c]
		case digits.Len() == 1 && s.Because.Empty():
			kept[c] &= left[c] | ^digits
		}
		if used != 0 {
			kept[c] &= used
		}
	}
	for _, gone := range s.Remove {
		kept[gone.Cell] &^= gone.Digit.Set()
	}
	s.Remove = b.lost(s.Cells, &kept)
	if _, digits = spanOf(s.Remove); k.ID == variant.Whisper && digits&^b.middle(k) == 0 {
		s.Technique, s.Digits = WhisperMiddle, digits
	}
	if len(s.Equations) > 0 && s.Cells.Len() > 2 && (used == 0 || digits&used != 0) && !sparesNine {
		b.listWays(newSurvey(k), s)
	}
}

// equationsFor returns a sum of a clue that makes some removals alone, or else all that have open cells.
func (b *board) equationsFor(k *rules.Clue, gone []variant.Candidate) (all []Equation) {
	for _, part := range k.Parts {
		terms, total := part.Equation()
		alone := &rules.Clue{Area: variant.CellsOf(part.Cells...), Parts: []*rules.Part{part}}
		if len(terms) == 0 || alone.Area.And(b.open).Empty() {
			continue
		}
		e := Equation{Total: total}
		for _, t := range terms {
			e.Terms = append(e.Terms, Term(t))
		}
		if len(gone) > 0 && allGone(b.narrowed(&b.left, alone), gone) {
			return []Equation{e}
		}
		all = append(all, e)
	}
	return all
}

// tellAsLimits gives a step the shares of its sum, if their least or their greatest is all that it needs.
func (b *board) tellAsLimits(s *Step) bool {
	if len(s.Equations) != 1 {
		return false
	}
	t := tally{total: s.Equations[0].Total}
	for _, term := range s.Equations[0].Terms {
		switch term.Times {
		case 1:
			t.plus[0] = t.plus[0].With(term.Cell)
		case -1:
			t.minus[0] = t.minus[0].With(term.Cell)
		default:
			return false
		}
	}
	losing, _ := spanOf(s.Remove)
	for _, turned := range []tally{t, t.opposite()} {
		whole := turned.limitedBy(b.Model, &b.left, b.open, turned.total)
		for _, l := range []limited{whole.apart(losing), whole} {
			if t.size(b.open) > 2 && l.rulesOut(&b.left, s.Remove) {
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
