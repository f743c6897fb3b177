package rules

import (
	"sync"

	"example.com/sudokubot/solver/variant"
)

// Borrow is Compile for a model that is soon given back. Collecting the garbage of a model would
// take a quarter as long as a usual proof.
func Borrow(p *variant.Puzzle) (*Model, error) { return compile(p, memories.Get().(*memory)) }

// GiveBack ends the use of a borrowed model, and of all its clues and states.
func (m *Model) GiveBack() {
	s := m.memory
	for _, kind := range []interface{ refill() }{
		&s.models, &s.states, &s.clues, &s.parts, &s.lists, &s.sums, &s.runs, &s.terms, &s.equations,
		&s.tables, &s.arcs, &s.cells, &s.keys, &s.watchers,
	} {
		kind.refill()
	}
	memories.Put(s)
}

// memory holds the pieces of a model. An empty one takes everything from the heap.
type memory struct {
	models    stock[Model]
	states    stock[State]
	clues     stock[Clue]
	parts     stock[Part]
	lists     stock[*Part]
	sums      stock[sum]
	runs      stock[run]
	terms     stock[Term]
	equations stock[Equation]
	tables    stock[table]
	arcs      stock[arc]
	cells     stock[cell]
	keys      stock[uint64]
	watchers  stock[wordByCell]
}

// memories have enough for most puzzles of nine rows.
var memories = sync.Pool{New: func() any {
	return &memory{
		models:    make([]Model, 0, 1),
		states:    make([]State, 0, 1),
		clues:     make([]Clue, 0, 200),
		parts:     make([]Part, 0, 200),
		lists:     make([]*Part, 0, 1500),
		sums:      make([]sum, 0, 100),
		runs:      make([]run, 0, 200),
		terms:     make([]Term, 0, 500),
		equations: make([]Equation, 0, 100),
		tables:    make([]table, 0, 6),
		arcs:      make([]arc, 0, 324),
		cells:     make([]cell, 0, 4000),
		keys:      make([]uint64, 0, 400),
		watchers:  make([]wordByCell, 0, 6),
	}
}}

// A stock hands out zero values from its spare capacity, and then from the heap.
type stock[T any] []T

func (s *stock[T]) take(n int) []T {
	from, to := len(*s), len(*s)+n
	if to > cap(*s) {
		return make([]T, n)
	}
	*s = (*s)[:to]
	return (*s)[from:to:to]
}

func (s *stock[T]) one() *T { return &s.take(1)[0] }

// empty returns an empty list with room for n values.
func (s *stock[T]) empty(n int) []T { return s.take(n)[:0] }

func (s *stock[T]) refill() {
	clear(*s)
	*s = (*s)[:0]
}
