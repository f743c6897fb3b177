package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// mostWays is as many ways to fill some clues as a step lists.
const mostWays = 6

// MostListed is the most digits that are worth reading in a list of the ways to fill one clue.
const MostListed = 16

// fits reports whether the trial's candidates may fill a survey.
func (b *board) fits(s *survey) bool {
	filled, gaveUp := b.tryToFill(s)
	return filled || gaveUp
}

func (b *board) tryToFill(s *survey) (filled, gaveUp bool) {
	tries := mostTries
	filled = b.trial.Fill(s.area, s.clues, &b.left, &tries)
	return filled, !filled && tries < 0
}

// noneFits reports whether no way to fill a survey uses any of some candidates.
func (b *board) noneFits(s *survey, left *rules.Candidates, gone []variant.Candidate) bool {
	return !slices.ContainsFunc(gone, func(at variant.Candidate) bool {
		b.trial.Candidates = *left
		b.trial.Candidates[at.Cell] = at.Digit.Set()
		return b.fits(s)
	})
}

// waysOf lists the ways to fill some cells of a survey, or nothing if they are too many or too hard to find.
func (b *board) waysOf(s *survey, left *rules.Candidates, cells variant.Cells) (ways [][]variant.Digit) {
	const mostDoubts = 20 // A way that is only half ruled out branches on, and in a long sum without end.
	order, at, doubts := slices.Collect(cells.All()), *left, 0
	givesUp := func() bool { return len(ways) > mostWays || doubts > mostDoubts }
	var extend func(way []variant.Digit)
	extend = func(way []variant.Digit) {
		if len(way) == len(order) {
			ways = append(ways, slices.Clone(way))
			return
		}
		c := order[len(way)]
		for d := range left[c].All() {
			if givesUp() {
				break
			}
			at[c] = d.Set()
			b.trial.Candidates = at
			filled, gaveUp := b.tryToFill(s)
			if gaveUp {
				doubts++
			}
			if filled || gaveUp {
				extend(append(way, d))
			}
		}
		at[c] = left[c]
	}
	if extend(nil); givesUp() {
		return nil
	}
	return ways
}

// listed returns the open cells of a survey's clues, without those that are only in its house.
func (b *board) listed(s *survey) (cells variant.Cells) {
	for _, k := range s.clues {
		if len(k.Parts) > 0 && !k.Parts[0].IsHouse() && k.ID != "" {
			cells = cells.Or(k.Area)
		}
	}
	return cells.And(b.open)
}

func (b *board) retellSurvey(s *survey, told *Step) {
	follows := func(left *rules.Candidates, gone []variant.Candidate) bool { return b.noneFits(s, left, gone) }
	if len(s.clues) == 1 && len(b.equationsFor(s.clues[0], nil)) > 0 {
		b.retellLimit(s.clues[0], told, follows)
		return
	}
	told.Cells = b.listed(s)
	if b.listWays(s, told); len(s.clues) > 1 && len(told.Ways) > 0 {
		b.keepToWays(told)
	}
	told.Because, _ = b.because(s.area, func(left *rules.Candidates) bool { return follows(left, told.Remove) })
}

// keepToWays makes a step remove all that none of its ways has.
func (b *board) keepToWays(told *Step) {
	kept := b.left
	for i, c := range slices.Collect(told.Listed.All()) {
		kept[c] = 0
		for _, way := range told.Ways {
			kept[c] |= way[i].Set()
		}
	}
	for _, gone := range told.Remove {
		kept[gone.Cell] &^= gone.Digit.Set()
	}
	told.Remove = b.lost(b.open, &kept)
}

func (b *board) listWays(s *survey, told *Step) {
	told.Listed = b.listed(s)
	told.Ways = b.waysOf(s, &b.left, told.Listed)
}

// fewWays is fillings for clues that have few enough ways to list.
func (b *board) fewWays(id technique.ID, list surveys) func() *found {
	return b.firstOf(list, nil, func(s *survey) *found {
		f := b.pointOut(id, s)
		if len(s.unused) > 0 {
			f = b.stepOf(id, s, s.unused)
		}
		if f == nil || b.waysOf(s, &b.left, b.listed(s)) == nil {
			return nil
		}
		follows := f.follows
		f.follows = func(left *rules.Candidates, gone []variant.Candidate) bool {
			return follows(left, gone) && b.waysOf(s, left, b.listed(s)) != nil
		}
		return f
	})
}

