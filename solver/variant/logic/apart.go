package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// nameApart adds to a step the unusual rules by which its cells see each other.
func (b *board) nameApart(s *Step) {
	gone, _ := spanOf(s.Remove)
	switch {
	case s.Classic != nil || len(s.Chain)+len(s.Cases)+len(s.Grounds) > 0:
	case s.Technique == technique.HiddenSingle:
		b.nameBlockers(s, variant.CellsOf(s.Clues[0].Cells...).Minus(s.Cells), s.Digits)
	case s.Technique == technique.NakedSingle:
		b.nameBlockers(s, s.Cells, b.All&^s.Digits)
	case s.Technique == CommonPeer:
		b.nameSights(s, s.Cells, gone)
	case len(s.Shares) > 0:
		for _, share := range s.Shares {
			b.nameGroup(s, share.Cells)
		}
		if share, skipped := Skipping(s.Shares, (*variant.Marks)(&b.left), b.Highest); skipped != 0 {
			b.nameBlockers(s, share, skipped)
		}
	case s.Digits != 0 && s.isSurvey() && s.Technique != ClueTakes:
		b.nameSights(s, s.Cells, gone)
		fallthrough
	case s.isSurvey() || s.IsBookkeeping() || s.Technique == RuleOf45 || s.Technique == LawOfLeftovers:
		b.nameInside(s)
	}
	apart := slices.Clone(s.Apart)
	s.Apart = nil
	named := s.Named()
	s.Apart = slices.DeleteFunc(apart, func(k Clue) bool {
		return slices.ContainsFunc(named, func(r variant.Rule) bool { return sameRule(r, k.Rule) })
	})
}

func (s Step) isSurvey() bool {
	return slices.Contains([]technique.ID{ClueHolds, ClueFillings, ClueTakes, ClueAndHouse, TwoClues}, s.Technique)
}

var withoutRepeats = []variant.RuleID{variant.Killer, variant.Thermo, variant.Renban, variant.Nabner}

// nameInside names the rules by which the cells of a step's clues differ, if it fails without them.
func (b *board) nameInside(s *Step) {
	if len(s.Clues) == 1 && slices.Contains(withoutRepeats, s.Clues[0].ID) {
		return
	}
	var area variant.Cells
	for _, k := range s.Clues {
		area = area.Or(variant.CellsOf(k.Cells...))
	}
	named := len(s.Apart)
	b.nameSights(s, area, area)
	other := func(k Clue) bool { return !sameRule(k.Rule, s.Clues[0].Rule) }
	listsNothing := (s.Digits == 0 || s.IsBookkeeping()) && len(s.Ways)+len(s.Combinations) == 0
	if slices.ContainsFunc(s.Apart[named:], other) && len(s.Clues) == 1 && listsNothing && b.followsAlone(s) {
		s.Apart = s.Apart[:named]
	}
}

// followsAlone reports whether a step's one clue makes its removals in a puzzle without other rules.
func (b *board) followsAlone(s *Step) bool {
	left, _ := b.alone(s.Clues[0], &b.left)
	return allGone(left, s.Remove)
}

// narrowsAlone reports whether a clue needs no other rule to leave only some digits in a cell.
func (b *board) narrowsAlone(k *rules.Clue, from *rules.Candidates, c variant.Cell, digits variant.Digits) bool {
	var sights Step
	if b.nameSights(&sights, k.Area, k.Area); len(sights.Apart) == 0 || k.Group == k.Area {
		return true
	}
	left, holds := b.alone(clueOf(k), from)
	return !holds || left[c]&^digits == 0
}

// alone returns what a clue leaves of some candidates in a puzzle without other rules, and whether it can be met.
func (b *board) alone(k Clue, from *rules.Candidates) (*rules.Candidates, bool) {
	var own []variant.Rule
	if k.Sum == nil {
		own = append(own, k.Rule)
	}
	m, err := b.With(own)
	if err != nil || clueIn(m, k) == nil {
		return from, true
	}
	trial, clue := m.NewState(from), clueIn(m, k)
	return &trial.Candidates, trial.Narrow(clue.Area, clue)
}

// nameGroup names the rule by which some cells all differ, unless that is a plain house or the step's own clue.
func (b *board) nameGroup(s *Step, cells variant.Cells) {
	if slices.Contains(withoutRepeats, s.Clues[0].ID) {
		return
	}
	for c := range cells.All() {
		for other := range cells.Minus(c.Set()).All() {
			b.nameSight(s, c, other)
		}
	}
}

// nameSights names the rules by which some cells see others that could hold the same digit.
func (b *board) nameSights(s *Step, cells, others variant.Cells) {
	for c := range cells.All() {
		for other := range b.Peers[c].And(others).All() {
			if b.left[c]&b.left[other] != 0 {
				b.nameSight(s, c, other)
			}
		}
	}
}

func (b *board) nameSight(s *Step, one, other variant.Cell) {
	why := b.sightRule(one, other)
	if IsPlainHouse(why) {
		return
	}
	if !slices.ContainsFunc(s.Apart, func(named Clue) bool { return sameRule(named.Rule, why) }) {
		s.Apart = append(s.Apart, Clue{Rule: why})
	}
}

// nameBlockers names the rules by which placed digits keep some digits out of some cells, where no
// row, column or region does.
func (b *board) nameBlockers(s *Step, cells variant.Cells, digits variant.Digits) {
	for c := range cells.And(b.open).All() {
		var plainly variant.Digits
		placed := b.Peers[c].Minus(b.open)
		for peer := range placed.All() {
			if IsPlainHouse(b.WhySees(c, peer)) {
				plainly |= b.left[peer]
			}
		}
		for peer := range placed.All() {
			if b.left[peer]&digits&^plainly != 0 {
				plainly, s.Because = plainly|b.left[peer], s.Because.With(peer)
				b.nameSight(s, c, peer)
			}
		}
	}
}
