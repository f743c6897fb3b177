package logic

import (
	"slices"
	"strings"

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
	if k.ID == variant.Whisper {
		if f := b.whisperMiddle(k, open); f != nil {
			return f
		}
	}
	b.trial.Candidates = b.left
	b.trial.Narrow(k.Area, k)
	lost := b.lost(open, &b.trial.Candidates)
	if len(lost) == 0 {
		return nil
	}
	step := Step{Technique: limitOf(k), Clues: []Clue{clueOf(k)}, Cells: open, Remove: lost}
	if step.Technique == CageCombination {
		step.Combinations = b.combinations(k, open)
	}
	return &found{Step: step, needs: []need{{open, anyDigit}}}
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

func (b *board) whisperMiddle(k *rules.Clue, open variant.Cells) *found {
	var middle variant.Digits
	for d := range b.All.All() {
		if int(d)-k.Value < 1 && int(d)+k.Value > int(b.Highest) {
			middle |= d.Set()
		}
	}
	lost := b.present(open, middle)
	if len(lost) == 0 {
		return nil
	}
	return &found{Step: Step{Technique: WhisperMiddle, Clues: []Clue{clueOf(k)}, Cells: open, Digits: middle, Remove: lost}}
}

// combinations returns the sets of digits that fit a cage's open cells after the trial.
func (b *board) combinations(cage *rules.Clue, open variant.Cells) (fitting []variant.Digits) {
	rest := cage.Value
	for c := range cage.Area.Minus(open).All() {
		rest -= int(b.left[c].First())
	}
	for _, combination := range b.Combinations(open.Len(), rest) {
		var covered variant.Digits
		fits := true
		for c := range open.All() {
			own := b.trial.Candidates[c] & combination
			covered, fits = covered|own, fits && own != 0
		}
		if fits && covered == combination {
			fitting = append(fitting, combination)
		}
	}
	slices.SortFunc(fitting, func(a, b variant.Digits) int { return strings.Compare(a.String(), b.String()) })
	return fitting
}