// holding completes a step in which a survey needs a digit.
func (b *board) holding(f *found, s *survey) {
	d := f.Digits.First()
	needs := func(left *rules.Candidates, cells variant.Cells) bool {
		b.trial.Candidates = *left
		return !b.clear(cells, d) || !b.fits(s)
	}
	seenBy := func(gone []variant.Candidate) variant.Cells {
		cells, _ := spanOf(gone)
		return b.SeenBy(cells).And(s.area)
	}
	f.follows = func(left *rules.Candidates, gone []variant.Candidate) bool { return needs(left, seenBy(gone)) }
	f.retell = func(told *Step) {
		told.Cells = seenBy(told.Remove).And(b.places[d])
		if told.Cells.Empty() {
			return
		}
		told.Remove = b.present(b.SeenBy(told.Cells), d.Set())
		told.Because, _ = b.because(s.area, func(left *rules.Candidates) bool {
			return needs(left, seenBy(told.Remove))
		})
		if len(s.clues) == 1 {
			told.Equations = b.equationsFor(s.clues[0], nil)
			told.Combinations, told.Without = b.needing(s.clues[0], &b.left, told.Cells, d)
		}
		if len(told.Combinations) == 0 && told.Without == nil {
			b.listWays(s, told)
		}
		b.holdAlso(told, s.area)
	}
}

// holdAlso adds to a step the other digits that its clue needs, and that lose a candidate with its own.
func (b *board) holdAlso(told *Step, area variant.Cells) {
	k, common := told.Clues[0], CommonTo(told.Combinations)
	switch {
	case len(told.Clues) > 1:
	case k.ID == variant.Arrow:
		area = variant.CellsOf(k.Cells[k.Value:]...)
	case k.ID == variant.Quadruple:
		for _, d := range k.Digits {
			common |= d.Set()
		}
	}
	losing, _ := spanOf(told.Remove)
	for d := range (common &^ b.digitsOf(area.Minus(b.open))).All() {
		places := told.Cells.Or(b.places[d].And(area))
		if seeing := b.SeenBy(places); losing.Within(seeing) && !b.places[d].And(seeing).Empty() {
			told.Digits, told.Cells = told.Digits|d.Set(), places
		}
	}
	told.Remove = b.present(b.SeenBy(told.Cells), told.Digits)
}

// setsOnArrow returns the sets of digits that fit the open cells of an arrow's line, if they are very few.
func (b *board) setsOnArrow(k *rules.Clue, left *rules.Candidates) (sets []variant.Digits) {
	const most = 3
	circle, line := k.Cells[0], k.Area.Minus(k.Cells[0].Set()).And(b.open)
	all := b.equationsFor(k, nil)
	if k.Value != 1 || len(all) != 1 || len(all[0].Terms) != k.Area.Len() {
		return nil
	}
	total := 0
	for _, c := range k.Cells[1:] {
		if !line.Has(c) {
			total -= int(left[c].First())
		} else if !line.Within(b.Peers[c].With(c)) {
			return nil
		}
	}
	for d := range left[circle].All() {
		sets = append(sets, b.fitting(line, total+int(d), left)...)
	}
	if len(sets) > most {
		return nil
	}
	return sets
}

// needing shows why a clue must have a digit in some cells: by its sets of digits, or by its sum without it.
func (b *board) needing(
	k *rules.Clue, left *rules.Candidates, cells variant.Cells, d variant.Digit,
) ([]variant.Digits, *Rest) {
	sets := b.setsOf(k, left)
	if k.ID == variant.Arrow && b.open.Has(k.Cells[0]) {
		sets = b.setsOnArrow(k, left)
	}
	if len(sets) > 0 && !slices.ContainsFunc(sets, func(set variant.Digits) bool { return !set.Has(d) }) {
		return sets, nil
	}
	without := *left
	for c := range cells.All() {
		without[c] &^= d.Set()
	}
	for _, e := range b.equationsFor(k, nil) {
		if rest := b.missed(e, &without); rest != nil {
			return nil, rest
		}
	}
	return nil, nil
}

// taking completes a step in which a house has some digits only inside a clue.
func (b *board) taking(step Step, k, house *rules.Clue) *found {
	s := newSurvey(k, rules.Holding(step.Cells, step.Digits))
	outside := house.Area.Minus(step.Cells).And(b.open)
	return &found{
		Step: step, needs: []need{{k.Area, anyDigit}, {outside, step.Digits}},
		follows: func(left *rules.Candidates, gone []variant.Candidate) bool {
			for c := range outside.All() {
				if left[c]&step.Digits != 0 {
					return false
				}
			}
			return b.noneFits(s, left, gone)
		},
		retell: func(told *Step) {
			told.Because, _ = b.because(s.area, func(left *rules.Candidates) bool {
				return b.noneFits(s, left, told.Remove)
			})
			b.listWays(s, told)
			lacks := func(set variant.Digits) bool { return step.Digits&^set != 0 }
			told.Equations, told.Combinations = b.equationsFor(k, nil), slices.DeleteFunc(b.setsOf(k, &b.left), lacks)
		},
	}
}
