package claim

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func (in inspection) chain() attempt {
	switch in.Technique {
	case technique.Skyscraper, technique.TwoStringKite, technique.TurbotFish:
		if len(in.Cells) != 4 {
			return broken(Flaw{Kind: Size, Count: 4})
		}
		return in.eachDigit(in.twoPairs)
	case technique.WWing:
		return in.wWing()
	case technique.XChain:
		return in.eachDigit(func(d grid.Digit) attempt { return in.along(in.Cells, d) })
	case technique.XYChain, technique.AIC:
		best := broken(Flaw{Kind: NotFound})
		for d := range in.board.Candidates(in.Cells[0]).All() {
			best = best.or(in.along(in.Cells, d))
		}
		return best
	}
	return broken(Flaw{Kind: NotFound})
}

func (in inspection) twoPairs(d grid.Digit) attempt {
	best := broken(Flaw{Kind: Shape})
	for i := range 4 * 4 * 4 * 4 {
		order := []grid.Cell{in.Cells[i&3], in.Cells[i>>2&3], in.Cells[i>>4&3], in.Cells[i>>6]}
		if grid.CellsOf(order...) != in.cells || !order[1].Sees(order[2]) {
			continue
		}
		for _, p := range housesOf(grid.CellsOf(order[:2]...)) {
			for _, q := range housesOf(grid.CellsOf(order[2:]...)) {
				if in.hasShape(order, p, q) {
					best = best.or(in.pairsIn(d, order, p, q))
				}
			}
		}
	}
	return best
}

func (in inspection) hasShape(order []grid.Cell, p, q grid.House) bool {
	switch in.Technique {
	case technique.Skyscraper:
		areParallel := p != q && p.Kind() == q.Kind() && p.Kind() != grid.Box
		return areParallel && housesOf(grid.CellsOf(order[1:3]...))[0].Kind() != grid.Box
	case technique.TwoStringKite:
		return p.Kind() == grid.Row && q.Kind() == grid.Column && order[1].Box() == order[2].Box()
	}
	return p != q
}

func (in inspection) pairsIn(d grid.Digit, order []grid.Cell, p, q grid.House) attempt {
	var strong []technique.Link
	for i, h := range []grid.House{p, q} {
		from, to := order[2*i], order[2*i+1]
		if extra := in.board.Places(d).And(h.Cells()).Without(from).Without(to); !extra.Empty() {
			return broken(Flaw{Kind: ExtraPlaces, House: h, Digits: d.Set(), Cells: extra})
		}
		strong = append(strong, strongLink(from, d, to, d, h.Cells()))
	}
	return in.chainOf(strong)
}

func strongLink(from grid.Cell, off grid.Digit, to grid.Cell, on grid.Digit, within grid.Cells) technique.Link {
	return technique.Link{
		From:   technique.Node{Cells: from.Set(), Digit: off},
		To:     technique.Node{Cells: to.Set(), Digit: on, On: true},
		Within: within,
	}
}

// chainOf joins strong links by weak ones, and removes what clashes with both ends.
func (in inspection) chainOf(strong []technique.Link) attempt {
	step := technique.Step{Technique: in.Technique, Chains: []technique.Chain{{}}}
	for i, l := range strong {
		if i > 0 {
			step.Chains[0].Links = append(step.Chains[0].Links, technique.Link{From: strong[i-1].To, To: l.From})
		}
		digits := grid.DigitsOf(l.From.Digit, l.To.Digit)
		step.Chains[0].Links = append(step.Chains[0].Links, l)
		step.Digits, step.Parts = step.Digits|digits, append(step.Parts, base(l.From.Cells.Or(l.To.Cells), digits)...)
	}
	ends := []technique.Node{strong[0].From, strong[len(strong)-1].To}
	for c := range in.board.Open().All() {
		for d := range in.board.Candidates(c).All() {
			spares := func(n technique.Node) bool {
				clashes := n.Digit == d && n.Cells.Peers().Has(c) || n.Digit != d && n.Cells.Has(c)
				return !clashes
			}
			if !slices.ContainsFunc(ends, spares) {
				step.Remove = append(step.Remove, grid.Candidate{Cell: c, Digit: d})
			}
		}
	}
	return attempt{step: step}
}

// wWing finds the bridge itself if the player has named only the wings.
func (in inspection) wWing() attempt {
	if len(in.Cells) != 2 && len(in.Cells) != 4 {
		return broken(Flaw{Kind: Size, Count: 4})
	}
	best := broken(Flaw{Kind: Mismatch, Cells: in.cells})
	for i, left := range in.Cells {
		for _, right := range in.Cells[:i] {
			if digits := in.board.Candidates(left); digits.Len() == 2 && in.board.Candidates(right) == digits {
				if best.flaw.Kind == Mismatch {
					best = broken(Flaw{Kind: Unlinked, Cells: left.Set(), Other: right.Set()})
				}
				for x := range digits.All() {
					best = best.or(in.bridged(left, right, x, (digits &^ x.Set()).First()))
				}
			}
		}
	}
	return best
}

func (in inspection) bridged(left, right grid.Cell, x, z grid.Digit) attempt {
	best, named := broken(Flaw{Kind: NotFound}), in.cells.Without(left).Without(right)
	for h := range grid.Houses() {
		places := in.board.Places(x).And(h.Cells())
		from, to := places.And(left.Peers()), places.And(right.Peers())
		switch {
		case h.Cells().Has(left) || h.Cells().Has(right) || !named.Within(places):
		case places.Len() > 2 && !named.Empty():
			best = best.or(broken(Flaw{Kind: ExtraPlaces, House: h, Digits: x.Set(), Cells: places.Minus(named)}))
		case places.Len() == 2 && !from.Empty() && !to.Empty() && from.Or(to) == places:
			near := from.First()
			if to.Len() == 1 {
				near = places.Minus(to).First()
			}
			best = best.or(in.chainOf([]technique.Link{
				strongLink(left, z, left, x, left.Set()),
				strongLink(near, x, places.Without(near).First(), x, h.Cells()),
				strongLink(right, x, right, z, right.Set()),
			}))
		}
	}
	return best
}

