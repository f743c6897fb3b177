package chain

import "math/bits"

// row is a set of up to 256 candidates, numbered as a closure numbers them.
type row struct{ a, b, c, d uint64 }

const rowSize = 256

var unitRows = func() (rows [rowSize]row) {
	for i := range 64 {
		rows[i].a, rows[64+i].b, rows[128+i].c, rows[192+i].d = 1<<i, 1<<i, 1<<i, 1<<i
	}
	return rows
}()

func (r row) or(s row) row     { return row{r.a | s.a, r.b | s.b, r.c | s.c, r.d | s.d} }
func (r row) and(s row) row    { return row{r.a & s.a, r.b & s.b, r.c & s.c, r.d & s.d} }
func (r row) minus(s row) row  { return row{r.a &^ s.a, r.b &^ s.b, r.c &^ s.c, r.d &^ s.d} }
func (r row) empty() bool      { return r.a|r.b|r.c|r.d == 0 }
func (r row) meets(s row) bool { return r.a&s.a|r.b&s.b|r.c&s.c|r.d&s.d != 0 }

func (r row) first() uint8 {
	switch {
	case r.a != 0:
		return uint8(bits.TrailingZeros64(r.a))
	case r.b != 0:
		return uint8(64 + bits.TrailingZeros64(r.b))
	case r.c != 0:
		return uint8(128 + bits.TrailingZeros64(r.c))
	}
	return uint8(192 + bits.TrailingZeros64(r.d))
}

// closure says which candidates go off by static links, without saying how. It is far cheaper
// than following the links, and tells where that can give a step at all.
type closure struct {
	of state
	// full is set if there are more candidates than a row holds. Every start is then promising.
	full    bool
	number  [candidateCount]uint8
	list    [rowSize]candidate // by number
	count   int
	ofDigit [10]row
	// closed is set once ifOn, ifOff and refuted are filled in.
	closed bool

	// By number: the candidates that share a unit with it, those that share a unit of two, and
	// all that go off if it is on, and if it is off.
	rivals, partners, ifOn, ifOff [rowSize]row
	linked                        row // those with partners
	refuted                       row // those that put themselves off
}

// update numbers the candidates of a state, and finds their links.
func (c *closure) update(s *state) {
	if *s == c.of {
		return
	}
	c.of, c.full, c.closed, c.linked, c.ofDigit = *s, false, false, row{}, [10]row{}
	var inUnit [unitCount]row
	n := 0
	for u := range unit(81) {
		for x := range u.each(s[u]) {
			if n == rowSize {
				c.full = true
				return
			}
			c.list[n], c.number[x], c.ofDigit[x.digit()] = x, uint8(n), c.ofDigit[x.digit()].or(unitRows[n])
			for _, at := range &seats[x] {
				inUnit[at.unit] = inUnit[at.unit].or(unitRows[n])
			}
			n++
		}
	}
	c.count = n
	for i, x := range c.list[:n] {
		var rivals, partners row
		for _, at := range &seats[x] {
			rivals = rivals.or(inUnit[at.unit])
			if (s[at.unit] &^ at.bit).single() {
				partners = partners.or(inUnit[at.unit])
			}
		}
		c.rivals[i], c.partners[i] = rivals.minus(unitRows[i]), partners.minus(unitRows[i])
		c.linked = c.linked.or(partners)
	}
}

// close works out all that follows from each candidate.
func (c *closure) close() {
	if c.closed || c.full {
		return
	}
	c.closed, c.refuted = true, row{}
	c.closeLinked()
	for i := range c.count {
		c.ifOn[i] = c.spread(c.rivals[i], rowSize)
		c.refuted = c.refuted.or(c.ifOn[i].and(unitRows[i]))
	}
}

// closeLinked fills in ifOff for the linked candidates.
func (c *closure) closeLinked() {
	for rest := c.linked; !rest.empty(); {
		i := rest.first()
		rest, c.ifOff[i] = rest.minus(unitRows[i]), row{}
		for partners := c.partners[i]; !partners.empty(); {
			p := partners.first()
			partners, c.ifOff[i] = partners.minus(unitRows[p]), c.ifOff[i].or(c.rivals[p])
		}
	}
	for rest := c.linked; !rest.empty(); {
		i := rest.first()
		rest, c.ifOff[i] = rest.minus(unitRows[i]), c.spread(c.ifOff[i], int(i))
	}
}

// spread adds all that follows from some candidates being off. The rows of ifOff below closed are
// complete, and the others hold one step.
func (c *closure) spread(off row, closed int) row {
	for open := c.linked; off.meets(open); {
		i := off.and(open).first()
		off, open = off.or(c.ifOff[i]), open.minus(unitRows[i])
		if int(i) < closed {
			open = open.minus(c.ifOff[i])
		}
	}
	return off
}

// mayReturn reports whether an unbranched chain from start can give a step. What a cycle removes
// refutes itself, and goes off whether a candidate of the cycle is on or off.
func (c *closure) mayReturn(start node) bool {
	i := c.number[start.candidate()]
	switch linked := c.linked.meets(unitRows[i]); {
	case c.full:
		return true
	case start.isOn():
		return c.refuted.meets(unitRows[i]) || linked && c.refuted.meets(c.ifOn[i].and(c.ifOff[i]))
	default:
		return linked && c.ifOff[i].meets(c.partners[i])
	}
}

// mayAgree reports whether the candidates of a unit, each put on, all put some candidate off.
// That is so too if they all put one on.
func (c *closure) mayAgree(u unit) bool {
	common := row{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
	for m := c.of[u]; m != 0; m &= m - 1 {
		common = common.and(c.ifOn[c.number[u.first(m)]])
	}
	return c.full || !common.empty()
}
