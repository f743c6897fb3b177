package chain

import (
	"iter"
	"slices"

	"example.com/sudokubot/solver/grid"
)

// Cases yields what follows from each of some candidates, of which the caller knows one to be true.
// A case that ends in a contradiction agrees with any result. The shortest arguments come first,
// and one for a digit counts half, as it gets further. The rung must be a dynamic one.
func (e Engine) Cases(b *grid.Board, rung Rung, cases []grid.Candidate) iter.Seq[*Proof] {
	return func(yield func(*Proof) bool) {
		s := e.top
		s.begin(new(stateOf(b)), rung, false)
		var branches []*branch
		for c := range s.base.undecided() {
			if slices.Contains(cases, c.public()) {
				branches = append(branches, s.branch(c.on()))
			}
		}
		if len(branches) < len(cases) {
			return // A case is settled already.
		}
		for _, agreed := range s.agreements(branches) {
			proof := s.proveCases(branches, agreed)
			if s.spent || !yield(proof) {
				return
			}
		}
	}
}

// agreements returns the nodes that all unbroken branches reach, the best first.
func (s *search) agreements(branches []*branch) []node {
	whole := slices.IndexFunc(branches, func(b *branch) bool { return !b.broken })
	if whole < 0 {
		return nil
	}
	var agreed []node
	sizes := map[node]int{}
	for _, e := range branches[whole].entries {
		if slices.ContainsFunc(branches, func(b *branch) bool { return !b.broken && !b.reached.has(e.node) }) {
			continue
		}
		agreed = append(agreed, e.node)
		for _, b := range branches {
			for _, a := range b.armsTo(e.node) {
				sizes[e.node] += int(s.sizeOf(a))
			}
		}
		if !e.node.isOn() {
			sizes[e.node] *= 2
		}
	}
	slices.SortStableFunc(agreed, func(a, b node) int { return sizes[a] - sizes[b] })
	return agreed
}

// armsTo returns the way to a node, or else to the branch's contradiction.
func (b *branch) armsTo(n node) []arm {
	if b.reached.has(n) {
		return []arm{{b, b.at[n]}}
	}
	both := b.clash()
	return both[:]
}

func (s *search) proveCases(branches []*branch, agreed node) *Proof {
	p := &Proof{Step: (&finding{proves: agreed}).step(s.rung)}
	proved := map[usedLemma]*Proof{}
	for _, b := range branches {
		w := writer{search: s, branch: b, proved: proved}
		for _, a := range b.armsTo(agreed) {
			w.write(a.end)
		}
		p.Branches = append(p.Branches, w.line)
	}
	return p
}
