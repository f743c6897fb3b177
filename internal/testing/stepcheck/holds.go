package stepcheck

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// This file is a second reading of the rules, on full grids. It shares no code with the engine.

func abs(n int) int { return max(n, -n) }

func total(v []int) (sum int) {
	for _, d := range v {
		sum += d
	}
	return sum
}

func everyPair(n int, ok func(i, j int) bool) bool {
	for i := range n {
		for j := i + 1; j < n; j++ {
			if !ok(i, j) {
				return false
			}
		}
	}
	return true
}

func every(v []int, ok func(d int) bool) bool {
	return !slices.ContainsFunc(v, func(d int) bool { return !ok(d) })
}

func regionOf(p *variant.Puzzle, c variant.Cell) int {
	return slices.IndexFunc(p.Regions, func(r variant.Cells) bool { return r.Has(c) })
}

func marked(p *variant.Puzzle, cells []variant.Cell, ids ...variant.RuleID) bool {
	return slices.ContainsFunc(p.Rules, func(r variant.Rule) bool {
		return slices.Contains(ids, r.ID) && variant.CellsOf(cells...).Within(variant.CellsOf(r.Cells...))
	})
}

func holdsEverywhere(p *variant.Puzzle, r variant.Rule, g *variant.Grid) bool {
	cells := slices.Collect(p.Cells().All())
	return everyPair(len(cells), func(i, j int) bool {
		a, b := cells[i], cells[j]
		x, y, down, across := int(g[a]), int(g[b]), abs(a.Row()-b.Row()), abs(a.Column()-b.Column())
		exempt := func(ids ...variant.RuleID) bool {
			return down+across != 1 ||
				marked(p, []variant.Cell{a, b}, ids...)
		}
		place := func(c variant.Cell) int { return slices.Index(slices.Collect(p.Regions[regionOf(p, c)].All()), c) }
		extreme := func(c, other variant.Cell) bool {
			return down+across != 1 || !slices.Contains(r.Cells, c) || marked(p, []variant.Cell{other}, r.ID) ||
				(g[c] < g[other]) == (r.ID == variant.Minimum)
		}
		switch r.ID {
		case variant.AntiKnight:
			return x != y || down*across != 2
		case variant.AntiKing:
			return x != y || max(down, across) != 1
		case variant.Disjoint:
			return x != y || place(a) != place(b)
		case variant.NonConsecutive:
			return abs(x-y) != 1 || exempt(variant.Difference, variant.Ratio)
		case variant.RatioNegative:
			return max(x, y) != r.Value*min(x, y) || exempt(variant.Difference, variant.Ratio)
		case variant.XVNegative:
			return x+y != r.Value || exempt(variant.XV)
		}
		return extreme(a, b) && extreme(b, a)
	})
}

// Holds reports whether a grid that is full in a rule's cells meets the rule.
func Holds(p *variant.Puzzle, r variant.Rule, g *variant.Grid) bool {
	if len(r.Cells) == 0 || r.ID == variant.Minimum || r.ID == variant.Maximum {
		return holdsEverywhere(p, r, g)
	}
	var v []int
	for _, c := range r.Cells {
		v = append(v, int(g[c]))
	}
	n, top := len(v), int(p.Highest)
	near := func(reach int, ok func(x, y int) bool) bool {
		return everyPair(n, func(i, j int) bool { return j-i > reach || ok(v[i], v[j]) })
	}
	distinct := near(n, func(x, y int) bool { return x != y })
	low, high := min(v[0], v[n-1]), max(v[0], v[n-1])
	switch r.ID {
	case variant.Diagonal, variant.ExtraRegion:
		return distinct
	case variant.Killer:
		return distinct && (r.Value == 0 || total(v) == r.Value)
	case variant.LittleKiller, variant.XV:
		return total(v) == r.Value
	case variant.Quadruple:
		for _, d := range r.Digits {
			i := slices.Index(v, int(d))
			if i < 0 {
				return false
			}
			v[i] = 0
		}
		return true
	case variant.Even, variant.Odd:
		return every(v, func(d int) bool { return (d%2 == 0) == (r.ID == variant.Even) })
	case variant.Pencilmarks:
		return every(v, func(d int) bool { return slices.Contains(r.Digits, variant.Digit(d)) })
	case variant.Difference:
		return high-low == r.Value
	case variant.Ratio:
		return high == low*r.Value
	case variant.Thermo, variant.SlowThermo:
		return slices.IsSorted(v) && (distinct || r.ID == variant.SlowThermo)
	case variant.Arrow:
		number := 0
		for _, d := range v[:r.Value] {
			number = 10*number + d
		}
		return number == total(v[r.Value:])
	case variant.DoubleArrow:
		return low+high == total(v[1:n-1])
	case variant.Whisper:
		return near(1, func(x, y int) bool { return abs(x-y) >= r.Value })
	case variant.Renban:
		return distinct && slices.Max(v)-slices.Min(v) == n-1
	case variant.Nabner:
		return near(n, func(x, y int) bool { return abs(x-y) > 1 })
	case variant.Palindrome:
		return everyPair(n, func(i, j int) bool { return i+j != n-1 || v[i] == v[j] })
	case variant.Clone:
		return slices.Equal(v[:n/2], v[n/2:])
	case variant.Between:
		return every(v[1:n-1], func(d int) bool { return low < d && d < high })
	case variant.Lockout:
		return high-low >= r.Value && every(v[1:n-1], func(d int) bool { return d < low || d > high })
	case variant.RegionSum:
		sums := []int{v[0]}
		for i := 1; i < n; i++ {
			if regionOf(p, r.Cells[i]) != regionOf(p, r.Cells[i-1]) {
				sums = append(sums, 0)
			}
			sums[len(sums)-1] += v[i]
		}
		return slices.Min(sums) == slices.Max(sums)
	case variant.Entropic:
		return near(2, func(x, y int) bool { return (x-1)*3/top != (y-1)*3/top })
	case variant.Modular:
		return near(2, func(x, y int) bool { return x%3 != y%3 })
	case variant.Parity:
		return near(1, func(x, y int) bool { return x%2 != y%2 })
	case variant.Zipper:
		return everyPair(n, func(i, j int) bool { return i+j != n-1 || v[i]+v[j] == low+high }) &&
			(n%2 == 0 || v[n/2] == low+high)
	case variant.Sandwich:
		i, j := slices.Index(v, 1), slices.Index(v, top)
		return i >= 0 && j >= 0 && total(v[min(i, j)+1:max(i, j)]) == r.Value
	case variant.XSum:
		return total(v[:v[0]]) == r.Value
	case variant.Skyscraper:
		visible := 0
		for i, d := range v {
			if d == slices.Max(v[:i+1]) {
				visible++
			}
		}
		return visible == r.Value
	case variant.Indexing:
		return v[v[0]] == r.Value
	}
	panic("no naive reading of " + r.ID)
}
