package rules

// A test says whether two digits go together, given a rule's value.
type test uint8

const (
	differBy test = iota
	differByAtLeast
	inRatio
	addUpTo
	riseByAtLeast
)

// relation is a test with its value. It is the key of a table.
type relation struct {
	test                        test
	value                       int
	negated, distinct, backward bool
}

func (r relation) holds(x, y int) bool {
	if r.backward {
		x, y = y, x
	}
	var passes bool
	switch r.test {
	case differBy:
		passes = abs(x-y) == r.value
	case differByAtLeast:
		passes = abs(x-y) >= r.value
	case inRatio:
		passes = x == y*r.value || y == x*r.value
	case addUpTo:
		passes = x+y == r.value
	case riseByAtLeast:
		passes = y-x >= r.value
	}
	return passes != r.negated && (x != y || !r.distinct)
}

// table gives the partners of a set of digits, a byte of the set at a time.
type table struct {
	relation relation
	halves   [2][256]digits
}

func (t *table) partners(s digits) digits { return t.halves[0][uint8(s)] | t.halves[1][s>>8] }

func (m *Model) tableOf(r relation) *table {
	for _, t := range m.tables {
		if t.relation == r {
			return t
		}
	}
	t := m.memory.tables.one()
	t.relation = r
	for x := range int(m.Highest) {
		var partners digits
		for y := 1; y <= int(m.Highest); y++ {
			if r.holds(x+1, y) {
				partners |= bit(y)
			}
		}
		half, own := &t.halves[x/8], 1<<(x%8)
		for lower := range own {
			half[own+lower] = half[lower] | partners
		}
	}
	m.tables = append(m.tables, t)
	return t
}

// pair is a relation between two cells.
type pair struct {
	a, b              cell
	relation          relation
	forward, backward *table
}

// arc is a pair as seen from one of its cells.
type arc struct {
	to    cell
	table *table
	part  *Part
}

func (m *Model) addArc(from cell, a arc) {
	const usual = 4
	if m.arcs[from] == nil {
		m.arcs[from] = m.memory.arcs.empty(usual)
	}
	m.arcs[from] = append(m.arcs[from], a)
}

func (m *Model) relate(k *Clue, a, b cell, r relation) {
	m.add(k, []cell{a, b}, &pair{a: a, b: b, relation: r})
}

func (p *pair) prepare(m *Model) {
	r := p.relation
	r.distinct = m.Sees(p.a, p.b)
	p.forward = m.tableOf(r)
	r.backward = r.test == riseByAtLeast
	p.backward = m.tableOf(r)
}

func (p *pair) narrow(s *State) bool {
	return s.Keep(p.b, p.forward.partners(s.Candidates[p.a])) && s.Keep(p.a, p.backward.partners(s.Candidates[p.b]))
}
