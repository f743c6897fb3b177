package referee

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Proof is what some sound links show.
type Proof struct {
	Kind ProofKind
	// Nodes are those that the kind's comment names. There is at least one.
	Nodes    []Node
	excludes variant.Marks
}

// ProofKind is a way in which chains conclude.
type ProofKind string

// The kinds of proof.
const (
	Ends      ProofKind = "ends"       // one of two Nodes is true
	Sure      ProofKind = "sure"       // the node is true
	Refuted   ProofKind = "refuted"    // the node is false
	Loop      ProofKind = "loop"       // the chain comes back to the node, and every second node is true
	Inner     ProofKind = "inner"      // parts of the chain that starts at the node remove more
	EitherWay ProofKind = "either-way" // it is followed both as true and as false
	IfTrue    ProofKind = "if-true"    // it is followed only as true
	IfFalse   ProofKind = "if-false"   // it is followed only as false
	Cases     ProofKind = "cases"      // one of Nodes is true, and a chain starts from each
)

func (b *board) proofs(chains [][]Link) (proofs []Proof) {
	if cases, found := b.byCases(chains); found {
		return []Proof{cases}
	}
	for _, links := range chains {
		if proof, found := b.proofOf(links); found {
			proofs = append(proofs, proof)
			if inner := b.inner(links); b.removesMore(&inner.excludes, &proof.excludes) {
				proofs = append(proofs, inner)
			}
		}
	}
	return proofs
}

// inner finds what the shorter chains inside a chain remove. In a remote pair, whose cells have
// the same two digits, they hold for both digits.
func (b *board) inner(links []Link) Proof {
	proof := Proof{Kind: Inner, Nodes: []Node{links[0].From}}
	pair, isRemotePair := b.digitsOf(links[0].From.Cells), true
	var starts, ends variant.Marks
	for _, link := range links {
		cells := link.From.Cells.Or(link.To.Cells)
		if !link.Strong {
			arePeers := b.rules.Sees(link.From.Cells.First(), link.To.Cells.First())
			isRemotePair = isRemotePair && arePeers && link.From.Digits == link.To.Digits
			continue
		}
		isRemotePair = isRemotePair && cells.Len() == 1 && pair.Len() == 2 &&
			link.From.Digits^link.To.Digits == pair && b.digitsOf(cells) == pair
		end := b.excludes(link.To)
		unite(&starts, new(b.excludes(link.From)))
		unite(&ends, &end)
		intersect(&end, &starts)
		unite(&proof.excludes, &end)
	}
	if isRemotePair {
		intersect(&ends, &starts)
		proof.excludes = ends
	}
	return proof
}

func (b *board) removesMore(marks, than *variant.Marks) bool {
	for c := range b.Open().All() {
		if b.Marks[c]&marks[c]&^than[c] != 0 {
			return true
		}
	}
	return false
}

// byCases takes chains that each suppose one of a cell's digits, or one of a digit's places.
func (b *board) byCases(chains [][]Link) (Proof, bool) {
	proof := Proof{Kind: Cases}
	for i, links := range chains {
		if links[0].Strong || links[0].From.All {
			return proof, false
		}
		out := b.excludes(links[0].From)
		for at, link := range links {
			if link.Strong {
				unite(&out, new(b.excludes(b.widened(link, at > 0))))
			}
		}
		if i > 0 {
			intersect(&out, &proof.excludes)
		}
		proof.Nodes, proof.excludes = append(proof.Nodes, links[0].From), out
	}
	// A case without a chain need not be written, as in an XYZ-Wing.
	flaw := b.choiceFlaw(proof.Nodes...)
	if flaw.Kind == ExtraDigits || flaw.Kind == ExtraPlaces {
		rest := Node{Cells: flaw.Cells, Digits: flaw.Digits}
		proof.Nodes, flaw = append(proof.Nodes, rest), Flaw{}
		intersect(&proof.excludes, new(b.excludes(rest)))
	}
	return proof, len(chains) > 1 && flaw.Kind == ""
}

