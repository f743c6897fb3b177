package referee

import "slices"

// withEnds adds the strong links that a nice loop may leave unsaid at its two ends, as an XY-Chain
// does: a cell with two candidates, or an almost locked set, that lacks one digit has the rest.
func (b *board) withEnds(a Argument) (whole Argument, differs bool) {
	a.Chains = slices.Clone(a.Chains)
	for i, c := range a.Chains {
		first, last := c.Terms[0], c.Terms[len(c.Terms)-1]
		if !c.ByCells || slices.Equal(first.Places, last.Places) {
			continue
		}
		if rest, found := b.restOf(first); found && !c.Strong[0] {
			c.Terms, c.Strong = slices.Concat([]Term{rest}, c.Terms), slices.Concat([]bool{true}, c.Strong)
			differs = true
		}
		if rest, found := b.restOf(last); found && !c.Strong[len(c.Strong)-1] {
			c.Terms, c.Strong = slices.Concat(c.Terms, []Term{rest}), slices.Concat(c.Strong, []bool{true})
			differs = true
		}
		a.Chains[i] = c
	}
	return a, differs
}

// restOf returns the other digits of a term's cells, and whether the cells hold them all if the term is false.
func (b *board) restOf(t Term) (rest Term, found bool) {
	n, _ := t.nodeIn(b.Puzzle)
	rest = Term{Digits: b.digitsOf(n.Cells) &^ n.Digits, Places: t.Places}
	return rest, rest.Digits.Len() == n.Cells.And(b.Open()).Len() && b.repeatFlaw(n.Cells).Kind == ""
}
