package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// withMove adds the link of a move that leaves some digits in its cell, or fails. It passes over the
// removal of a digit from a peer, unless that leaves one candidate or none.
func withMove(chain []Link, m move, now *rules.Candidates, left variant.Digits) []Link {
	link := Link{Cell: m.cell, Digits: left, Broken: left == 0}
	if m.Part == nil {
		if !slices.ContainsFunc(chain, func(told Link) bool { return told.Cell == m.From }) {
			chain = append(chain, Link{Cell: m.From, Digits: now[m.From]})
		}
		if link.Broken {
			link.Digits, link.Places = now[m.From], m.From.Set()
		}
		if left.Len() > 1 {
			return chain
		}
		return append(chain, link)
	}
	link.By = new(clueOf(m.Part.Clue))
	cells := variant.CellsOf(m.Part.Cells...)
	places := taking(now, cells, m.Needed)
	switch {
	case m.Part.IsCrowd():
		link.Needed, link.Crowd = m.Needed, cells.Minus(taking(now, cells, ^m.Needed))
	case m.Part.IsOfHouse() && (places.Empty() || !m.pointsOut()):
		link.Digits, link.LastPlace = m.Needed, !link.Broken
	case m.pointsOut():
		link.Needed, link.Places = m.Needed, places
		// A clue that takes all of a cell's candidates does so at once.
		for link.Broken && len(chain) > 1 && chain[len(chain)-1].Cell == m.cell && needsToo(chain[len(chain)-1], link) {
			last := chain[len(chain)-1]
			chain, link.Needed, link.Places = chain[:len(chain)-1], link.Needed|last.Needed, link.Places.Or(last.Places)
		}
	}
	if lost := now[m.cell] &^ left; !link.LastPlace && left.Len() > 1 && (link.Needed != 0 || lost.Len() < left.Len()) {
		link.Digits, link.Off = lost, true
	}
	return append(chain, link)
}

// passedOver is a move that takes a digit from a peer, and has no link of its own.
type passedOver struct {
	move
	digit variant.Digit
	// links is the number of those before it.
	links int
}

// attach gives each of some moves to the first later link whose clue has its cell.
func (b *board) attach(moves []passedOver, chain []Link) {
	for _, m := range moves {
		later := chain[min(m.links, len(chain)-1):]
		needs := func(link Link) bool { return link.By != nil && slices.Contains(link.By.Cells, m.cell) }
		if i := slices.IndexFunc(later, needs); i >= 0 {
			later[i].Sights = b.withSight(later[i].Sights, m.From, m.digit, m.cell)
		}
	}
}

// needsToo reports whether two links are about digits that one clue needs.
func needsToo(a, b Link) bool {
	return a.Needed != 0 && b.Needed != 0 && a.Crowd == b.Crowd && sameRule(a.By.Rule, b.By.Rule)
}

// detail adds to the link of the latest move the arithmetic behind it, and to its step the rules that it needs.
func (b *board) detail(s *Step, m move, now *rules.Candidates, left variant.Digits) {
	if m.Part == nil {
		b.nameSight(s, m.From, m.cell)
		return
	}
	link, cells := &s.Chain[len(s.Chain)-1], variant.CellsOf(m.Part.Cells...)
	if m.pointsOut() {
		link.Places = link.Places.And(b.Peers[m.cell])
		b.nameSights(s, link.Places, m.cell.Set())
	}
	if m.Part.IsOfHouse() || m.Part.IsCrowd() {
		return
	}
	if m.pointsOut() || !b.narrowsAlone(m.Part.Clue, now, m.cell, left) {
		b.nameSights(s, cells, cells)
	}
	switch e := equationOf(m.Part); {
	case m.pointsOut():
		link.Combinations, link.Rest = b.needing(m.Part.Clue, now, taking(now, link.Places, m.Needed), m.Needed.First())
	case len(e.Terms) == 0:
	case link.Broken:
		if link.Rest = b.missed(e, now); link.Rest == nil {
			link.Rest = undecided(e, now)
		}
	default:
		link.Rest = undecided(e, now)
	}
}

// undecided takes the cells that are down to one digit out of a sum.
func undecided(e Equation, now *rules.Candidates) *Rest {
	rest := &Rest{Equation: Equation{Total: e.Total}}
	for _, term := range e.Terms {
		if own := now[term.Cell]; own.Len() == 1 {
			rest.Total -= term.Times * int(own.First())
		} else {
			rest.Terms = append(rest.Terms, term)
		}
	}
	return rest
}

// Consequences returns what a chain says between its assumption and any contradiction, one statement
// after another. A statement may have several links.
func Consequences(chain []Link) (all [][]Link) {
	for links := chain[1:]; len(links) > 0 && !links[0].Broken; {
		n := 1
		for n < len(links) && saidTogether(links[0], links[n]) {
			n++
		}
		all, links = append(all, links[:n]), links[n:]
	}
	return all
}

// saidTogether reports whether two links are one statement: that a clue needs some digits, that some
// cells use some up, or the same of several cells by clues of one kind.
func saidTogether(a, b Link) bool {
	if a.By == nil || b.By == nil || a.LastPlace || b.LastPlace || b.Broken || a.Crowd != b.Crowd {
		return false
	}
	if a.Needed != 0 || b.Needed != 0 {
		return needsToo(a, b)
	}
	sameClue := sameRule(a.By.Rule, b.By.Rule)
	sameKind := a.By.ID == b.By.ID && a.By.Value == b.By.Value && a.By.Sum == nil
	return (sameClue || sameKind) && a.Digits == b.Digits && a.Off == b.Off
}

// sameWay reports whether two chains go through the same clues, to the same kind of contradiction.
func sameWay(a, b []Link) bool {
	clues := func(chain []Link) []Clue {
		return slices.CompactFunc(cluesOf(chain), func(x, y Clue) bool { return sameRule(x.Rule, y.Rule) })
	}
	sameEnd := (a[len(a)-1].By == nil) == (b[len(b)-1].By == nil)
	return sameEnd && slices.EqualFunc(clues(a), clues(b), func(x, y Clue) bool { return sameRule(x.Rule, y.Rule) })
}
