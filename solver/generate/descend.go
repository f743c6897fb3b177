package generate

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
	"example.com/sudokubot/solver/technique"
)

func ancestorsWith(id technique.ID, orbits []orbit) (fitting []grid.Grid) {
	for _, line := range ancestors[id] {
		if g := grid.MustParse(line); symmetric(&g, orbits) {
			fitting = append(fitting, g)
		}
	}
	return fitting
}

func symmetric(g *grid.Grid, orbits []orbit) bool {
	for _, o := range orbits {
		if cells := grid.CellsOf(o...); cells.Meets(g.Filled()) && cells.Meets(g.Blanks()) {
			return false
		}
	}
	return true
}

// descend shuffles an ancestor, and changes it wherever it still needs the technique.
func (h *hunt) descend() (d draft) {
	const (
		changes    = 1500
		mostChecks = 10
		// leeway is how much search.Resistance a change may lose, and still be worth a check.
		leeway = 2
	)
	fitting := ancestorsWith(h.wanted.ID, h.orbits)
	// Of equal steps the solver takes the first, so a shuffle can change its path.
	for fits := false; !fits && !h.budget.Spent(); {
		d.givens = h.shuffle(&fitting[h.random.IntN(len(fitting))])
		fits = h.solve(&d) && h.isKey(&d)
	}
	least := h.resistance(&grid.Position{Givens: d.givens}) - leeway
	for tried, checks := 0, 0; tried < changes && checks < mostChecks; tried++ {
		next := h.vary(&d)
		if next.solution == d.solution || h.resistance(&grid.Position{Givens: next.givens}) < least {
			continue
		}
		if checks++; h.isKey(&next) {
			d = next
		}
	}
	return d
}

// isKey reports whether the easier techniques get stuck, and the wanted one is the hardest on the path.
func (h *hunt) isKey(d *draft) bool {
	b := grid.Position{Givens: d.givens}.Board()
	h.exhaust(&b, 0, h.rung-1)
	return !b.Open().Empty() && (h.rung == len(ladder)-1 || h.confirm(d) == perfect)
}

func (m *maker) resistance(p *grid.Position) int {
	const cost = 50
	m.budget.Spend(cost)
	return search.Resistance(p)
}

// shuffle renames the digits and reorders the lines, which keeps a puzzle's logic and symmetry.
func (m *maker) shuffle(g *grid.Grid) (shuffled grid.Grid) {
	names := m.random.Perm(9)
	for {
		rows, columns := m.anyLineOrder(), m.anyLineOrder()
		shuffled = grid.Grid{}
		for c := range g.Filled().All() {
			shuffled[grid.CellAt(rows[c.Row().Index()], columns[c.Column().Index()])] = grid.Digit(names[g[c]-1] + 1)
		}
		if symmetric(&shuffled, m.orbits) {
			return shuffled
		}
	}
}

// anyLineOrder keeps the lines of a box together, and opposite lines opposite.
func (m *maker) anyLineOrder() [9]int {
	outer, side, middle := m.random.Perm(3), 6*m.random.IntN(2), 3+2*m.random.IntN(2)
	a, b, c := side+outer[0], side+outer[1], side+outer[2]
	return [9]int{a, b, c, middle, 4, 8 - middle, 8 - c, 8 - b, 8 - a}
}