// proofOf finds none in a chain without a strong link.
func (b *board) proofOf(links []Link) (Proof, bool) {
	links = b.narrowed(links)
	first, last := links[0], links[len(links)-1]
	returns := first.From == last.To
	switch {
	case returns && first.Strong != last.Strong:
		return b.loop(links), true
	case returns && first.Strong:
		return Proof{Sure, []Node{first.From}, b.excludes(first.From)}, true
	}
	if !first.Strong {
		links = links[1:]
	}
	if !last.Strong && len(links) > 0 {
		links = links[:len(links)-1]
	}
	if len(links) == 0 {
		return Proof{}, false
	}
	proof := b.ends(links)
	if returns && !first.From.All {
		proof.Kind, proof.Nodes = Refuted, []Node{first.From}
		for _, c := range b.candidates(first.From) {
			proof.excludes[c.Cell] |= c.Digit.Set()
		}
	}
	return proof, true
}

// ends takes a chain that starts and ends with a strong link. It may close to a loop unnoticed.
func (b *board) ends(links []Link) Proof {
	first, last := links[0], links[len(links)-1]
	several := len(links) > 1
	if several && b.weakFlaw(last.To, first.From).Kind == "" {
		return b.loop(b.narrowed(append(slices.Clone(links), Link{From: last.To, To: first.From})))
	}
	out := b.excludes(b.widened(Link{From: first.To, To: first.From}, several))
	intersect(&out, new(b.excludes(b.widened(last, several))))
	return Proof{Ends, []Node{first.From, last.To}, out}
}

// widened returns all that is true at a strong link's end, if its start is known to be false: an
// almost locked set that lacks one digit holds all the others.
func (b *board) widened(l Link, startIsFalse bool) Node {
	if cells, isSet := b.setOf(l); isSet && startIsFalse && l.From.Digits.Len() == 1 {
		return Node{Cells: cells, Digits: b.digitsOf(cells) &^ l.From.Digits, All: true}
	}
	return l.To
}

// setOf returns the almost locked set of several cells that a strong link lies in. Each end must
// have all the places of its digits in the set, and may name only those.
func (b *board) setOf(l Link) (variant.Cells, bool) {
	cells := l.From.Cells.Or(l.To.Cells).And(b.Open())
	isWhole := func(n Node) bool { return b.placesOf(Node{Cells: cells, Digits: n.Digits}).Within(n.Cells) }
	isAlmostLocked := b.digitsOf(cells).Len() == cells.Len()+1 && b.repeatFlaw(cells).Kind == ""
	return cells, isWhole(l.From) && isWhole(l.To) && cells.Len() > 1 && isAlmostLocked
}

// narrowed leaves, of a node with several digits, only the one that its weak link needs.
func (b *board) narrowed(links []Link) []Link {
	links = slices.Clone(links)
	closed := links[0].From == links[len(links)-1].To
	for i := range links {
		before, after := i-1, i+1
		if closed {
			before, after = (i+len(links)-1)%len(links), after%len(links)
		}
		if links[i].Strong || before < 0 || after == len(links) || !links[before].Strong || !links[after].Strong {
			continue
		}
		for _, from := range links[i].From.parts() {
			for _, to := range links[i].To.parts() {
				if b.weakFlaw(from, to).Kind == "" {
					links[before].To, links[i], links[after].From = from, Link{From: from, To: to}, to
				}
			}
		}
	}
	return links
}

// loop takes a closed chain. Either its even nodes are all true and the odd ones false, or the
// other way round. So each set on it lacks one of its two linked digits, and holds the rest.
func (b *board) loop(links []Link) Proof {
	var sides [2]variant.Marks
	var locked variant.Marks
	for i, link := range links {
		unite(&sides[i%2], new(b.excludes(link.From)))
		if cells, isSet := b.setOf(link); isSet && link.Strong {
			for d := range (b.digitsOf(cells) &^ link.From.Digits &^ link.To.Digits).All() {
				unite(&locked, new(b.excludes(Node{Cells: cells, Digits: d.Set()})))
			}
		}
	}
	intersect(&sides[0], &sides[1])
	unite(&locked, &sides[0])
	return Proof{Loop, []Node{links[0].From}, locked}
}
