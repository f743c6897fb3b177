package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// terms is the cells that a sum adds and takes away: at least once, and then those that count twice.
type terms struct{ plus, minus [2]variant.Cells }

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

// with adds an equation's cells, and reports whether none then counts more than twice.
func (t terms) with(a *addend) (terms, bool) {
	ok := shift(&t.plus, &t.minus, a.Plus) && shift(&t.minus, &t.plus, a.Minus)
	return t, ok
}

func shift(to, from *[2]variant.Cells, cells variant.Cells) bool {
	added := cells.Minus(from[0])
	from[0], from[1] = from[0].Minus(cells.Minus(from[1])), from[1].Minus(cells)
	fits := added.And(to[1]).Empty()
	to[0], to[1] = to[0].Or(added), to[1].Or(added.And(to[0]))
	return fits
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
	for i, cells := range []variant.Cells{t.plus[0], t.plus[1], t.minus[0], t.minus[1]} {
		most := i > 1
		split(m, cells.And(open), func(part variant.Cells) {
			l.shares = append(l.shares,
				Share{Cells: part, Most: most})
		})
		for c := range cells.Minus(open).All() {
			l.total -= Share{Cells: c.Set(), Most: most}.least(left)
		}
	}
	return l
}

// clue tells the tally with its houses counted positive, if it has any.
func (t tally) clue() Clue {
	if i := slices.IndexFunc(t.from, func(a *addend) bool { return a.house }); i >= 0 && t.from[i].negative {
		t = t.opposite()
	}
	sum := &Sum{Plus: t.plus[0], Minus: t.minus[0], Twice: t.plus[1].Or(t.minus[1])}
	for _, a := range t.from {
		list := &sum.Clues
		if a.house && a.negative {
			list = &sum.Against
		} else if a.house {
			list = &sum.Houses
		}
		if !slices.ContainsFunc(*list, func(r variant.Rule) bool { return sameRule(r, a.Clue.Rule) }) {
			*list = append(*list, a.Clue.Rule)
		}
	}
	for _, houses := range [][]variant.Rule{sum.Houses, sum.Against} {
		slices.SortStableFunc(houses, func(a, b variant.Rule) int { return a.Value - b.Value })
	}
	return Clue{Rule: variant.Rule{ID: HouseSum, Cells: slices.Collect(sum.Plus.Or(sum.Minus).All()),
		Value: t.total}, Sum: sum}
}
