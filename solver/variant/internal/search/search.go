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

// firstPatience is the number of dead ends before the first restart. It doubles each time.
const firstPatience = 100

// ShortWork is the work for each cell, in units of a budget, after which a search counts as long.
// It then pays to quicken the state, and to restart less often. Dealing stays within it, so
// tuning a long search changes no seed's puzzle.
const ShortWork = 50

// A long search tries out all optional parts for the first trialLength dead ends of each round.
const (
	roundLength = 1000
	trialLength = 100
)

// trust is how many times its patience a long search may be expected to take, and still go on.
const trust = 64

// whole is the share of a search that is all of it.
const whole = 1 << 30

// Search looks for solutions. What it learns about a model in one run speeds up the next.
type Search struct {
	// Random, if set, chooses the digit to try first.
	Random *rand.Rand

	model  *rules.Model
	budget *technique.Budget
	state  *rules.State
	blame  blame
	spent  int

	visit func(*rules.Candidates) bool
	// root is the start, less what has been searched in full. first is the first solution of found.
	root, first rules.Candidates
	found       int
	long        bool
	// deadEnds counts them all, longFrom those before the search became long, and began those before this run.
	deadEnds, longFrom, began int
	patience                  int
	// searched is the share of this run's tree that is done, if all digits of a cell take equally long.
	searched   int64
	restarting bool
}

// New returns a search that stops when the budget is spent.
func New(m *rules.Model, budget *technique.Budget) *Search {
	s := &Search{model: m, budget: budget}
	s.start() // apart, so that New is inlined and the search can stay on the stack
	return s
}

func (s *Search) start() {
	s.state = s.model.NewState(new(rules.Candidates))
	s.blame.start(s.model)
}

// Each calls visit with each solution until that returns false. Until there are two, it starts
// again now and then, with the cells that have turned out to matter.
func (s *Search) Each(start *rules.Candidates, visit func(*rules.Candidates) bool) {
	s.root, s.visit, s.found, s.restarting = *start, visit, 0, true
	for s.patience = firstPatience; s.restarting && s.budget.Spend(1); s.patience *= 2 {
		s.state.Candidates, s.state.Thorough = s.root, s.long
		if s.patience > firstPatience {
			s.state.BeThorough()
		}
		s.began, s.searched, s.restarting = s.deadEnds, 0, false
		if s.state.Settle() {
			s.branch(true, whole)
		}
	}
}

// Spent returns the units of work done so far.
func (s *Search) Spent() int { return s.spent + s.state.Work/WorkPerUnit }

// Count counts solutions up to a limit, and returns the first.
func (s *Search) Count(start *rules.Candidates, limit int) (count int, first variant.Grid) {
	s.Each(start, func(solution *rules.Candidates) bool {
		count++
		if count == 1 {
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

// branch searches a settled state, which is a share of the tree, and reports whether to go on.
func (s *Search) branch(atRoot bool, share int64) bool {
	state := s.state
	for {
		c, open := s.blame.choose(&state.Candidates, s.long)
		if !open {
			return s.solved()
		}
		if atRoot {
			s.root = state.Candidates
		}
		s.restarting = s.found < 2 && s.outOfPatience()
		if s.restarting || !s.spend() {
			return false
		}
		saved, tried := state.Candidates, s.digitFor(c)
		before, part := s.searched, share/int64(saved[c].Len())
		if s.try(c, tried) && !s.branch(false, part) {
			return false
		}
		state.Candidates, s.searched, share = saved, before+part, share-part
		if !s.try(c, ^tried) {
			return true
		}
	}
}

// outOfPatience reports whether to restart. That throws work away, so a long search goes on for as
// long as it gets ahead.
func (s *Search) outOfPatience() bool {
	allowed := int64(s.patience)
	if s.long {
		allowed += allowed * trust * s.searched / whole
	}
	return int64(s.deadEnds-s.began) > allowed
}

// solved passes a solution on, unless it was found before a restart.
func (s *Search) solved() bool {
	if s.found > 0 && s.state.Candidates == s.first {
		return true
	}
	s.found++
	if s.found == 1 {
		s.first = s.state.Candidates
	}
	return s.visit(&s.state.Candidates)
}

func (s *Search) spend() bool {
	const batch = 50
	s.state.Work += len(s.model.Cells) / 8
	units := s.state.Work / WorkPerUnit
	if units < batch {
		return true
	}
	s.spent, s.state.Work = s.spent+units, 0
	if !s.budget.Spend(units) {
		return false
	}
	if !s.long && s.spent > ShortWork*len(s.model.Cells) {
		s.becomeLong()
	}
	return true
}

func (s *Search) becomeLong() {
	s.state.Quicken()
	s.long, s.longFrom = true, s.deadEnds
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
	s.state.Cause = rules.Cause{From: c}
	s.state.Keep(c, keep)
	if s.state.Propagate() {
		return true
	}
	s.blame.add(c, s.state)
	s.deadEnds++
	switch at := (s.deadEnds - s.longFrom) % roundLength; {
	case s.long && at == 0:
		s.state.WakeAll()
	case s.long && at == trialLength:
		s.state.RestIdle()
	}
	return false
}
