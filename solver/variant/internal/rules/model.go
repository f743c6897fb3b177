// Package rules turns a puzzle into constraints on candidates. Each rule has a file, and says there
// only what it forbids. Violations, weak links and steps all follow from that.
//
// To add a rule, give it an id in variant/rule.go, a function here, a row in kinds, and a name and
// a sentence in each language's clue.toml. Then add a second reading of it to
// internal/testing/stepcheck, and list it in random_test.go in package logic.
package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

type (
	cell   = variant.Cell
	digits = variant.Digits
)

// Candidates holds the digits that each cell may take. A filled cell has just its own.
type Candidates [variant.MaxSize * variant.MaxSize]digits

// The clues that a puzzle has without listing them. The Value of a house is its number.
const (
	Row       variant.RuleID = "row"
	Column    variant.RuleID = "column"
	Box       variant.RuleID = "box"
	Region    variant.RuleID = "region"
	HouseSum  variant.RuleID = "house-sum"
	Leftovers variant.RuleID = "leftovers"
)

// Clue is what a player would point at: a house, a cage, a line, or two cells under a rule that
// holds all over the grid.
type Clue struct {
	variant.Rule
	// Area is the cells that the clue is about.
	Area variant.Cells
	// Parts are all that it demands, besides that its Group has no repeats.
	Parts []*Part
	Group variant.Cells
	// Derived is set in a HouseSum and in Leftovers.
	Derived *Derivation
}

// Part is one constraint of a clue.
type Part struct {
	constraint
	Clue  *Clue
	Cells []cell
	// optional parts follow from the others, and pay their way only in a hard puzzle.
	optional bool
	// runs and gains say how well it has paid in a long search.
	runs, gains int
}

// A constraint removes candidates that it forbids, and reports false if it cannot be met. It may
// overlook some, but not once all its cells are down to one digit.
type constraint interface{ narrow(s *State) bool }

// A preparer is a constraint that wants to know which of its cells see each other.
type preparer interface{ prepare(m *Model) }

// Model is a puzzle's constraints. It serves one goroutine.
type Model struct {
	variant.Size
	All   digits
	Cells []cell
	// Clues are the puzzle's own, without its houses. Derived follow from both.
	Clues, Derived []*Clue
	// Groups are the clues in which no digit repeats. Houses are those of them that hold every digit.
	Groups, Houses []*Clue
	// Peers are the cells that can never hold the same digit as a cell.
	Peers [len(Candidates{})]variant.Cells

	puzzle    *variant.Puzzle
	memory    *memory
	parts     []*Part
	tables    []*table
	combos    *combinations
	houseSets func() [][]*Clue
	// longest is the most cells of the sums that have been derived.
	longest  int
	peerList [len(Candidates{})][]cell
	arcs     [len(Candidates{})][]arc
	// queued are the parts that wait their turn when a cell changes, the cheapest first. watchers
	// holds a set of them for each cell: a word for the first 64, and so on.
	queued   []*Part
	watchers []wordByCell
	// essential counts the queued parts that are not optional.
	essential int
	counting  []*Part
}

type wordByCell [len(Candidates{})]uint64

// Sees reports whether two cells can never hold the same digit.
func (m *Model) Sees(a, b cell) bool { return m.Peers[a].Has(b) }

// SeenBy returns the cells that see all of some cells.
func (m *Model) SeenBy(cells variant.Cells) variant.Cells {
	seen := m.Size.Cells()
	for c := range cells.All() {
		seen = seen.And(m.Peers[c])
	}
	return seen
}

// Start returns a position's digits and marks as candidates.
func (m *Model) Start(p *variant.Position) (start Candidates) {
	filled := p.Digits()
	for _, c := range m.Cells {
		switch {
		case filled[c] != 0:
			start[c] = filled[c].Set() & m.All
		case p.Marks[c] != 0 || p.Emptied.Has(c):
			start[c] = p.Marks[c] & m.All
		default:
			start[c] = m.All
		}
	}
	return start
}

// clue begins a clue of the puzzle.
func (m *Model) clue(r variant.Rule) *Clue {
	k := m.memory.clues.one()
	k.Rule, k.Area = r, variant.CellsOf(r.Cells...)
	m.Clues = append(m.Clues, k)
	return k
}

func (m *Model) add(k *Clue, cells []cell, c constraint) {
	part := m.memory.parts.one()
	part.constraint, part.Clue, part.Cells = c, k, cells
	if k.Parts == nil {
		k.Parts = m.memory.lists.empty(1)
	}
	k.Parts = append(k.Parts, part)
	m.parts = append(m.parts, part)
}

// link readies the parts, and notes which of them each cell wakes.
func (m *Model) link() {
	m.listPeers()
	m.queued = m.memory.lists.empty(2 * len(m.parts))
	for _, part := range m.parts {
		if p, ok := part.constraint.(preparer); ok {
			p.prepare(m)
		}
		if p, ok := part.constraint.(*pair); ok {
			m.addArc(p.a, arc{p.b, p.forward, part})
			m.addArc(p.b, arc{p.a, p.backward, part})
		} else {
			m.queued = append(m.queued, part)
		}
	}
	m.watch()
}

// listPeers lists those of each cell that has got more.
func (m *Model) listPeers() {
	for _, c := range m.Cells {
		if m.Peers[c].Len() > len(m.peerList[c]) {
			m.peerList[c] = m.listOf(m.Peers[c])
		}
	}
}

func (m *Model) watch() {
	m.sortByCost()
	m.watchers = m.memory.watchers.take((len(m.queued) + 63) / 64)
	for i, part := range m.queued {
		if !part.optional {
			m.essential = i + 1
		}
		for _, c := range part.Cells {
			m.watchers[i/64][c] |= 1 << (i % 64)
		}
	}
}

// sortByCost is a stable sort. Sorting plain numbers is several times quicker than comparing parts.
func (m *Model) sortByCost() {
	parts := append(m.memory.lists.empty(len(m.queued)), m.queued...)
	keys := m.memory.keys.take(len(parts))
	for i, part := range parts {
		keys[i] = uint64(part.cost())<<32 | uint64(i)
	}
	slices.Sort(keys)
	for i, key := range keys {
		m.queued[i] = parts[uint32(key)]
	}
}

const optionalCost = 1 << 16

// cost orders the parts, so that the dear ones run seldom.
func (p *Part) cost() int {
	if p.optional {
		return optionalCost + len(p.Cells)
	}
	switch p.constraint.(type) {
	case oneOf:
		return 0
	case house:
		return 4
	case *sum, *cage, *bounds, renban, *cycle, quadruple:
		return len(p.Cells)
	}
	return 2 * len(p.Cells)
}
