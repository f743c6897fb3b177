package logic

import (
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// Term is a cell's digit in a sum, taken so many times.
type Term struct {
	Cell  variant.Cell
	Times int
}

// Side is some terms of a sum, which come to at least Limit or, if Most is set, to at most that.
type Side struct {
	Terms []Term
	Most  bool
	Limit int
	// Exact is set if all their cells are filled.
	Exact bool
}

// ranges lists the limits that the rest of a sum puts on each of its cells, the tighter first.
func (q *inquiry) ranges() (reasons []Reason) {
	for _, part := range q.clue.Parts {
		terms, total := part.Equation()
		for _, t := range terms {
			if q.owed[t.Cell] == 0 {
				continue
			}
			for _, kind := range []ReasonKind{AtMost, AtLeast} {
				reasons = append(reasons, q.rangeOf(t, terms, total, kind, q.extremeWithoutRepeats), q.rangeOf(t, terms, total, kind, q.extreme))
			}
		}
	}
	return reasons
}

func (q *inquiry) rangeOf(own rules.Term, terms []rules.Term, total int, kind ReasonKind, extreme func(Side) int) Reason {
	opposite, beside := Side{Most: kind == AtMost}, Side{Most: kind != AtMost}
	for _, t := range terms {
		side := &opposite
		if t.Times*own.Times > 0 {
			side = &beside
		}
		if t != own {
			side.Terms = append(side.Terms, Term{Cell: t.Cell, Times: max(t.Times, -t.Times)})
		}
	}
	r := Reason{Kind: kind, Cell: own.Cell}
	for _, side := range []*Side{&opposite, &beside} {
		if len(side.Terms) > 0 {
			side.Limit, side.Exact = extreme(*side), !slices.ContainsFunc(side.Terms, func(t Term) bool { return q.open.Has(t.Cell) })
			r.Sides = append(r.Sides, *side)
		}
	}
	times := own.Times
	if times < 0 {
		times, total = -times, -total
	}
	room := max(0, total+opposite.Limit-beside.Limit)
	r.Limit = room / times
	if kind == AtLeast {
		r.Limit = (room + times - 1) / times
	}
	for d := range q.left[own.Cell].All() {
		if kind == AtMost && int(d) > r.Limit || kind == AtLeast && int(d) < r.Limit {
			r.Remove = append(r.Remove, variant.Candidate{Cell: own.Cell, Digit: d})
		}
	}
	return r
}

// extreme adds up the lowest, or the highest, candidate of each term.
func (q *inquiry) extreme(s Side) (sum int) {
	for _, t := range s.Terms {
		if s.Most {
			sum += t.Times * bits.Len16(uint16(q.left[t.Cell]))
		} else {
			sum += t.Times * int(q.left[t.Cell].First())
		}
	}
	return sum
}

// extremeWithoutRepeats is extreme with different digits in cells that see each other, unless
// that takes too long to work out.
func (q *inquiry) extremeWithoutRepeats(s Side) int {
	var chosen variant.Grid
	best, found, tries := 0, false, 5000
	var choose func(rest []Term, sum int)
	choose = func(rest []Term, sum int) {
		tries--
		hope := sum + q.extreme(Side{Terms: rest, Most: s.Most})
		if tries < 0 || found && (hope == best || hope < best == s.Most) {
			return
		}
		if len(rest) == 0 {
			best, found = sum, true
			return
		}
		c := rest[0].Cell
		free := q.left[c]
		for _, t := range s.Terms[:len(s.Terms)-len(rest)] {
			if q.Sees(c, t.Cell) {
				free &^= chosen[t.Cell].Set()
			}
		}
		digits := slices.Collect(free.All())
		if s.Most {
			slices.Reverse(digits)
		}
		for _, d := range digits {
			chosen[c] = d
			choose(rest[1:], sum+rest[0].Times*int(d))
		}
	}
	choose(s.Terms, 0)
	if tries < 0 || !found {
		return q.extreme(s)
	}
	return best
}

// restOf returns the open terms of a sum once a candidate is true, and what they must come to. The
// first term counts positive.
func (q *inquiry) restOf(part *rules.Part, assumed variant.Candidate) (rest []Term, total int) {
	terms, total := part.Equation()
	for _, t := range terms {
		switch {
		case t.Cell == assumed.Cell:
			total -= t.Times * int(assumed.Digit)
		case q.open.Has(t.Cell):
			rest = append(rest, Term(t))
		default:
			total -= t.Times * int(q.left[t.Cell].First())
		}
	}
	adds := func(t Term) bool { return t.Times > 0 }
	subtracts := func(t Term) bool { return t.Times < 0 }
	if !slices.ContainsFunc(rest, adds) || total < 0 && slices.ContainsFunc(rest, subtracts) {
		total = -total
		for i := range rest {
			rest[i].Times = -rest[i].Times
		}
	}
	slices.SortStableFunc(rest, func(a, b Term) int { return b.Times - a.Times })
	return rest, total
}
