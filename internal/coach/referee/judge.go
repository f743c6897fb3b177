package referee

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Link joins two nodes. Of a strong link's at least one is true, and of a weak link's at most one.
type Link struct {
	From, To Node
	Strong   bool
}

// Ruling is a judged argument.
type Ruling struct {
	// Position is what the links were held against, with every candidate marked.
	Position variant.Position
	// An argument has either Chains or Branches.
	Chains   [][]Link
	Branches []Branch
	// Technique is the kind of argument that it is, if no link fails.
	Technique technique.ID

	// Flaw is that of the first link that fails: link number Link of chain number Chain, both from 0.
	Flaw        Flaw
	Chain, Link int
	// Counted is set if the player has written every link, so that its number means something to them.
	Counted bool
	// Failed are the ends of the link that fails in a branch.
	Failed [2]Fact
	// Unjudged are the strong links that may rest on uniqueness. All else is judged as if they held.
	Unjudged []Link

	// Proofs say what the chains show, if no link fails.
	Proofs []Proof
	Remove []variant.Candidate
	Place  variant.Candidate
	// Missed are those of Remove that the player's conclusion leaves out.
	Missed []variant.Candidate
	// Unproved is the first candidate of that conclusion which does not follow. The player has
	// placed it if UnprovedPlaced is set.
	Unproved       variant.Candidate
	UnprovedPlaced bool
	// Settled are the cells of that conclusion which have a digit already.
	Settled variant.Cells
}

// Holds reports whether no link fails, and the conclusion follows.
func (r *Ruling) Holds() bool { return r.Flaw.Kind == "" && r.Unproved.Digit == 0 }

// Judge checks an argument in a position that has every candidate marked.
func Judge(p variant.Position, rules Rules, a Argument) *Ruling {
	b := &board{p, rules}
	written := b.judge(a)
	if written.Flaw.Kind != "" {
		return written
	}
	if whole, differs := b.withEnds(a); differs {
		if completed := b.judge(whole); completed.showsMore(written) {
			return completed
		}
	}
	return written
}

func (r *Ruling) showsMore(other *Ruling) bool {
	if r.Holds() != other.Holds() {
		return r.Holds()
	}
	return len(r.Remove) > len(other.Remove)
}

func (b *board) judge(a Argument) *Ruling {
	r := &Ruling{Position: b.Position}
	judge := b.judgeChains
	if len(a.Branches) > 0 {
		judge = b.judgeBranches
	}
	out := judge(r, a)
	if r.Flaw.Kind != "" {
		return r
	}
	for _, c := range b.candidates(Node{Cells: b.Open(), Digits: b.AllDigits()}) {
		if out[c.Cell].Has(c.Digit) {
			r.Remove = append(r.Remove, c)
		}
	}
	b.holdAgainst(r, a, &out)
	return r
}

// judgeChains returns what some alternating chains rule out, unless one breaks.
func (b *board) judgeChains(r *Ruling, a Argument) (out variant.Marks) {
	for i, chain := range a.Chains {
		links, at, flaw := b.follow(chain, a)
		r.Chains = append(r.Chains, links)
		if flaw.Kind != "" {
			r.Flaw, r.Chain, r.Link, r.Counted = flaw, i, at, !chain.ByCells
			return out
		}
		for _, link := range links {
			if link.Strong && b.trusts(a, link) && b.strongFlaw(link.From, link.To).Kind != "" {
				r.Unjudged = append(r.Unjudged, link)
			}
		}
	}
	r.Technique, r.Proofs = technique.AIC, b.proofs(r.Chains)
	for _, proof := range r.Proofs {
		unite(&out, &proof.excludes)
		if sure := b.candidates(proof.Nodes[0]); proof.Kind == Sure && len(sure) == 1 {
			r.Place = sure[0]
		}
	}
	return out
}

