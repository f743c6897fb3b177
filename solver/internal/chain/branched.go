package chain

import (
	"math/bits"

	"example.com/sudokubot/solver/grid"
)

// arm is the part of a branch that leads to one of its entries.
type arm struct {
	*branch
	end uint16
}

// findNishio passes over each digit whose places are as they were when it last gave nothing.
func (s *search) findNishio() {
	var places [10]grid.Cells
	for c := range s.base.undecided() {
		places[c.digit()] = places[c.digit()].With(c.cell())
	}
	for d := range grid.AllDigits.All() {
		if places[d] == s.withoutNishio[d] {
			continue
		}
		found := false
		for cell := range places[d].All() {
			c := candidateOf(cell, d)
			found = s.tryContradiction(c.on()) || found
			found = s.base.linked(c) && s.tryContradiction(c.off()) || found
		}
		if !found {
			s.withoutNishio[d] = places[d]
		}
	}
}

func (s *search) findBranched() {
	if !s.rules.dynamic {
		s.closure.close()
	}
	for c := range s.base.undecided() {
		if s.spent {
			return
		}
		choices := s.base[cellUnit(c.cell())].len()
		if s.rules.dynamic {
			s.tryContradiction(c.on())
		}
		// Without a strong link or patterns, nothing follows from a candidate being off.
		if s.rules.dynamic && (s.rules.patterns || s.base.linked(c)) {
			s.tryContradiction(c.off())
			if choices > 2 {
				s.tryCommon(finding{start: c.on()}, eitherWay, int(c))
			}
		}
		if choices > 2 || s.rung != Static {
			s.trySplits(c)
		}
	}
}

// trySplits tries the cell and the houses in which c is the first choice.
func (s *search) trySplits(c candidate) {
	for k, at := range &seats[c] {
		kind, unwanted := houseForcing, StaticCells
		if k == 0 {
			kind, unwanted = cellForcing, StaticHouses
		}
		left := s.base[at.unit]
		if left&-left == at.bit && left != at.bit && s.rung != unwanted && (s.rules.dynamic || s.closure.mayAgree(at.unit)) {
			s.tryCommon(finding{split: at.unit}, kind, int(c)<<2|k)
		}
	}
}

// branchesOf appends the branches that an argument of this kind compares.
func (s *search) branchesOf(arms []arm, f *finding, kind shape) []arm {
	if kind == eitherWay {
		return append(arms, arm{branch: s.branch(f.start)}, arm{branch: s.branch(f.start.opposite())})
	}
	for m := s.base[f.split]; m != 0; m &= m - 1 {
		arms = append(arms, arm{branch: s.branch(f.split.first(m).on())})
	}
	return arms
}

// clash returns the two arms of a broken branch.
func (b *branch) clash() [2]arm {
	last := uint16(len(b.entries) - 1)
	return [2]arm{{b, b.at[b.entries[last].node.opposite()]}, {b, last}}
}

// armsOf returns the argument of a finding of this run that has several branches.
func (s *search) armsOf(room []arm, f *finding) []arm {
	if f.rank.kind() == contradiction {
		both := s.branch(f.start).clash()
		return append(room, both[:]...)
	}
	arms := s.branchesOf(room, f, f.rank.kind())
	for i := range arms {
		arms[i].end = arms[i].at[f.proves]
	}
	return arms
}

// tryContradiction reports whether an assumption leads to one.
func (s *search) tryContradiction(start node) bool {
	b := s.branch(start)
	if b.broken {
		arms := b.clash()
		s.try(finding{proves: start.opposite(), start: start}, arms[:], contradiction, int(start.opposite()))
	}
	return b.broken
}

// tryCommon tries each node that all branches of an argument reach. One of their assumptions is
// true, so the node is.
func (s *search) tryCommon(f finding, kind shape, order int) {
	var room [9]arm
	arms := s.branchesOf(room[:0], &f, kind)
	s.charge(len(arms))
	for word, common := range &arms[0].reached {
		for i := 1; i < len(arms) && common != 0; i++ {
			common &= arms[i].reached[word]
		}
		for ; common != 0; common &= common - 1 {
			f.proves = node(word<<6 | bits.TrailingZeros64(common))
			for i := range arms {
				arms[i].end = arms[i].at[f.proves]
			}
			// The order of finding is on nodes before off nodes, each as the first branch has them.
			s.try(f, arms, kind, order<<12|int(^f.proves&1)<<11|int(arms[0].end))
		}
	}
}

// try keeps a finding if it is small enough. Each bound on its size costs more than the last.
func (s *search) try(f finding, arms []arm, kind shape, order int) {
	s.charge(1)
	toBeat := s.toBeat(f.proves)
	size, limit := 0, toBeat.size()
	for _, a := range arms {
		size += int(max(a.entries[a.end].depth, a.entries[a.end].size))
	}
	for i := 0; i < len(arms) && size <= limit; i++ {
		a := arms[i]
		size -= int(max(a.entries[a.end].depth, a.entries[a.end].size))
		size += int(s.sizeOf(a))
	}
	if size <= limit && len(s.rules.nests) > 0 {
		size += s.nestedSize(arms)
	}
	if size > limit {
		return
	}
	if f.rank = rankOf(s.rules.floor, size, kind, order); f.rank < toBeat {
		s.keep(f)
	}
}
