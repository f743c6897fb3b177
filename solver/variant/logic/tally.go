package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// terms is the cells that a sum adds and takes away: at least once, at least twice, and so on.
type terms struct{ plus, minus layers }

// layers let a cell count as often as the circle of several arrows does.
type layers [4]variant.Cells

func (l *layers) count(c variant.Cell) (n int) {
	for n < len(l) && l[n].Has(c) {
		n++
	}
	return n
}

// tally is what some equations give together.
type tally struct {
	terms
	total int
	// from are the equations, each turned the way in which it is added.
	from []*addend
}

// addend is the equation of a house or a clue, or its negative.
type addend struct {
	rules.Equation
	house, negative bool
}

func (a *addend) opposite() *addend {
	e := rules.Equation{Plus: a.Minus, Minus: a.Plus, Total: -a.Total, Clue: a.Clue}
	return &addend{e, a.house, !a.negative}
}

// with adds an equation's cells, and reports whether none then counts too often.
func (t terms) with(a *addend) (terms, bool) {
	ok := shift(&t.plus, &t.minus, a.Plus) && shift(&t.minus, &t.plus, a.Minus)
	return t, ok
}

func shift(to, from *layers, cells variant.Cells) bool {
	if cells.Empty() {
		return true
	}
	carried := cells.Minus(from[0])
	for i := range from {
		staying := from[i].Minus(cells)
		if i+1 < len(from) {
			staying = staying.Or(from[i+1])
		}
		from[i] = staying
		to[i], carried = to[i].Or(carried), carried.And(to[i])
	}
	return carried.Empty()
}

func (t terms) size(open variant.Cells) int {
	return t.plus[0].Or(t.minus[0]).And(open).Len() + t.plus[1].Or(t.minus[1]).And(open).Len()
}

func (t tally) and(a *addend) tally {
	sum, _ := t.with(a)
	return tally{sum, t.total + a.Total, append(slices.Clip(t.from), a)}
}

func (t tally) opposite() tally {
	turned := tally{terms: terms{t.minus, t.plus}, total: -t.total}
	for _, a := range t.from {
		turned.from = append(turned.from, a.opposite())
	}
	return turned
}

func (t tally) uses(a *addend) bool {
	return slices.ContainsFunc(t.from, func(own *addend) bool {
		return own.Clue == a.Clue && own.Plus.Or(own.Minus) == a.Plus.Or(a.Minus)
	})
}

// limitedBy splits the open cells of a sum into shares, and takes the placed digits from its total.
func (t terms) limitedBy(m *rules.Model, left *rules.Candidates, open variant.Cells, total int) limited {
	l := limited{total: total}
	for i, cells := range slices.Concat(t.plus[:], t.minus[:]) {
		most := i >= len(t.plus)
		split(m, cells.And(open), func(part variant.Cells) {
			if same := slices.IndexFunc(l.shares, func(s Share) bool { return s.Cells == part }); same >= 0 {
				l.shares[same].Times = max(l.shares[same].Times, 1) + 1
			} else {
				l.shares = append(l.shares, Share{Cells: part, Most: most})
			}
		})
		for c := range cells.Minus(open).All() {
			l.total -= Share{Cells: c.Set(), Most: most}.least(left)
		}
	}
	return l
}

// clue makes a clue of the tally, with its houses counted positive, if it has any.
func (t tally) clue() *rules.Clue {
	if i := slices.IndexFunc(t.from, func(a *addend) bool { return a.house }); i >= 0 && t.from[i].negative {
		t = t.opposite()
	}
	d := &rules.Derivation{Total: t.total}
	for c := range t.plus[0].Or(t.minus[0]).All() {
		d.Terms = append(d.Terms, rules.Term{Cell: c, Times: t.plus.count(c) - t.minus.count(c)})
	}
	for _, a := range t.from {
		list := &d.Clues
		if a.house && a.negative {
			list = &d.Against
		} else if a.house {
			list = &d.Houses
		}
		if !slices.Contains(*list, a.Clue) {
			*list = append(*list, a.Clue)
		}
	}
	for _, houses := range [][]*rules.Clue{d.Houses, d.Against} {
		slices.SortStableFunc(houses, func(a, b *rules.Clue) int { return a.Value - b.Value })
	}
	return d.Clue()
}