// follow returns a chain's links, and the first that fails.
func (b *board) follow(chain Chain, a Argument) (links []Link, at int, flaw Flaw) {
	for i, strong := range chain.Strong {
		from, fromInside := chain.Terms[i].nodeIn(b.Puzzle)
		to, toInside := chain.Terms[i+1].nodeIn(b.Puzzle)
		if !fromInside || !toInside {
			return links, i, Flaw{Kind: Outside}
		}
		links = append(links, Link{from, to, strong})
	}
	for i, link := range links {
		flaw := b.misfit(link, i > 0 && links[i-1].Strong == link.Strong)
		switch {
		case flaw.Kind != "":
		case !link.Strong:
			flaw = b.weakFlaw(link.From, link.To)
		case !b.trusts(a, link):
			flaw = b.strongFlaw(link.From, link.To)
		}
		if flaw.Kind != "" {
			return links, i, flaw
		}
	}
	return links, 0, Flaw{}
}

// trusts reports whether the player may mean a strong link to rest on uniqueness.
func (b *board) trusts(a Argument, l Link) bool {
	isMarked := slices.ContainsFunc(a.Deadly, func(t Term) bool {
		marked, _ := t.nodeIn(b.Puzzle)
		return marked.Cells.Within(l.From.Cells)
	})
	return isMarked || a.ByUniqueness && len(a.Deadly) == 0
}

// misfit finds what is wrong with a link, whatever it rests on.
func (b *board) misfit(l Link, likeTheLast bool) Flaw {
	for _, n := range []Node{l.From, l.To} {
		if flaw := b.absence(n); flaw.Kind != "" {
			return flaw
		}
	}
	switch {
	case likeTheLast && l.Strong:
		return Flaw{Kind: TwoStrong}
	case likeTheLast:
		return Flaw{Kind: TwoWeak}
	}
	return Flaw{}
}

// holdAgainst compares the player's conclusion with what the chains rule out.
func (b *board) holdAgainst(r *Ruling, a Argument, out *variant.Marks) {
	removes, places := Named(b.Puzzle, a.Removes), Named(b.Puzzle, a.Places)
	for _, t := range slices.Concat(a.Removes, a.Places) {
		n, inside := t.nodeIn(b.Puzzle)
		if !inside {
			r.Flaw = Flaw{Kind: Outside}
			return
		}
		r.Settled = r.Settled.Or(n.Cells.Minus(b.Open()))
	}
	// A group of cells may take in filled ones, as long as it is not wrong about them.
	removesSome := slices.ContainsFunc(removes, func(c variant.Candidate) bool { return !r.Settled.Has(c.Cell) })
	for _, c := range removes {
		follows := out[c.Cell].Has(c.Digit)
		if r.Settled.Has(c.Cell) {
			follows = removesSome && b.Digits()[c.Cell] != c.Digit
		}
		if !follows {
			r.Unproved = c
			return
		}
	}
	for _, c := range places {
		if c != r.Place && !b.isForced(c, out) {
			r.Unproved, r.UnprovedPlaced = c, true
			return
		}
	}
	if len(removes) > 0 && r.Place.Digit == 0 {
		r.Missed = slices.DeleteFunc(slices.Clone(r.Remove), func(c variant.Candidate) bool {
			return slices.Contains(removes, c)
		})
	}
}

// Named returns every digit of some terms in each of their cells.
func Named(p *variant.Puzzle, terms []Term) (all []variant.Candidate) {
	for _, t := range terms {
		n, _ := t.nodeIn(p)
		for c := range n.Cells.All() {
			for d := range n.Digits.All() {
				all = append(all, variant.Candidate{Cell: c, Digit: d})
			}
		}
	}
	return all
}

// isForced reports whether a candidate is a single once some others are gone.
func (b *board) isForced(c variant.Candidate, gone *variant.Marks) bool {
	after := *b
	for cell := range after.Marks {
		after.Marks[cell] &^= gone[cell]
	}
	if !after.Marks[c.Cell].Has(c.Digit) {
		return false
	}
	after.Marks[c.Cell] &^= c.Digit.Set()
	return after.Marks[c.Cell] == 0 || after.placesFlaw(c.Cell.Set(), c.Digit.Set()).Kind == ""
}
