package logic

import (
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// The most weight of one step that has parts, and of like ideas that are told together.
const (
	heaviestStep  = 150
	heaviestAlike = 110
)

// tell takes the steps of a plan, and adds them to the result as people are told them.
// It stops at the first cell that has one candidate left, and reports whether all steps until then held.
func (c *climb) tell(way plan) bool {
	told, whole := c.draft(way)
	var parts []Step
	for _, f := range told {
		if parts = append(parts, f.Step); f.Places() {
			c.place(f.Place)
		}
	}
	c.taken, c.result.Steps = append(c.taken, told...), append(c.result.Steps, fold(parts)...)
	if c.open.Empty() {
		c.result.Status = solver.Solved
	}
	return whole
}

// draft is tell as far as that can be undone: it makes the removals, and places no digit.
func (c *climb) draft(way plan) (told []found, whole bool) {
	for _, u := range way {
		wanted := c.wantedOf(u)
		if len(wanted) == 0 && !u.Places() {
			continue
		}
		// A sum that has lost more candidates may see less in one move, so a chain must be tried again.
		if len(u.Chains()) > 0 && u.follows != nil && !u.follows(&c.left, wanted) {
			return told, false
		}
		s := c.told(u.found, wanted)
		if way[len(way)-1].Technique == technique.HiddenSingle {
			c.keepTo(&s, wanted, way[len(way)-1].found)
		}
		way.dropSpareLikes(&s)
		told = append(told, found{Step: s, needs: u.needs})
		c.removeAll(s.Remove)
		if s.Places() {
			break
		}
		if single := c.nakedSingle(); single != nil {
			single.Level = technique.Singles
			return append(told, *single), true
		}
	}
	return told, true
}

// wantedOf returns the removals that a step of a plan is to make now.
func (b *board) wantedOf(u *use) []variant.Candidate {
	wanted := b.stillThere(u.wanted)
	if !u.inFull || u.follows == nil || len(u.Chains()) > 0 || len(wanted) == 0 {
		return wanted
	}
	for _, at := range b.stillThere(u.allOffered()) {
		if more := append(slices.Clip(wanted), at); !slices.Contains(wanted, at) && u.follows(&b.left, more) {
			wanted = more
		}
	}
	return wanted
}

// dropSpareLikes leaves out the like chains that a plan does not need, if a step has many.
func (p plan) dropSpareLikes(s *Step) {
	const fewLikes = 3
	if len(s.Likewise) <= fewLikes {
		return
	}
	s.Likewise = slices.DeleteFunc(s.Likewise, func(chain []Link) bool {
		refuted := func(at variant.Candidate) bool { return at.Cell == chain[0].Cell && chain[0].Digits.Has(at.Digit) }
		wants := func(u *use) bool { return slices.ContainsFunc(u.wanted, refuted) }
		if chain[0].Cell == s.Chain[0].Cell || slices.ContainsFunc(p, wants) {
			return false
		}
		s.Remove = slices.DeleteFunc(s.Remove, refuted)
		return true
	})
}

// keepTo cuts bookkeeping back to what is wanted, if that only keeps the digit of a single from its house.
func (b *board) keepTo(s *Step, wanted []variant.Candidate, single *found) {
	cells, digits := spanOf(wanted)
	inHouse := cells.Within(variant.CellsOf(single.Clues[0].Cells...))
	if s.IsBookkeeping() && digits == single.Digits && inHouse && len(s.Combinations) == 0 && !s.IsMotto(b.Highest) {
		s.Remove = wanted
	}
}

// told returns a step as it stands on the board, with at least some of its removals.
func (b *board) told(f *found, wanted []variant.Candidate) Step {
	s := f.Step
	s.Remove = wanted
	if f.follows == nil {
		s.Remove = b.stillThere(f.Remove)
	}
	if f.retell != nil {
		f.retell(&s)
	}
	if s.Classic != nil {
		classic := *s.Classic
		classic.Remove = nil
		for _, gone := range f.Classic.Remove {
			if slices.Contains(s.Remove, variant.CandidateOf(gone)) {
				classic.Remove = append(classic.Remove, gone)
			}
		}
		s.Classic = &classic
	}
	b.nameApart(&s)
	return s
}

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
	drawnAlone := len(a.Chain)+len(a.Cases)+len(a.Grounds)+len(b.Grounds) > 0 || len(a.Clues) > 0 && a.Clues[0].Sum != nil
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
