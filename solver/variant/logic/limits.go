package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// limits finds what one clue with at most so many open cells rules out in them.
func (b *board) limits(clues []*rules.Clue, mostOpen int) func() *found {
	checkedAt := make([]int, len(clues))
	return func() *found {
		for i, k := range clues {
			open := k.Area.And(b.open)
			if len(k.Parts) == 0 || open.Empty() || open.Len() > mostOpen || !b.changedSince(k.Cells, checkedAt[i]) {
				continue
			}
			if f := b.limit(k, open); b.accepts(f) {
				return f
			}
			checkedAt[i] = b.now
		}
		return nil
	}
}

func (b *board) limit(k *rules.Clue, open variant.Cells) *found {
	lost := b.lost(open, b.narrowed(&b.left, k))
	if len(lost) == 0 {
		return nil
	}
	f := &found{
		Step:  Step{Technique: limitOf(k), Clues: []Clue{clueOf(k)}, Cells: open, Remove: lost},
		needs: []need{{open, anyDigit}}, clue: k,
		follows: func(left *rules.Candidates, gone []variant.Candidate) bool {
			return allGone(b.narrowed(left, k), gone)
		},
	}
	f.retell = func(s *Step) { b.retellLimit(k, s, f.follows) }
	return f
}

// narrowed returns what a clue leaves of some candidates. It holds until the next trial.
func (b *board) narrowed(left *rules.Candidates, k *rules.Clue) *rules.Candidates {
	b.trial.Candidates = *left
	b.trial.Narrow(k.Area, k)
	return &b.trial.Candidates
}

func allGone(left *rules.Candidates, gone []variant.Candidate) bool {
	return !slices.ContainsFunc(gone, func(c variant.Candidate) bool { return left[c.Cell].Has(c.Digit) })
}

func limitOf(k *rules.Clue) technique.ID {
	switch {
	case k.ID == variant.Killer && k.Value > 0:
		return CageCombination
	case k.ID == variant.Thermo || k.ID == variant.SlowThermo:
		return ThermoRange
	case k.ID == HouseSum:
		return RuleOf45
	case k.ID == Leftovers:
		return LawOfLeftovers
	}
	return ClueLimit
}

// middle returns the digits that are too near all others for a whisper line.
func (b *board) middle(whisper *rules.Clue) (middle variant.Digits) {
	for d := range b.All.All() {
		if int(d)-whisper.Value < 1 && int(d)+whisper.Value > int(b.Highest) {
			middle |= d.Set()
		}
	}
	return middle
}
