package logic

import (
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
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
