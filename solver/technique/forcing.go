package technique

import (
	"context"
	"iter"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/chain"
	"example.com/sudokubot/solver/internal/search"
)

// The forcing chains. A step has a Chain for each branch. A single branch ends in a contradiction.
// Several start from assumptions of which one must be true, and all end in the same node; a step
// that splits on a cell or on a digit in a house has those candidates as its only Part.
const (
	Nishio               ID = "nishio"
	CellForcingChain     ID = "cell-forcing-chain"
	HouseForcingChain    ID = "house-forcing-chain"
	TridagonForcingChain ID = "tridagon-forcing-chain"
	DynamicForcingChain  ID = "dynamic-forcing-chain"
	NestedForcingChain   ID = "nested-forcing-chain"
)

// forcingChains yields the shortest argument for each removal, from the first rung that has any.
func forcingChains(rungs ...chain.Rung) finder {
	return func(b *grid.Board, budget *Budget) iter.Seq[Step] {
		return func(yield func(Step) bool) {
			engine := chain.New(budget)
			defer engine.Close()
			found := false
			for _, rung := range rungs {
				// The deepest rung takes many seconds to find nothing, which is likely without
				// a single solution to lead to.
				if found || budget.Spent() || (rung == chain.NestedTwice && !hasOneSolution(b, budget)) {
					return
				}
				for proof := range engine.Proofs(b, rung) {
					found = true
					if !yield(*provedSteps{}.of(proof)) {
						return
					}
				}
			}
		}
	}
}

func hasOneSolution(b *grid.Board, budget *Budget) bool {
	ctx := context.Background()
	if budget != nil {
		ctx = budget.ctx
	}
	found, err := search.Count(ctx, new(b.Position()), 2)
	return budget.Spend(1) && err == nil && found.Count == 1
}

// provedSteps turns proofs into steps, an inner one only once however often it is used.
type provedSteps map[*chain.Proof]*Step

func (steps provedSteps) of(p *chain.Proof) *Step {
	if p == nil || steps[p] != nil {
		return steps[p]
	}
	s := &Step{Technique: ID(p.Technique), Digits: p.Digits, Houses: p.Houses, Place: p.Place, Remove: p.Remove}
	if !p.Cells.Empty() {
		s.Parts = []Part{{Base, p.Cells, p.Digits}}
	}
	for _, branch := range p.Branches {
		c := Chain{Assume: claimed(branch[0].Claim)}
		for _, inference := range branch[1:] {
			link := Link{From: claimed(inference.Causes[0]), To: claimed(inference.Claim), Via: steps.of(inference.Lemma), Within: inference.Within}
			for _, cause := range inference.Causes[1:] {
				link.Also = append(link.Also, claimed(cause))
			}
			c.Links = append(c.Links, link)
		}
		s.Chains = append(s.Chains, c)
	}
	steps[p] = s
	return s
}

func claimed(c chain.Claim) Node { return Node{Cells: c.Cell.Set(), Digit: c.Digit, On: c.On} }

// forcing keeps the choices that a forcing chain splits on, and its links.
func (n *needs) forcing(s Step) {
	if f := s.Forcing(); f.InHouse {
		n.add(f.House.Cells(), s.Digits)
	} else {
		n.parts(s)
	}
	n.links(s)
}
