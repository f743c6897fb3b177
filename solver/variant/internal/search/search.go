// Package search finds the solutions of a model by trying digits. No reply passes it off as logic.
package search

import (
	"math/rand/v2"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// WorkPerUnit is how much of a state's Work makes a unit of a budget.
const WorkPerUnit = 24

// Search looks for solutions. What it learns about a model in one run speeds up the next.
type Search struct {
	// Random, if set, chooses the digit to try first.
	Random *rand.Rand

	model  *rules.Model
	budget *technique.Budget
	state  *rules.State
	// blame counts how often each cell had a part in a dead end, the latest most.
	blame [len(rules.Candidates{})]float32
	bump  float32
	spent int
	visit func(*rules.Candidates) bool
}

// New returns a search that stops when the budget is spent.
func New(m *rules.Model, budget *technique.Budget) *Search {
	s := &Search{model: m, budget: budget, state: m.NewState(new(rules.Candidates)), bump: 1}
	for _, c := range m.Cells {
		s.blame[c] = 1
	}
	for _, k := range m.Clues {
		for _, c := range k.Cells {
			s.blame[c] += 2 / float32(len(k.Cells))
		}
	}
	return s
}

// Each calls visit with each solution until that returns false.
func (s *Search) Each(start *rules.Candidates, visit func(*rules.Candidates) bool) {
	s.state.Candidates, s.visit = *start, visit
	if s.budget.Spend(1) && s.state.Settle() {
		s.branch()
	}
}

// Spent returns the units of work done so far.
func (s *Search) Spent() int { return s.spent + s.state.Work/WorkPerUnit }

// Count counts solutions up to a limit, and returns the first.
func (s *Search) Count(start *rules.Candidates, limit int) (count int, first variant.Grid) {
	s.Each(start, func(solution *rules.Candidates) bool {
		if count++; count == 1 {
			for _, c := range s.model.Cells {
				first[c] = solution[c].First()
			}
		}
		return count < limit
	})
	return count, first
}

// Possible returns the digits that each cell holds in some solution.
func (s *Search) Possible(start *rules.Candidates) (possible rules.Candidates) {
	left := *start
	for _, c := range s.model.Cells {
		for found := true; found && left[c]&^possible[c] != 0; {
			trial := left
			trial[c], found = left[c]&^possible[c], false
			s.Each(&trial, func(solution *rules.Candidates) bool {
				for _, c := range s.model.Cells {
					possible[c] |= solution[c]
				}
				found = true
				return false
			})
		}
		left[c] = possible[c]
	}
	return possible
}

// branch searches a settled state, and reports whether to go on.
func (s *Search) branch() bool {
	state := s.state
	for {
		c, open := s.choose()
		if !open {
			return s.visit(&state.Candidates)
		}
		if state.Work += len(s.model.Cells) / 16; state.Work > 50*WorkPerUnit {
			if !s.budget.Spend(state.Work / WorkPerUnit) {
				return false
			}
			s.spent, state.Work = s.spent+state.Work/WorkPerUnit, 0
		}
		saved, tried := state.Candidates, s.digitFor(c)
		if s.try(c, tried) && !s.branch() {
			return false
		}
		state.Candidates = saved
		if !s.try(c, ^tried) {
			return true
		}
	}
}

func (s *Search) digitFor(c variant.Cell) variant.Digits {
	left := s.state.Candidates[c]
	if s.Random != nil {
		for range s.Random.IntN(left.Len()) {
			left &= left - 1
		}
	}
	return left & -left
}

func (s *Search) try(c variant.Cell, keep variant.Digits) bool {
	s.state.Keep(c, keep)
	if s.state.Propagate() {
		return true
	}
	s.blame[c] += s.bump
	if s.bump *= 1.001; s.bump > 1e20 {
		for _, c := range s.model.Cells {
			s.blame[c] = s.blame[c]/s.bump + 1e-9
		}
		s.bump = 1
	}
	return false
}

// choose returns the open cell with the most blame for each of its candidates.
func (s *Search) choose() (best variant.Cell, open bool) {
	var most, among float32 = 0, 1
	for _, c := range s.model.Cells {
		if left := s.state.Candidates[c]; left&(left-1) != 0 {
			if n := float32(left.Len()); s.blame[c]*among > most*n {
				best, most, among = c, s.blame[c], n
			}
		}
	}
	return best, most > 0
}
