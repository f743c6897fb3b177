package technique

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/chain"
)

// A tridagon is three cells in each of four boxes that form a rectangle, with one cell in each of the
// box's rows and columns. Suppose that they held only three digits. Two boxes side by side then have
// them in the same cyclic order from top to bottom, and two above each other from left to right. A
// box whose cells slant upward reverses the one order against the other. With one or three such
// boxes, the order comes back reversed. So a cell has some other candidate: a guardian.

const (
	mostGuardians = 8
	// mostConsequences is how far a guardian is followed before that is called a forcing chain.
	mostConsequences = 6
)

// Trivalue is the Cells of a tridagon, whose three digits are the step's.
type Trivalue struct {
	Cells grid.Cells
	// Guards are the cells with guardians, which are Guards.Digits.
	Guards Part
	// Odd is the box whose cells slant the other way.
	Odd grid.House
	// Cases follow each guardian, if they are in several cells. Each ends in the step's result, or
	// in a contradiction.
	Cases []Chain
}

// Trivalue names the parts of a step of TridagonFamily.
func (s Step) Trivalue() Trivalue {
	return Trivalue{Cells: nth(s.Parts, 0).Cells, Guards: nth(s.Parts, 1), Odd: nth(s.Houses, 0), Cases: s.Chains}
}

// slant is three cells of a box, and how many guardians they have.
type slant struct {
	cells     grid.Cells
	rises     bool
	guardians int
}

func slantsOf(b *grid.Board, box int, digits grid.Digits) (slants []slant) {
	for way := range 6 {
		s := slant{rises: way >= 3}
		for row := range 3 {
			column := (way + row*(1+way/3)) % 3
			if c := grid.CellAt(box/3*3+row, box%3*3+column); (b.Candidates(c) & digits).Len() >= 2 {
				s.cells, s.guardians = s.cells.With(c), s.guardians+(b.Candidates(c)&^digits).Len()
			}
		}
		if s.cells.Len() == 3 && s.guardians <= mostGuardians {
			slants = append(slants, s)
		}
	}
	return slants
}

// tridagonsOf returns steps that do not conclude yet, those with the fewest guardians first.
func tridagonsOf(b *grid.Board) (all []Step) {
	for chosen := range subsetsOf(1<<9 - 1) {
		if bits.OnesCount16(chosen) != 3 {
			continue
		}
		var digits grid.Digits
		for rest := chosen; rest != 0; rest &= rest - 1 {
			digits |= grid.Digit(bits.TrailingZeros16(rest) + 1).Set()
		}
		var slants [9][]slant
		for box := range slants {
			slants[box] = slantsOf(b, box, digits)
		}
		for left := range 9 { // the box in the band and the stack that are left out
			top, bottom, near, far := (left/3+1)%3*3, (left/3+2)%3*3, (left+1)%3, (left+2)%3
			ring := [][]slant{slants[top+near], slants[top+far], slants[bottom+far], slants[bottom+near]}
			eachRing(nil, ring, mostGuardians, func(chosen []slant) { all = appendTridagon(all, b, chosen, digits) })
		}
	}
	slices.SortStableFunc(all, func(x, y Step) int { return len(x.guardians(b)) - len(y.guardians(b)) })
	return all
}

func eachRing(chosen []slant, options [][]slant, spare int, found func([]slant)) {
	if len(options) == 0 {
		found(chosen)
		return
	}
	for _, s := range options[0] {
		if s.guardians <= spare {
			eachRing(append(chosen, s), options[1:], spare-s.guardians, found)
		}
	}
}

func appendTridagon(all []Step, b *grid.Board, ring []slant, digits grid.Digits) []Step {
	var rising, falling grid.Cells
	for _, s := range ring {
		if s.rises {
			rising = rising.Or(s.cells)
		} else {
			falling = falling.Or(s.cells)
		}
	}
	odd, cells := rising, rising.Or(falling)
	if falling.Len() == 3 {
		odd = falling
	}
	guards := Part{Accent, cells.And(placesOf(b, grid.AllDigits&^digits)), digitsIn(b, cells) &^ digits}
	if odd.Len() != 3 || guards.Cells.Empty() {
		return all
	}
	houses := []grid.House{odd.First().Box()}
	parts := []Part{{Base, cells, digits}, guards}
	return append(all, Step{Technique: Tridagon, Digits: digits, Houses: houses, Parts: parts})
}

// Guardians returns those of each tridagon on a board. Of each list, one is true.
func Guardians(b *grid.Board) (lists [][]grid.Candidate) {
	for _, s := range tridagonsOf(b) {
		lists = append(lists, s.guardians(b))
	}
	return lists
}

func (s Step) guardians(b *grid.Board) []grid.Candidate {
	guards := s.Trivalue().Guards
	return present(b, guards.Cells, guards.Digits)
}

// tridagons finds those whose guardians are in one cell, and then those whose guardians soon agree.
func tridagons(b *grid.Board, budget *Budget) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		const cost = 100
		if !budget.Spend(cost) {
			return
		}
		all := tridagonsOf(b)
		for _, s := range all {
			if guards := s.Trivalue().Guards.Cells; guards.Len() == 1 {
				if s.Remove = present(b, guards, s.Digits); !yield(s) {
					return
				}
			}
		}
		for s := range followGuardians(b, all, chain.Dynamic, budget) {
			if !slices.ContainsFunc(s.Chains, isLong) && !yield(s) {
				return
			}
		}
	}
}

func isLong(c Chain) bool {
	n := 0
	for i, l := range c.Links {
		if l.To.On || i == len(c.Links)-1 {
			n++
		}
	}
	return n > mostConsequences
}

// tridagonChains follows the guardians as far as it takes, by the first rung that gets anywhere.
func tridagonChains(b *grid.Board, budget *Budget) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		all, found := tridagonsOf(b), false
		for _, rung := range []chain.Rung{chain.Dynamic, chain.Plus, chain.NestedChains} {
			for s := range followGuardians(b, all, rung, budget) {
				if s.Technique, found = TridagonForcingChain, true; !yield(s) {
					return
				}
			}
			if found {
				return
			}
		}
	}
}

// followGuardians yields what all guardians of a tridagon lead to, for the few with the fewest.
func followGuardians(b *grid.Board, tridagons []Step, rung chain.Rung, budget *Budget) iter.Seq[Step] {
	const mostFollowed = 4
	return func(yield func(Step) bool) {
		engine := chain.New(budget)
		defer engine.Close()
		for _, s := range tridagons[:min(len(tridagons), mostFollowed)] {
			if s.Trivalue().Guards.Cells.Len() == 1 {
				continue
			}
			for proof := range engine.Cases(b, rung, s.guardians(b)) {
				proved := provedSteps{}.of(proof)
				if s.Chains, s.Place, s.Remove = proved.Chains, proved.Place, proved.Remove; !yield(s) {
					return
				}
			}
		}
	}
}
