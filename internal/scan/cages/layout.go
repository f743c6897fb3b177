package cages

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
)

// layout is cages whose sums are still open. A cost is the negative logarithm of a probability.
type layout struct {
	cages []cage
	whole bool
	// cost is that of the walls, and of each cage's likeliest sum.
	cost float64
}

type cage struct {
	cells variant.Cells
	// costs are those of each sum, and of none at 0.
	costs [MaxSum + 1]float64
	// evidence is the cost of all of them together, also of sums that the cage cannot have.
	evidence float64
}

// groups are sets of cells that can be joined. Each cell has the set that it is in.
type groups [len(variant.Grid{})]variant.Cells

func singles(size variant.Size) *groups {
	var g groups
	for c := range size.Cells().All() {
		g[c] = c.Set()
	}
	return &g
}

func (g *groups) join(b cell.Border) {
	both := g[b[0]].Or(g[b[1]])
	for c := range both.All() {
		g[c] = both
	}
}

// list returns the sets in the order of their first cells.
func (g *groups) list() (all []variant.Cells) {
	for c, cells := range g {
		if !cells.Empty() && int(cells.First()) == c {
			all = append(all, cells)
		}
	}
	return all
}

// layouts returns at least one, the cheapest first. It finds the close ones by shaking the odds.
func (s *Sight) layouts() (all []*layout) {
	const shakes = 120
	rng := rand.New(rand.NewPCG(1, 1))
	var seen [][]variant.Cells
	for i := range shakes {
		strength := 2 * float64(i) / shakes
		shaken := func(odds float64) float64 { return math.Log(odds/(1-odds)) + strength*rng.NormFloat64() }
		parts := s.divide(shaken, division(i)%divisions)
		if !slices.ContainsFunc(seen, func(other []variant.Cells) bool { return slices.Equal(other, parts) }) {
			seen, all = append(seen, parts), append(all, s.layoutOf(parts))
		}
	}
	slices.SortStableFunc(all, func(a, b *layout) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// division is a way to divide a grid.
type division int

const (
	byWalls      division = iota
	betweenSums           // no part has two sums
	oneSumInEach          // and clear walls are opened too, so that each has one
	divisions
)

// divide opens the walls, the faintest first.
func (s *Sight) divide(score func(odds float64) float64, way division) []variant.Cells {
	var summed variant.Cells
	for c := range s.Cells().All() {
		if way != byWalls && score(s.Sums[c][0]) < 0 {
			summed = summed.With(c)
		}
	}
	walls := slices.Clone(s.Walls)
	for i := range walls {
		walls[i].Odds = score(walls[i].Odds)
	}
	slices.SortStableFunc(walls, func(a, b Wall) int { return cmp.Compare(a.Odds, b.Odds) })
	parts := singles(s.Size)
	for _, w := range walls {
		both := parts[w.Border[0]].Or(parts[w.Border[1]])
		if both.And(summed).Len() < 2 && (w.Odds < 0 || way == oneSumInEach && both.Len() <= int(s.Highest)) {
			parts.join(w.Border)
		}
	}
	return parts.list()
}

func (s *Sight) layoutOf(parts []variant.Cells) *layout {
	const sumlessCost = 5 // most cages have a sum
	l := &layout{}
	var partOf [len(variant.Grid{})]int
	var free, sumless int
	for i, cells := range parts {
		for c := range cells.All() {
			partOf[c] = i
		}
		k := s.cageOf(cells)
		cheapest := slices.Min(k.costs[1:])
		switch {
		case k.costs[0] < cheapest && s.isBare(cells):
			l.cost, free = l.cost+k.costs[0], free+1
			continue
		case k.costs[0]+sumlessCost < cheapest:
			cheapest, sumless = k.costs[0]+sumlessCost, sumless+1
		}
		l.cost, l.cages = l.cost+cheapest, append(l.cages, k)
	}
	for _, w := range s.Walls {
		l.cost -= math.Log(w.oddsOf(partOf[w.Border[0]] != partOf[w.Border[1]]))
	}
	l.whole = free == 0 && sumless < 2 // the total tells one sum that is hidden
	return l
}

// isBare reports whether most of the way round some cells has no outline.
func (s *Sight) isBare(cells variant.Cells) bool {
	var sides, bare int
	for _, w := range s.Walls {
		for i, c := range w.Border {
			if cells.Has(c) && !cells.Has(w.Border[1-i]) {
				sides++
				if w.Bare[i] {
					bare++
				}
			}
		}
	}
	return 2*bare > sides || sides == 0
}

// cageOf weighs each sum that so many digits can have. It stands in the first cell by rows or by columns, or
// seldom in another.
func (s *Sight) cageOf(cells variant.Cells) cage {
	const elsewhere, impossible = 0.01, 100
	k, n, highest := cage{cells: cells}, cells.Len(), int(s.Highest)
	byColumn := func(a, b variant.Cell) int { return a.Column() - b.Column() }
	leftmost := slices.MinFunc(slices.Collect(cells.All()), byColumn)
	var odds SumOdds // against there being none
	for c := range cells.All() {
		k.costs[0] -= math.Log(s.Sums[c][0])
		weight := elsewhere
		if c == cells.First() || c == leftmost {
			weight = 1
		}
		for sum := range odds {
			odds[sum] += weight * s.Sums[c][sum] / s.Sums[c][0]
		}
	}
	all := 1.0
	for sum := 1; sum <= MaxSum; sum++ {
		all, k.costs[sum] = all+odds[sum], k.costs[0]+impossible
		if n <= highest && sum >= triangle(n) && sum <= triangle(highest)-triangle(highest-n) {
			k.costs[sum] = k.costs[0] - math.Log(odds[sum])
		}
	}
	k.evidence = k.costs[0] - math.Log(all)
	return k
}
