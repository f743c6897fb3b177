package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// The most weight of one step that has parts, and of like ideas that are told together.
const (
	heaviestStep  = 150
	heaviestAlike = 110
)

// fold puts bookkeeping into the step that it leads to, and like ideas into one.
func fold(parts []Step) (steps []Step) {
	var groups [][]Step
	for len(parts) > 0 {
		n := 1
		for n < len(parts) && parts[n-1].IsBookkeeping() && weightOf(parts[:n+1]) <= heaviestStep {
			n++
		}
		next := parts[:n]
		if last := len(groups) - 1; last >= 0 && belongTogether(groups[last], next) {
			groups[last] = slices.Concat(groups[last], next)
		} else {
			groups = append(groups, next)
		}
		parts = parts[n:]
	}
	for _, group := range groups {
		steps = append(steps, joined(group))
	}
	return steps
}

// SaidOnce reports whether two steps are bookkeeping by clues of one kind, which rests on no other cells.
func SaidOnce(a, b Step) bool {
	plain := func(s Step) bool { return s.IsBookkeeping() && s.Because.Empty() && len(s.Clues) == 1 }
	kinds := []variant.RuleID{
		variant.Thermo, variant.Whisper, variant.Arrow, variant.Ratio, variant.Even, variant.Odd, variant.Between,
		variant.XV, variant.Minimum, variant.Maximum,
	}
	if !plain(a) || !plain(b) {
		return false
	}
	x, y := a.Clues[0], b.Clues[0]
	isPill := x.ID == variant.Arrow && x.Value > 1
	return x.ID == y.ID && x.Value == y.Value && slices.Contains(kinds, x.ID) && !isPill
}

func belongTogether(first, second []Step) bool {
	a, b := first[len(first)-1], second[len(second)-1]
	switch {
	case a.Places() || a.Classic != nil:
		return false
	case b.Technique == technique.NakedSingle && len(second) == 1:
		return a.removesFrom(b.Place.Cell) // What it leaves is the digit.
	}
	isSum := len(a.Clues) > 0 && a.Clues[0].Sum != nil
	drawnAlone := isSum || len(a.Chains())+len(a.Grounds)+len(b.Grounds) > 0
	alike := a.Technique == b.Technique || a.isLocked() && b.isLocked()
	return alike && !drawnAlone && weightOf(first)+weightOf(second) <= heaviestAlike
}

func (s Step) isLocked() bool {
	return s.Technique == technique.Pointing || s.Technique == technique.Claiming
}

func (s Step) removesFrom(c variant.Cell) bool {
	return slices.ContainsFunc(s.Remove, func(gone variant.Candidate) bool { return gone.Cell == c })
}

// Idea returns the part that a step is named for: its last one beyond bookkeeping and singles, if it
// has any. Otherwise that is its last bookkeeping, unless a hidden single follows.
func (s Step) Idea() Step {
	parts := s.Unfolded()
	for _, part := range slices.Backward(parts) {
		if part.Level > technique.Singles {
			return part
		}
	}
	last := len(parts) - 1
	if last > 0 && parts[last].Technique == technique.NakedSingle {
		last--
	}
	return parts[last]
}

func joined(parts []Step) Step {
	if len(parts) == 1 {
		return parts[0]
	}
	if last := &parts[len(parts)-1]; last.Technique == technique.NakedSingle {
		last.Apart, last.Because = nil, variant.Cells{} // The parts before it are its reason.
	}
	s := Step{Parts: parts, Place: parts[len(parts)-1].Place}
	for _, part := range parts {
		s.Remove = append(s.Remove, part.Remove...)
		s.Level, s.Rung = max(s.Level, part.Level), max(s.Rung, part.Rung)
	}
	idea := s.Idea()
	other := func(part Step) bool { return part.IsBookkeeping() && part.Technique != idea.Technique }
	switch s.Technique = idea.Technique; {
	case idea.Places():
		s.Technique = DigitPlaces
	case idea.IsBookkeeping() && (!s.Places() || slices.ContainsFunc(parts, other)):
		s.Technique = PencilMarks
	}
	return s
}
