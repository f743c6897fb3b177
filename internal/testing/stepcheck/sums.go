package stepcheck

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"reflect"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// equation says that the digits, each so many times, add up to a total.
type equation struct {
	times map[variant.Cell]int
	total int
}

func balance(plus, minus []variant.Cell, total int) equation {
	e := equation{map[variant.Cell]int{}, total}
	for _, c := range plus {
		e.times[c]++
	}
	for _, c := range minus {
		e.times[c]--
	}
	return e
}

func (j *judge) equationsOf(r variant.Rule) []equation {
	cells, n := r.Cells, len(r.Cells)
	var sides [][]variant.Cell
	switch r.ID {
	case variant.Killer, variant.LittleKiller, variant.XV:
		if r.Value > 0 {
			return []equation{balance(cells, nil, r.Value)}
		}
	case variant.Arrow:
		e := balance(cells[r.Value:], nil, 0)
		for i, c := range cells[:r.Value] {
			e.times[c] -= int(math.Pow10(r.Value - 1 - i))
		}
		return []equation{e}
	case variant.Palindrome, variant.Clone:
		sides = [][]variant.Cell{cells[:1], cells[1:]} // A step names one pair.
	case variant.DoubleArrow:
		sides = [][]variant.Cell{cells[1 : n-1], {cells[0], cells[n-1]}}
	case variant.Zipper:
		for i := range (n + 1) / 2 {
			sides = append(sides, []variant.Cell{cells[i], cells[n-1-i]}[:min(2, n-2*i)])
		}
	case variant.RegionSum:
		sides = j.visits(cells)
	}
	var all []equation
	everyPair(len(sides), func(a, b int) bool {
		all = append(all, balance(sides[a], sides[b], 0))
		return true
	})
	return all
}

// visits cuts a line where it enters another region. A loop's first and last pieces may be one.
func (j *judge) visits(line []variant.Cell) (pieces [][]variant.Cell) {
	for i, c := range line {
		if i == 0 || regionOf(j.Puzzle, c) != regionOf(j.Puzzle, line[i-1]) {
			pieces = append(pieces, nil)
		}
		pieces[len(pieces)-1] = append(pieces[len(pieces)-1], c)
	}
	if last := len(pieces) - 1; last > 0 && line[0] == line[len(line)-1] {
		pieces[0] = append(pieces[last], pieces[0][1:]...)
		return pieces[:last]
	}
	return pieces
}

// demandOf bounds a sum by groups of cells that count alike and share a house. A long one is split in several ways.
func (j *judge) demandOf(e equation) demand {
	cells, houses := slices.Sorted(maps.Keys(e.times)), j.Houses()
	splits := [][][]variant.Cell{e.groups(houses)}
	for i := 1; i < len(houses) && len(cells) > int(j.Highest); i++ {
		other := e.groups(slices.Concat(houses[i:], houses[:i]))
		if !slices.ContainsFunc(splits, func(split [][]variant.Cell) bool { return reflect.DeepEqual(split, other) }) {
			splits = append(splits, other)
		}
	}
	return demand{cells: cells, possible: func(_ *variant.Grid, left *variant.Marks) bool {
		return !slices.ContainsFunc(splits, func(groups [][]variant.Cell) bool {
			least, most := 0, 0
			for _, group := range groups {
				low, high := rangeOf(left, group)
				times := e.times[group[0]]
				least, most = least+min(low*times, high*times), most+max(low*times, high*times)
			}
			return least > e.total || e.total > most
		})
	}}
}

// groups takes the most cells that count alike and share one of some houses, again and again.
func (e equation) groups(houses []variant.Cells) (groups [][]variant.Cell) {
	alike := map[int]variant.Cells{}
	for c, times := range e.times {
		alike[times] = alike[times].With(c)
	}
	for _, times := range slices.Sorted(maps.Keys(alike)) {
		for rest := alike[times]; !rest.Empty(); {
			largest := rest.First().Set()
			for _, house := range houses {
				if part := house.And(rest); part.Len() > largest.Len() {
					largest = part
				}
			}
			groups, rest = append(groups, slices.Collect(largest.All())), rest.Minus(largest)
		}
	}
	return groups
}

// rangeOf bounds the sum of cells that all differ.
func rangeOf(left *variant.Marks, cells []variant.Cell) (low, high int) {
	var offered variant.Digits
	var ownLow, ownHigh int
	for _, c := range cells {
		offered |= left[c]
		ownLow, ownHigh = ownLow+int(left[c].First()), ownHigh+bits.Len16(uint16(left[c]))
	}
	digits := slices.Collect(offered.All())
	for i := range min(len(cells), len(digits)) {
		low, high = low+int(digits[i]), high+int(digits[len(digits)-1-i])
	}
	return max(low, ownLow), min(high, ownHigh)
}

func equationOf(k logic.Clue) equation {
	e := balance(nil, nil, k.Value)
	for _, term := range k.Sum.Terms {
		e.times[term.Cell] += term.Times
	}
	return e
}

