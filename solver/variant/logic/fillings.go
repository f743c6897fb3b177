package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// longestSurveyedSum is the most cells of a sum from houses whose fillings people usually go through.
const longestSurveyedSum = 4

// surveyed returns the clues that say more than that digits do not repeat.
func (b *board) surveyed() []*rules.Clue {
	return slices.DeleteFunc(slices.Concat(b.Clues, b.Derived), func(k *rules.Clue) bool {
		onlyDistinct := len(k.Parts) == 0 || (len(k.Parts) == 1 && k.Parts[0].IsHouse())
		return onlyDistinct || k.Area.Len() < 2 || (k.Derived != nil && k.Area.Len() > longestSurveyedSum)
	})
}

func (b *board) surveysOfClues() (all []*survey) {
	for _, k := range b.surveyed() {
		all = append(all, newSurvey(k))
	}
	return all
}

// surveysOfLongSums returns the sums from houses that are too long for surveyed.
func (b *board) surveysOfLongSums() (all []*survey) {
	const longest = 8
	for _, k := range b.Derived {
		if k.Area.Len() > longestSurveyedSum && k.Area.And(b.open).Len() <= longest {
			all = append(all, newSurvey(k))
		}
	}
	return all
}

func (b *board) surveysWithHouses() (all []*survey) {
	const most = 2000
	for _, k := range b.surveyed() {
		for _, h := range b.Houses {
			if len(all) < most && k.Area.And(h.Area).And(b.open).Len() >= 2 && !everywhere(k) {
				all = append(all, newSurvey(k, h))
			}
		}
	}
	return all
}

// surveysOfHouses takes each house with those of the puzzle's clues that lie mostly in it.
func (b *board) surveysOfHouses() (all []*survey) {
	const mostClues = 4
	clues := b.surveyed()
	for _, h := range b.Houses {
		var inside []*rules.Clue
		area := h.Area
		for _, k := range clues {
			open := k.Area.And(b.open)
			mostly := open.Len() > 1 && 2*open.And(h.Area).Len() > open.Len()
			if mostly && k.Derived == nil && !everywhere(k) && len(inside) < mostClues &&
				area.Or(open).And(b.open).Len() <= mostSurveyed {
				inside, area = append(inside, k), area.Or(open)
			}
		}
		if len(inside) > 1 {
			all = append(all, newSurvey(append(inside, h)...))
		}
	}
	return all
}

// everywhere reports whether a clue is one of the many that a rule makes all over the grid.
func everywhere(k *rules.Clue) bool {
	return k.ID == variant.NonConsecutive || k.ID == variant.RatioNegative || k.ID == variant.XVNegative
}

// surveysOfPairs pairs the clues that overlap, or of which many cells see each other. The
// smallest come first.
func (b *board) surveysOfPairs() (all []*survey) {
	const mostPairs, mostClues, sightLines = 600, 300, 4
	clues := slices.DeleteFunc(b.surveyed(), everywhere)
	for i, first := range clues[:min(len(clues), mostClues)] {
		for _, second := range clues[:i] {
			sights := 0
			for c := range first.Area.And(b.open).All() {
				sights += b.Peers[c].And(second.Area).And(b.open).Len()
			}
			if sights >= sightLines || !first.Area.And(second.Area).And(b.open).Empty() {
				all = append(all, newSurvey(second, first))
			}
		}
		b.trial.Work += i
	}
	slices.SortStableFunc(all, func(s, t *survey) int { return s.area.And(b.open).Len() - t.area.And(b.open).Len() })
	return all[:min(len(all), mostPairs)]
}

// firstOf makes a finder that brings surveys up to date until one gives a step.
func (b *board) firstOf(list surveys, wanted func(*survey) bool, step func(*survey) *found) func() *found {
	return func() *found {
		for _, s := range list() {
			if wanted != nil && !wanted(s) {
				continue
			}
			b.update(s)
			if f := step(s); b.accepts(f) {
				return f
			}
			if !b.spend() {
				break
			}
		}
		return nil
	}
}

func (b *board) stepOf(id technique.ID, s *survey, remove []variant.Candidate) *found {
	step := Step{Technique: id, Cells: s.area.And(b.open), Remove: remove}
	for _, k := range s.clues {
		step.Clues = append(step.Clues, clueOf(k))
	}
	return &found{
		Step: step, needs: []need{{step.Cells, anyDigit}},
		follows: func(left *rules.Candidates, gone []variant.Candidate) bool { return b.noneFits(s, left, gone) },
		retell:  func(told *Step) { b.retellSurvey(s, told) },
	}
}

// fillings finds candidates that no way to fill some clues uses, or a digit that every way does.
func (b *board) fillings(id technique.ID, list surveys) func() *found {
	return b.firstOf(list, nil, func(s *survey) *found {
		if len(s.unused) > 0 {
			return b.stepOf(id, s, s.unused)
		}
		if id == ClueFillings {
			return nil
		}
		return b.pointOut(id, s)
	})
}

// clueHolds finds a digit that a clue needs, and that therefore leaves cells outside it.
func (b *board) clueHolds(list surveys, derived bool) func() *found {
	wanted := func(s *survey) bool { return (s.clues[0].Derived != nil) == derived }
	return b.firstOf(list, wanted, func(s *survey) *found { return b.pointOut(ClueHolds, s) })
}

func (b *board) pointOut(id technique.ID, s *survey) *found {
	for _, blocked := range s.blocked {
		if d := blocked.Digit; b.places[d].Has(blocked.Cell) {
			holding := b.Peers[blocked.Cell].And(s.area).And(b.places[d])
			f := b.stepOf(id, s, b.present(b.SeenBy(holding), d.Set()))
			f.Cells, f.Digits = holding, d.Set()
			b.holding(f, s)
			return f
		}
	}
	return nil
}

// clueTakes finds digits that a house can only have inside a clue, which must then make room for them.
func (b *board) clueTakes(list surveys) func() *found {
	checkedAt := map[*survey]int{}
	return func() *found {
		for _, s := range list() {
			k, h := s.clues[0], s.clues[1]
			shared := k.Area.And(h.Area).And(b.open)
			taken := b.digitsOf(shared) &^ b.digitsOf(h.Area.Minus(shared))
			if taken == 0 || b.isHiddenSubset(shared, taken) || !b.changedSince(s.cells, checkedAt[s]) {
				continue
			}
			holding := newSurvey(k, rules.Holding(shared, taken))
			b.update(holding)
			if len(holding.unused) > 0 {
				step := Step{Technique: ClueTakes, Clues: []Clue{clueOf(k)}, Cover: []Clue{clueOf(h)},
					Cells: shared, Digits: taken, Remove: holding.unused}
				if f := b.taking(step, k, h); b.accepts(f) {
					return f
				}
			}
			checkedAt[s] = b.now
			if !b.spend() {
				break
			}
		}
		return nil
	}
}

// isHiddenSubset reports whether two or three digits fill their places among some cells, which is plainer to say.
func (b *board) isHiddenSubset(cells variant.Cells, digits variant.Digits) bool {
	return digits.Len() > 1 && digits.Len() <= fewDigits && taking(&b.left, cells, digits).Len() == digits.Len()
}
