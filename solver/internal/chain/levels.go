package chain

import (
	"iter"
	"math/bits"
)

// levels follows the links of one style from all candidates at once, one strong link at a time.
// That tells where the shortest chains start, so that only those few need a walk.
type levels struct {
	// By the closure's numbers: where the style's weak and strong links lead, and what goes off so
	// far if the candidate is on, and if it is off. Only the linked candidates have these.
	rivals, partners, ifOn, ifOff [rowSize]row
	linked                        row
	weak, strong                  []link
}

type link struct{ from, to uint8 }

func (r row) all() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for i, word := range [...]uint64{r.a, r.b, r.c, r.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(uint8(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (l *levels) begin(c *closure, st *style) {
	l.linked, l.weak, l.strong = row{}, l.weak[:0], l.strong[:0]
	for i := range c.linked.all() {
		rivals, partners := c.rivals[i], c.partners[i]
		switch sameDigit := c.ofDigit[c.list[i].digit()]; st.kind {
		case xChain:
			rivals, partners = rivals.and(sameDigit), partners.and(sameDigit)
		case yChain:
			partners = partners.minus(sameDigit)
		}
		if !partners.empty() {
			l.rivals[i], l.partners[i], l.ifOn[i], l.ifOff[i] = rivals, partners, rivals, row{}
			l.linked = l.linked.or(unitRows[i])
		}
	}
	for i := range l.linked.all() {
		for to := range l.rivals[i].and(l.linked).all() {
			l.weak = append(l.weak, link{i, to})
		}
		for to := range l.partners[i].all() {
			l.strong = append(l.strong, link{i, to})
		}
	}
}

// followStrong lets ifOff use one more strong link, and reports whether that reaches anything new.
func (l *levels) followStrong() bool {
	var gained row
	for _, k := range l.strong {
		gained = gained.or(l.ifOn[k.to].minus(l.ifOff[k.from]))
		l.ifOff[k.from] = l.ifOff[k.from].or(l.ifOn[k.to])
	}
	return !gained.empty()
}

// followWeak lets ifOn catch up with ifOff.
func (l *levels) followWeak() {
	for _, k := range l.weak {
		l.ifOn[k.from] = l.ifOn[k.from].or(l.ifOff[k.to])
	}
}

// starts returns the candidates that put themselves off, those that put themselves on, and those
// that may be on in a cycle that removes something.
func (l *levels) starts(c *closure) (refuted, proved, cyclic row) {
	for i := range l.linked.all() {
		seen := l.rivals[i].and(l.ifOff[i])
		if seen.empty() {
			continue
		}
		refuted = refuted.or(seen)
		if seen.meets(l.partners[i]) {
			proved = proved.or(unitRows[i])
		}
		// A cycle in which i is off removes what sees both i and an on node of the same digit.
		sameDigit := c.ofDigit[c.list[i].digit()]
		for on := range l.ifOn[i].and(l.linked).and(sameDigit).all() {
			if l.rivals[on].meets(seen.and(sameDigit)) && l.putsOn(i, on) {
				cyclic = cyclic.or(l.opposites(i))
				break
			}
		}
	}
	return refuted, proved, cyclic
}

// putsOn reports whether one candidate, if it is off, puts another on.
func (l *levels) putsOn(off, on uint8) bool {
	return l.partners[on].meets(l.ifOff[off].or(unitRows[off]))
}

// opposites returns the candidates that are on just if a given one is off.
func (l *levels) opposites(i uint8) (found row) {
	for other := range l.ifOn[i].and(l.linked).all() {
		if l.putsOn(i, other) {
			found = found.or(unitRows[other])
		}
	}
	return found
}

// findShortest walks from the starts of a style's shortest chains, until no longer one can be the best.
func (s *search) findShortest(st *style) {
	l, c := &s.walker.levels, &s.closure
	var walked row
	// A cycle has two nodes for each strong link, and a forcing chain two more.
	for size := 2; rankOf(st.cycleFloor, size, st.kind, 0) < s.best.rank && !s.spent; size += 2 {
		if size == 2 {
			l.begin(c, st)
		} else {
			l.followWeak()
		}
		grew := l.followStrong()
		s.charge(len(l.weak) / 16)
		refuted, proved, cyclic := l.starts(c)
		for i := range cyclic.minus(walked).all() {
			s.walkIfUndecided(c.list[i].on(), st)
		}
		walked = walked.or(cyclic)
		for i := range refuted.minus(walked).all() {
			s.walkIfBetter(c.list[i].on(), st, size+2)
		}
		for i := range proved.all() {
			s.walkIfBetter(c.list[i].off(), st, size+2)
		}
		if !grew {
			return
		}
	}
}

// walkIfBetter walks from the start of a forcing chain of a known size, if that would be the best step.
func (s *search) walkIfBetter(start node, st *style, size int) {
	if st.forcingFloor != 0 && rankOf(st.forcingFloor, size, st.kind, unbranchedOrder(start, false, 0)) < s.best.rank {
		s.walkIfUndecided(start, st)
	}
}

func (s *search) walkIfUndecided(start node, st *style) {
	if !s.base[cellUnit(start.candidate().cell())].single() {
		s.walk(start, st)
	}
}