// derived returns what a sum or the law of leftovers demands, if that follows from its sources.
func (j *judge) derived(k logic.Clue) ([]demand, error) {
	var known []equation
	for _, r := range slices.Concat(k.Sum.Houses, k.Sum.Against, k.Sum.Clues) {
		if variant.CellsOf(r.Cells...).Len() == int(j.Highest) &&
			(isHouse(r.ID) || slices.Contains(withoutRepeats, r.ID)) {
			known = append(known, balance(r.Cells, nil, sumOf(j.AllDigits())))
		}
		if k.ID != logic.Leftovers {
			known = append(known, j.equationsOf(r)...)
		}
	}
	e := equationOf(k)
	if !follows(e, known) {
		return nil, fmt.Errorf("%v does not follow from its sources", k.Rule)
	}
	if k.ID != logic.Leftovers {
		return []demand{j.demandOf(e)}, nil
	}
	// What follows from houses alone holds for the count of each digit too.
	return []demand{{cells: k.Cells, possible: func(g *variant.Grid, left *variant.Marks) bool {
		var sure, possible [2][variant.MaxSize + 1]int
		for c, times := range e.times {
			sure[max(times, 0)][g[c]]++
			for d := range left[c].All() {
				possible[max(times, 0)][d]++
			}
		}
		return !slices.ContainsFunc(slices.Collect(j.AllDigits().All()), func(d variant.Digit) bool {
			return sure[0][d] > possible[1][d] || sure[1][d] > possible[0][d]
		})
	}}}, nil
}

// follows reports whether an equation is a combination of others, by Gaussian elimination.
func follows(goal equation, known []equation) bool {
	type row [len(variant.Grid{}) + 1]float64
	var rows []*row
	for _, e := range append(known, goal) {
		r := &row{len(variant.Grid{}): float64(e.total)}
		for c, times := range e.times {
			r[c] = float64(times)
		}
		rows = append(rows, r)
	}
	counts := func(x float64) bool { return math.Abs(x) > 1e-6 }
	for i, r := range rows[:len(known)] {
		pivot := slices.IndexFunc(r[:], counts)
		for _, later := range rows[i+1:] {
			if pivot >= 0 {
				factor := later[pivot] / r[pivot]
				for c := range later {
					later[c] -= factor * r[c]
				}
			}
		}
	}
	return !slices.ContainsFunc(rows[len(known)][:], counts)
}

// confirmShares checks that the shares make up a known sum, that their limits hold, and that each
// removed candidate would pass them by more than there is to spare.
func (j *judge) confirmShares(left variant.Marks, s logic.Step) error {
	k := s.Clues[0]
	known := j.equationsOf(k.Rule)
	if k.Sum != nil {
		known = []equation{equationOf(k)}
	}
	for c := range variant.CellsOf(k.Cells...).Minus(j.open).All() {
		known = append(known, balance([]variant.Cell{c}, nil, int(left[c].First())))
	}
	e := balance(nil, nil, s.Spare)
	for _, share := range s.Shares {
		sign := signOf(share)
		for c := range share.Cells.All() {
			if e.times[c] += sign; !share.Cells.Within(j.apart[c].With(c)) {
				return fmt.Errorf("digits may repeat in %v", share.Cells)
			}
		}
		if e.total += sign * share.Limit; leastOf(&left, share) != sign*share.Limit ||
			sumOf(share.Digits) != share.Limit {
			return fmt.Errorf("the limit of %v is not %d", share.Cells, share.Limit)
		}
	}
	if !follows(e, known) {
		return errors.New("the shares and what they have to spare are not the clue's sum")
	}
	for _, gone := range s.Remove {
		least, assumed := 0, with(left, gone.Cell, gone.Digit.Set())
		for _, share := range s.Shares {
			least += leastOf(&assumed, share)
		}
		if least <= e.total {
			return fmt.Errorf("%v is within the limits", gone)
		}
	}
	return nil
}

// signOf is how often each digit of a share counts, and negative if its greatest is sought.
func signOf(share logic.Share) int {
	if share.Most {
		return -max(share.Times, 1)
	}
	return max(share.Times, 1)
}

func leastOf(left *variant.Marks, share logic.Share) int {
	least := math.MaxInt32
	for _, set := range setsFor(left, slices.Collect(share.Cells.All()), 0) {
		least = min(least, signOf(share)*sumOf(set))
	}
	return least
}

// setsFor returns each set of different digits that some cells can add to those taken.
func setsFor(left *variant.Marks, cells []variant.Cell, taken variant.Digits) []variant.Digits {
	sets := []variant.Digits{taken}
	for _, c := range cells {
		var grown []variant.Digits
		for _, set := range sets {
			for d := range (left[c] &^ set).All() {
				grown = append(grown, set|d.Set())
			}
		}
		slices.Sort(grown)
		sets = slices.Compact(grown)
	}
	return sets
}

func sumOf(set variant.Digits) (sum int) {
	for d := range set.All() {
		sum += int(d)
	}
	return sum
}
