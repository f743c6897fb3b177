package path

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// widened returns a forcing chain with all that its cases rule out: whatever clashes, in each case,
// with a digit that this case places. Its finder gives each of these removals a step of its own.
func widened(b *grid.Board, s technique.Step) technique.Step {
	if len(s.Chains) < 2 || s.Places() || s.Family() != technique.ForcingFamily {
		return s
	}
	left := make([]grid.Board, len(s.Chains))
	for i, branch := range s.Chains {
		left[i] = *b
		strikeRivals(&left[i], branch.Assume)
		for _, link := range branch.Links {
			strikeRivals(&left[i], link.To)
		}
	}
	own := s.Remove
	s.Remove = nil
	for cell := range b.Open().All() {
		var possible grid.Digits
		for i := range left {
			possible |= left[i].Candidates(cell)
		}
		for d := range b.Candidates(cell).All() {
			if c := (grid.Candidate{Cell: cell, Digit: d}); !possible.Has(d) || slices.Contains(own, c) {
				s.Remove = append(s.Remove, c)
			}
		}
	}
	return s
}

func strikeRivals(b *grid.Board, n technique.Node) {
	if !n.On {
		return
	}
	for peer := range n.Cells.Peers().And(b.Places(n.Digit)).All() {
		b.Remove(peer, n.Digit)
	}
	for d := range (b.Candidates(n.Cells.First()) &^ n.Digit.Set()).All() {
		b.Remove(n.Cells.First(), d)
	}
}

// merged joins each forcing chain with those after it that its cases prove too.
func merged(moves []move, start grid.Board) (fewer []move) {
	var before grid.Board
	for _, m := range moves {
		fillSingles(&start)
		last := len(fewer) - 1
		if last >= 0 && !m.Places() && removesAll(widened(&before, fewer[last].Step), m.Remove) {
			fewer[last].Remove = slices.Concat(fewer[last].Remove, m.Remove)
		} else {
			fewer, before = append(fewer, m), start
		}
		m.Apply(&start)
	}
	return fewer
}