func (in inspection) remotePair() attempt {
	digits := in.board.Candidates(in.Cells[0])
	var sides [2]grid.Cells
	var strong []technique.Link
	x, y := digits.First(), (digits & (digits - 1)).First()
	for i, c := range in.Cells {
		switch own := in.board.Candidates(c); {
		case own.Len() != 2:
			return broken(Flaw{Kind: ExtraDigits, Cells: c.Set(), Digits: own, Count: 2})
		case own != digits:
			return broken(Flaw{Kind: Mismatch, Cells: grid.CellsOf(in.Cells[0], c)})
		case i > 0 && !c.Sees(in.Cells[i-1]):
			return broken(Flaw{Kind: Unseen, Cells: in.Cells[i-1].Set(), Other: c.Set()})
		}
		sides[i%2], strong = sides[i%2].With(c), append(strong, strongLink(c, x, c, y, c.Set()))
		x, y = y, x
	}
	if len(in.Cells) < 4 || len(in.Cells)%2 == 1 {
		return broken(Flaw{Kind: Size, Count: max(4, len(in.Cells)+1)})
	}
	var seen grid.Cells
	for odd := range sides[0].All() {
		for even := range sides[1].All() {
			seen = seen.Or(odd.Peers().And(even.Peers()))
		}
	}
	parts := []technique.Part{
		{Role: technique.First, Cells: sides[0], Digits: digits},
		{Role: technique.Second, Cells: sides[1], Digits: digits},
	}
	step := technique.Step{Digits: digits, Parts: parts, Chains: in.chainOf(strong).step.Chains}
	return in.found(step, seen.Minus(in.cells), digits)
}

// tracer follows strong and weak links in turn through cells in a given order.
type tracer struct {
	inspection
	best attempt
	// left is the fewest cells that any way has left over.
	left int
	// tries bounds the work on a long chain with many ways.
	tries int
}

// along traces a chain that starts by supposing that the first cell lacks a digit.
func (in inspection) along(cells []grid.Cell, d grid.Digit) attempt {
	t := tracer{inspection: in, best: broken(Flaw{Kind: NotFound}), left: len(cells) + 1, tries: 10_000}
	t.off(cells, d, nil, true)
	return t.best
}

// off goes on from a digit that the first cell lacks. A cell has one link inside it at most.
func (t *tracer) off(cells []grid.Cell, d grid.Digit, strong []technique.Link, fresh bool) {
	here, own := cells[0], t.board.Candidates(cells[0])
	t.tries--
	if t.tries < 0 {
		return
	}
	if other := own &^ d.Set(); fresh && own.Len() == 2 && t.Technique != technique.XChain {
		inCell := strongLink(here, d, here, other.First(), here.Set())
		t.on(cells, other.First(), append(slices.Clone(strong), inCell), false)
	}
	switch {
	case t.Technique == technique.XYChain:
		if own.Len() != 2 {
			t.fail(cells, Flaw{Kind: ExtraDigits, Cells: here.Set(), Digits: own, Count: 2})
		}
	case len(cells) == 1:
		t.fail(cells, Flaw{Kind: Shape})
	case t.leadsOn(cells, d):
		for _, h := range housesOf(grid.CellsOf(cells[:2]...)) {
			if extra := t.board.Places(d).And(h.Cells()).Without(here).Without(cells[1]); !extra.Empty() {
				t.fail(cells, Flaw{Kind: ExtraPlaces, House: h, Digits: d.Set(), Cells: extra})
				continue
			}
			t.on(cells[1:], d, append(slices.Clone(strong), strongLink(here, d, cells[1], d, h.Cells())), true)
			return
		}
	}
}

// on goes on from a digit that the first cell has.
func (t *tracer) on(cells []grid.Cell, d grid.Digit, strong []technique.Link, fresh bool) {
	if len(cells) == 1 {
		if t.Technique == technique.XYChain && d != strong[0].From.Digit {
			t.fail(nil, Flaw{Kind: Mismatch, Cells: strong[0].Within.With(cells[0])})
		} else {
			t.best = t.best.or(t.chainOf(strong))
		}
		return
	}
	if t.leadsOn(cells, d) {
		t.off(cells[1:], d, strong, true)
	}
	if fresh && t.Technique == technique.AIC {
		for other := range (t.board.Candidates(cells[0]) &^ d.Set()).All() {
			t.off(cells, other, strong, false)
		}
	}
}

// leadsOn reports whether the first cell sees the second, and that has a digit.
func (t *tracer) leadsOn(cells []grid.Cell, d grid.Digit) bool {
	flaw := Flaw{Kind: Unseen, Cells: cells[0].Set(), Other: cells[1].Set()}
	if cells[0].Sees(cells[1]) {
		if t.board.Candidates(cells[1]).Has(d) {
			return true
		}
		flaw.Kind = Unlinked
	}
	t.fail(cells, flaw)
	return false
}

// fail keeps the flaw of the way that got furthest.
func (t *tracer) fail(cells []grid.Cell, flaw Flaw) {
	isBetter := len(cells) < t.left || len(cells) == t.left && broken(flaw).merit() > t.best.merit()
	if t.best.flaw.Kind != "" && isBetter {
		t.best, t.left = broken(flaw), len(cells)
	}
}
