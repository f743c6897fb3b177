package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Derivation is the rule of 45: each of Houses adds up to the same number, and the sums of Clues
// cancel most of their cells. The Terms that are left add up to Total.
type Derivation struct {
	Houses, Clues []*Clue
	// Against are houses that are taken away too.
	Against []*Clue
	Terms   []Term
	Total   int
}

// Clue returns the sum as a clue that is not among those of any model.
func (d *Derivation) Clue() *Clue {
	k := &Clue{Rule: variant.Rule{ID: HouseSum, Value: d.Total}, Derived: d}
	for _, t := range d.Terms {
		k.Cells, k.Area = append(k.Cells, t.Cell), k.Area.With(t.Cell)
	}
	k.Parts = []*Part{{constraint: &sum{terms: d.Terms, total: d.Total}, Clue: k, Cells: k.Cells}}
	return k
}

// Equation is a sum whose terms all count once, added or taken away.
type Equation struct {
	Plus, Minus variant.Cells
	Total       int
	Clue        *Clue
}

// The most cells of a derived sum that pays its way in any puzzle, and in a hard one.
const (
	ShortSum = 5
	LongSum  = 12
)

// Derive adds the clues that follow from the rule of 45 and from the law of leftovers. It is called
// at most once, and before any state is made.
func (m *Model) Derive() { m.derive(LongSum) }

// DeriveShort is Derive for a model that serves one search. Most never need the long sums, so those
// wait until its state is made thorough.
func (m *Model) DeriveShort() { m.derive(ShortSum) }

func (m *Model) derive(longest int) {
	m.deriveSums(longest)
	m.deriveLeftovers()
	m.queue(m.Derived)
}

// BeThorough lets Propagate use the optional parts too.
func (s *State) BeThorough() {
	s.Thorough = true
	if m, short := s.m, len(s.m.Derived); m.longest == ShortSum {
		m.deriveSums(LongSum)
		m.queue(m.Derived[short:])
		s.woken = append(s.woken, make([]uint64, len(m.watchers)-len(s.woken))...)
	}
}

func (m *Model) deriveSums(longest int) {
	d := deriver{m: m, equations: m.Equations(), known: map[[2]variant.Cells]bool{}, shortest: m.longest + 1}
	m.longest = longest
	if len(d.equations) == 0 {
		return
	}
	for _, e := range d.equations {
		d.known[[2]variant.Cells{e.Plus, e.Minus}] = true
		d.covered = d.covered.Or(e.Plus)
	}
	for i := range m.Houses {
		d.derive(m.Houses[i : i+1])
	}
	for _, houses := range m.houseSets() {
		d.derive(houses)
	}
}

func (m *Model) queue(derived []*Clue) {
	if len(derived) == 0 {
		return
	}
	for _, k := range derived {
		part := k.Parts[0]
		if total, isSum := part.constraint.(*sum); isSum {
			part.optional = len(total.terms) > ShortSum
		}
		m.queued = append(m.queued, part)
	}
	m.watch()
}

// Equations returns the sums that the puzzle's own clues give, the largest first.
func (m *Model) Equations() (all []Equation) {
	const most = 200
	all = m.memory.equations.empty(len(m.Clues))
	for _, part := range m.parts {
		k, ok := part.constraint.(*sum)
		if !ok || part.Clue.Derived != nil {
			continue
		}
		if len(all) == most || slices.ContainsFunc(k.terms, func(t Term) bool { return abs(t.Times) != 1 }) {
			continue
		}
		e := Equation{Total: k.total, Clue: part.Clue}
		for _, t := range k.terms {
			if t.Times > 0 {
				e.Plus = e.Plus.With(t.Cell)
			} else {
				e.Minus = e.Minus.With(t.Cell)
			}
		}
		all = append(all, e)
	}
	slices.SortStableFunc(all, func(a, b Equation) int { return b.Plus.Len() - b.Minus.Len() - a.Plus.Len() + a.Minus.Len() })
	return all
}

// HouseSets returns the houses that people add up, the fewest first: any one, rows or columns side
// by side, and up to four regions that touch.
func (m *Model) HouseSets() (sets [][]*Clue) {
	for i := range m.Houses {
		sets = append(sets, m.Houses[i:i+1])
	}
	return append(sets, m.houseSets()...)
}

// adjoiningHouses returns the HouseSets of two or more.
func (m *Model) adjoiningHouses() (sets [][]*Clue) {
	var rows, columns, regions []*Clue
	for _, h := range m.Houses {
		switch h.ID {
		case Row:
			rows = append(rows, h)
		case Column:
			columns = append(columns, h)
		case Box, Region:
			regions = append(regions, h)
		}
	}
	blocks := touching(regions[:min(len(regions), variant.MaxSize)])
	for n := 2; n <= variant.MaxSize; n++ {
		for _, lines := range [][]*Clue{rows, columns} {
			for i := 0; i+n <= len(lines); i++ {
				sets = append(sets, lines[i:i+n:i+n])
			}
		}
		for ; len(blocks) > 0 && len(blocks[0]) == n; blocks = blocks[1:] {
			sets = append(sets, blocks[0])
		}
	}
	return sets
}

