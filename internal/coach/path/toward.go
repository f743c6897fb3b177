package path

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Goal is that some candidates are all placed, or all ruled out. It must be true of every solution.
type Goal struct {
	Candidates []grid.Candidate
	Placed     bool
}

// Reached reports whether a board shows the goal.
func (g Goal) Reached(b *grid.Board) bool {
	return !slices.ContainsFunc(g.Candidates, func(c grid.Candidate) bool { return b.Candidates(c.Cell).Has(c.Digit) })
}

// Seeker looks for the way from a board to a goal.
type Seeker struct {
	Goal   Goal
	Ladder []technique.Technique
	Budget *technique.Budget
}

// deepest is the length up to which every way by basic steps is tried.
const deepest = 3

// Easiest returns few steps that reach the goal, and are no harder than they have to be. It returns
// none if logic is stuck before, or the budget runs out.
func (s Seeker) Easiest(start grid.Board) (best []technique.Step) {
	var walked []move
	var steps []technique.Step
	for b := start; !s.Goal.Reached(&b); {
		step, found := easiest(&b, s.Ladder, s.Budget)
		if !found {
			return best
		}
		steps = append(steps, step)
		among := singles
		if !isSingle(step) {
			among = upTo(s.Ladder, steps)
		}
		// A way that is known ends the search once the next step would be a harder one.
		if best != nil && len(among) > len(upTo(s.Ladder, best)) {
			break
		}
		if last := s.finish(&b, among); last != nil {
			way := s.pruned(start, slices.Concat(walked, last))
			if best == nil || len(way) < len(best) {
				best = way
			}
		}
		walked = append(walked, moveOn(&b, step))
		step.Apply(&b)
		if best == nil && s.Goal.Reached(&b) {
			best = s.pruned(start, walked)
		}
	}
	return s.improved(start, best, upTo(s.Ladder, best))
}

// Shortest returns the fewest steps that it finds, given those of Easiest. It may use any named
// pattern or chain, and forcing chains where the easiest way has them too.
func (s Seeker) Shortest(start grid.Board, easiest []technique.Step) []technique.Step {
	among := upTo(s.Ladder, easiest)
	for len(among) < len(s.Ladder) && s.Ladder[len(among)].Level <= technique.Advanced {
		among = s.Ladder[:len(among)+1]
	}
	return s.improved(start, easiest, among)
}

// improved looks for a way with fewer steps: at one stroke by any technique, or by a few basic steps.
func (s Seeker) improved(start grid.Board, known []technique.Step, among []technique.Technique) []technique.Step {
	if len(known) == 1 {
		return known
	}
	if direct := s.finish(&start, among); direct != nil && (known == nil || len(direct) < len(known)) {
		known = s.pruned(start, direct)
	}
	basics := slices.DeleteFunc(slices.Clone(among), func(t technique.Technique) bool {
		return t.Level > technique.Basic
	})
	for depth := 2; depth <= deepest && depth < len(known); depth++ {
		if way := s.within(&start, basics, depth); way != nil {
			return way
		}
	}
	return known
}

// within tries every way of so many steps.
func (s Seeker) within(b *grid.Board, among []technique.Technique, depth int) []technique.Step {
	for _, t := range among {
		for step := range t.Find(b, nil) {
			after := *b
			step.Apply(&after)
			if s.Goal.Reached(&after) {
				return []technique.Step{step}
			}
			if depth == 1 || !s.Budget.Spend(4*tryCost) {
				continue
			}
			if rest := s.within(&after, among, depth-1); rest != nil {
				return slices.Insert(rest, 0, step)
			}
		}
	}
	return nil
}

// finish returns the easiest step that reaches the goal, with the singles that place its digits.
func (s Seeker) finish(b *grid.Board, among []technique.Technique) []move {
	for _, t := range among {
		for step := range t.Find(b, s.Budget) {
			moves, after := []move{{Step: widened(b, step)}}, *b
			moves[0].Apply(&after)
			for _, c := range s.Goal.Candidates {
				if s.Goal.Placed && standsAlone(&after, c) {
					moves = append(moves, move{Step: technique.Step{Technique: technique.NakedSingle, Place: c}})
					after.Place(c.Cell, c.Digit)
				}
			}
			if s.Goal.Reached(&after) {
				moves[0] = moveOn(b, moves[0].Step)
				return moves
			}
			if t.ID == technique.NestedForcingChain {
				break // each further one takes long to write out
			}
		}
	}
	return nil
}

// standsAlone reports whether a candidate is a single.
func standsAlone(b *grid.Board, c grid.Candidate) bool {
	houses := c.Cell.Houses()
	return b.Candidates(c.Cell) == c.Digit.Set() || slices.ContainsFunc(houses[:], func(h grid.House) bool {
		return b.Places(c.Digit).And(h.Cells()) == c.Cell.Set()
	})
}

// pruned leaves out each move that the goal can be reached without. Which ones remain depends on the
// order in which they are tried, so it tries from both ends.
func (s Seeker) pruned(start grid.Board, moves []move) (steps []technique.Step) {
	all := make([]*move, len(moves))
	for i := range moves {
		all[i] = &moves[i]
	}
	without := func(order []*move) []*move {
		kept := all
		for _, m := range order {
			if taken, reached := s.replay(start, kept, m); reached {
				kept = taken
			}
		}
		return kept
	}
	backward := slices.Clone(all)
	slices.Reverse(backward)
	for _, m := range shorter(without(backward), without(all)) {
		step := renewed(&start, m.Step)
		if isSingle(step) {
			step = singleFor(&start, step.Place)
		}
		step.Apply(&start)
		steps = append(steps, step)
	}
	return steps
}

// replay takes those of some moves that hold without one of them.
func (s Seeker) replay(b grid.Board, moves []*move, skipped *move) (taken []*move, reached bool) {
	for _, m := range moves {
		single := isSingle(m.Step)
		if m == skipped || (single && !standsAlone(&b, m.Place)) || (!single && !m.holds(&b)) {
			continue
		}
		m.Apply(&b)
		taken = append(taken, m)
		if s.Goal.Reached(&b) {
			return taken, true
		}
	}
	return nil, false
}

// singleFor returns the easiest single that places a candidate which stands alone.
func singleFor(b *grid.Board, c grid.Candidate) technique.Step {
	for _, t := range singles {
		for step := range t.Find(b, nil) {
			if step.Place == c {
				return step
			}
		}
	}
	return technique.Step{}
}
