// Package chain follows what an assumption forces. It finds the cycles and forcing chains of the
// Sudoku Explainer scale, from one branch to chains nested in chains, for ratings and for hints.
//
// A rating depends on which cause reaches a node first, so the order of every loop here is part
// of the scale. Links are followed breadth first, through the cell and then the box, row and column,
// and a node keeps the causes that reached it first. A chain's length counts all its branches, and
// each inner chain once.
package chain

import (
	"iter"
	"sync"

	"example.com/sudokubot/solver/grid"
)

// Budget is told of the work done, in units of about a microsecond, and says whether to go on.
type Budget interface {
	Spend(units int) bool
}

// Engine searches the positions of one puzzle. It remembers the inner chains that it has found,
// as the next position mostly needs them again. It serves one goroutine.
type Engine struct {
	top *search
}

// searches keeps the memory of finished engines, which is large beside the work of an easy chain.
var searches = sync.Pool{New: func() any { return new(search) }}

// New returns an engine that spends from a budget. Close it after use.
func New(budget Budget) Engine {
	top := searches.Get().(*search)
	top.shared = &shared{budget: budget}
	return Engine{top}
}

// Close gives the engine's memory to the next one.
func (e Engine) Close() {
	for s := e.top; s != nil; s = s.inner {
		s.shared = nil
	}
	searches.Put(e.top)
}

// Step is what a chain proves: a digit to place, or candidates to remove.
type Step struct {
	// Technique is the id that package technique has for it.
	Technique string
	// Rating is in tenths.
	Rating int
	Place  grid.Candidate
	Remove []grid.Candidate
}

// Best returns the rung's step with the lowest rating. It finds none if the budget runs out.
func (e Engine) Best(b *grid.Board, rung Rung) (Step, bool) {
	s, base := e.top, stateOf(b)
	s.run(&base, rung, false)
	if s.spent || s.best.rank == unranked {
		return Step{}, false
	}
	return s.best.step(rung), true
}

// Proofs yields the shortest argument for each removal that the rung can prove, the shortest
// first. It stops if the budget runs out.
func (e Engine) Proofs(b *grid.Board, rung Rung) iter.Seq[*Proof] {
	return func(yield func(*Proof) bool) {
		// Most callers want only the first, which bounds make much cheaper than the rest.
		s, base := e.top, stateOf(b)
		s.run(&base, rung, false)
		first := s.best
		if first.rank == unranked || !s.yieldProof(&first, yield) {
			return
		}
		s.run(&base, rung, true)
		for f := range s.winners() {
			if f.rank != first.rank && !s.yieldProof(f, yield) {
				return
			}
		}
	}
}