// touching returns the sets of regions that touch, the fewest first.
func touching(regions []*Clue) (sets [][]*Clue) {
	const most = 4
	var neighbours, overlaps [variant.MaxSize]digits
	found, sets := make([]digits, 0, 128), make([][]*Clue, 0, 128)
	for i, region := range regions {
		var beside variant.Cells
		for _, c := range region.Cells {
			beside = beside.With(c + variant.MaxSize).With(c + 1)
		}
		for j, other := range regions {
			if !region.Area.And(other.Area).Empty() {
				overlaps[i] |= 1 << j
			} else if !beside.And(other.Area).Empty() {
				neighbours[i], neighbours[j] = neighbours[i]|1<<j, neighbours[j]|1<<i
			}
		}
		found = append(found, 1<<i)
	}
	for next := 0; next < len(found) && found[next].Len() < most && len(found) < 200; next++ {
		var beside, taken digits
		for i := range found[next].All() {
			beside, taken = beside|neighbours[i-1], taken|overlaps[i-1]
		}
		for i := range (beside &^ taken).All() {
			if grown := found[next] | i.Set(); !slices.Contains(found, grown) {
				found = append(found, grown)
				set := make([]*Clue, 0, most)
				for j := range grown.All() {
					set = append(set, regions[j-1])
				}
				sets = append(sets, slices.Clip(set))
			}
		}
	}
	return sets
}

type deriver struct {
	m         *Model
	equations []Equation
	known     map[[2]variant.Cells]bool
	used      []*Clue
	// shortest is the fewest cells of a sum that is wanted.
	shortest int
	// covered holds the cells that some equation can cancel.
	covered variant.Cells
}

// A cut says which cages are taken from houses.
type cut int

const (
	innies   cut = iota // those that lie inside
	outies              // all that reach inside
	shortest            // each that leaves fewer cells
)

func (d *deriver) derive(houses []*Clue) {
	whole := Equation{Total: len(houses) * sumOf(d.m.All)}
	for _, h := range houses {
		whole.Plus = whole.Plus.Or(h.Area)
	}
	staying := whole.Plus.Minus(d.covered).Len()
	if staying > d.m.longest {
		return
	}
	for _, how := range []cut{innies, outies, shortest} {
		if how == outies && staying > 0 {
			continue
		}
		rest := whole
		d.used = d.used[:0]
		for i := range d.equations {
			if e := &d.equations[i]; !e.Plus.And(rest.Plus).Empty() && rest.take(e, how) {
				d.used = append(d.used, e.Clue)
			}
		}
		if len(d.used) > 0 && (how != outies || rest.Plus.Empty()) {
			d.keep(rest, houses)
		}
	}
}

// take subtracts an equation if the cut calls for it, and no cell would then count twice.
func (rest *Equation) take(e *Equation, how cut) bool {
	outside := e.Plus.Minus(rest.Plus)
	if how == innies && !outside.Empty() {
		return false
	}
	if !e.Plus.And(rest.Minus).Or(e.Minus.And(rest.Plus)).Empty() {
		return false
	}
	added := e.Minus.Minus(rest.Minus)
	if how == shortest && 2*(outside.Len()+added.Len()) >= e.Plus.Len()+e.Minus.Len() {
		return false
	}
	rest.Plus, rest.Minus = rest.Plus.Minus(e.Plus).Or(added), rest.Minus.Minus(e.Minus).Or(outside)
	rest.Total -= e.Total
	return true
}

func (d *deriver) keep(e Equation, houses []*Clue) {
	if e.Plus.Empty() || (e.Total < 0 && !e.Minus.Empty()) {
		e.Plus, e.Minus, e.Total = e.Minus, e.Plus, -e.Total
	}
	area, key := e.Plus.Or(e.Minus), [2]variant.Cells{e.Plus, e.Minus}
	if area.Len() < d.shortest || area.Len() > d.m.longest || d.known[key] {
		return
	}
	d.known[key] = true
	terms := d.m.termsOf(listOf(e.Plus), listOf(e.Minus))
	k := d.m.memory.clues.one()
	k.Area, k.Derived = area, &Derivation{Houses: houses, Clues: slices.Clone(d.used), Terms: terms, Total: e.Total}
	d.m.addSum(k, terms, e.Total)
	k.Rule = variant.Rule{ID: HouseSum, Cells: k.Parts[0].Cells, Value: e.Total}
	d.m.Derived = append(d.m.Derived, k)
}
