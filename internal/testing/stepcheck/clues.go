package stepcheck

import (
	"fmt"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// learn reads the clues that a part of a step names, and refuses any that the puzzle does not have.
func (j *judge) learn(s logic.Step) error {
	for c := range j.Cells().All() {
		j.apart[c] = j.Peers(c)
	}
	clues := slices.Concat(s.Clues, s.Cover, s.Apart, cluesIn(slices.Concat(s.Chains()...)))
	for _, k := range clues {
		if err := j.learnClue(k); err != nil {
			return err
		}
	}
	return nil
}

func cluesIn(chain []logic.Link) (clues []logic.Clue) {
	for _, link := range chain {
		if clues = append(clues, cluesIn(link.Inner)...); link.By != nil {
			clues = append(clues, *link.By)
		}
	}
	return clues
}

func (j *judge) learnClue(k logic.Clue) (err error) {
	if k.Sum != nil {
		for _, source := range slices.Concat(k.Sum.Houses, k.Sum.Against, k.Sum.Clues) {
			if err := j.learnClue(logic.Clue{Rule: source}); err != nil {
				return err
			}
		}
		j.named[keyOf(k)], err = j.derived(k)
		return err
	}
	if !j.has(k.Rule) {
		return fmt.Errorf("the puzzle has no %v", k.Rule)
	}
	j.keepApart(k.Rule)
	j.named[keyOf(k)] = j.read(k.Rule)
	return nil
}

func keyOf(k logic.Clue) string { return fmt.Sprint(k.Rule, k.Sum) }

func (j *judge) demandsOf(clues ...logic.Clue) (all []demand) {
	for _, k := range clues {
		all = append(all, j.named[keyOf(k)]...)
	}
	return all
}

func isHouse(id variant.RuleID) bool {
	return id == "row" || id == "column" || id == "box" || id == "region"
}

// has reports whether a clue is one of the puzzle's, or a piece of one.
func (j *judge) has(k variant.Rule) bool {
	if isHouse(k.ID) {
		return slices.Contains(j.Houses(), variant.CellsOf(k.Cells...))
	}
	return slices.ContainsFunc(j.Rules, func(r variant.Rule) bool { return r.ID == k.ID && j.isPiece(k, r) })
}

func (j *judge) isPiece(k, r variant.Rule) bool {
	n := len(r.Cells)
	pairs := func(partner func(i int) int) bool {
		for i := range n / 2 {
			if slices.Equal(k.Cells, []variant.Cell{r.Cells[i], r.Cells[partner(i)]}) {
				return true
			}
		}
		return false
	}
	switch r.ID {
	case variant.AntiKnight, variant.AntiKing:
		return true
	case variant.Disjoint:
		return everyPair(len(k.Cells), func(a, b int) bool { return j.placeOf(k.Cells[a]) == j.placeOf(k.Cells[b]) })
	case variant.NonConsecutive, variant.RatioNegative:
		return k.Value == r.Value && touch(k.Cells[0], k.Cells[1]) &&
			!marked(j.Puzzle, k.Cells, variant.Difference, variant.Ratio)
	case variant.XVNegative:
		return k.Value == r.Value && touch(k.Cells[0], k.Cells[1]) && !marked(j.Puzzle, k.Cells, variant.XV)
	case variant.Even, variant.Odd, variant.Pencilmarks:
		return len(k.Cells) == 1 && slices.Contains(r.Cells, k.Cells[0]) && slices.Equal(k.Digits, r.Digits)
	case variant.Minimum, variant.Maximum:
		exempt := func(c variant.Cell) bool {
			return !touch(c, k.Cells[0]) ||
				marked(j.Puzzle, []variant.Cell{c}, r.ID)
		}
		return slices.Contains(r.Cells, k.Cells[0]) && !slices.ContainsFunc(k.Cells[1:], exempt)
	case variant.Palindrome:
		return pairs(func(i int) int { return n - 1 - i })
	case variant.Clone:
		return pairs(func(i int) int { return n/2 + i })
	}
	return k.Value == r.Value && slices.Equal(k.Cells, r.Cells) && slices.Equal(k.Digits, r.Digits)
}

func touch(a, b variant.Cell) bool { return abs(a.Row()-b.Row())+abs(a.Column()-b.Column()) == 1 }

// placeOf numbers a cell within its region.
func (j *judge) placeOf(c variant.Cell) int {
	return slices.Index(slices.Collect(j.Regions[regionOf(j.Puzzle, c)].All()), c)
}

var withoutRepeats = []variant.RuleID{
	variant.Diagonal, variant.ExtraRegion, variant.Disjoint, variant.Killer, variant.Thermo, variant.Renban,
	variant.Nabner,
}

func (j *judge) keepApart(r variant.Rule) {
	if slices.Contains(withoutRepeats, r.ID) {
		for _, c := range r.Cells {
			j.apart[c] = j.apart[c].Or(variant.CellsOf(r.Cells...).Minus(c.Set()))
		}
	}
	if r.ID != variant.AntiKnight && r.ID != variant.AntiKing {
		return
	}
	for a := range j.Cells().All() {
		for b := range j.Cells().All() {
			area := abs(a.Row()-b.Row()) * abs(a.Column()-b.Column())
			if area == 2 && r.ID == variant.AntiKnight || area == 1 && r.ID == variant.AntiKing {
				j.apart[a] = j.apart[a].With(b)
			}
		}
	}
}

// read cuts a rule into small demands where it can, so that a search fails early.
func (j *judge) read(r variant.Rule) (demands []demand) {
	piece := func(cells ...variant.Cell) {
		part := variant.Rule{ID: r.ID, Value: r.Value, Digits: r.Digits, Cells: cells}
		demands = append(demands, whenFull(cells, func(g *variant.Grid) bool { return Holds(j.Puzzle, part, g) }))
	}
	pair := func(a, b variant.Cell, ok func(x, y int) bool) {
		demands = append(demands, whenFull([]variant.Cell{a, b}, func(g *variant.Grid) bool {
			return ok(int(g[a]), int(g[b]))
		}))
	}
	for _, e := range j.equationsOf(r) {
		demands = append(demands, j.demandOf(e))
	}
	cells, last := r.Cells, len(r.Cells)-1
	switch r.ID {
	case variant.NonConsecutive:
		pair(cells[0], cells[1], func(x, y int) bool { return abs(x-y) != 1 })
	case variant.RatioNegative:
		pair(cells[0], cells[1], func(x, y int) bool { return max(x, y) != r.Value*min(x, y) })
	case variant.XVNegative:
		pair(cells[0], cells[1], func(x, y int) bool { return x+y != r.Value })
	case variant.Minimum, variant.Maximum:
		for _, c := range cells[1:] {
			pair(cells[0], c, func(x, y int) bool { return x != y && x < y == (r.ID == variant.Minimum) })
		}
	case variant.Renban, variant.Nabner:
		everyPair(len(cells), func(a, b int) bool {
			length := variant.CellsOf(cells...).Len()
			pair(cells[a], cells[b], func(x, y int) bool {
				return cells[a] == cells[b] || r.ID == variant.Renban && abs(x-y) < length ||
					r.ID == variant.Nabner && abs(x-y) > 1
			})
			return true
		})
	case variant.Thermo, variant.SlowThermo, variant.Whisper, variant.Parity:
		for i := range last {
			piece(cells[i : i+2]...)
		}
	case variant.Entropic, variant.Modular:
		if last > 1 && cells[0] == cells[last] {
			cells = append(slices.Clone(cells), cells[1])
		}
		for i := range len(cells) - 1 {
			piece(cells[i:min(i+3, len(cells))]...)
		}
	case variant.Between, variant.Lockout:
		piece(cells[0], cells[last])
		for _, c := range cells[1:last] {
			piece(cells[0], c, cells[last])
		}
	case variant.Sandwich, variant.XSum, variant.Indexing, variant.Skyscraper:
		piece(cells...)
		demands = append(demands, demand{cells: cells[len(cells)-int(j.Highest):], house: true, possible: j.outside(r)})
	case variant.Quadruple, variant.Even, variant.Odd, variant.Pencilmarks, variant.Difference, variant.Ratio,
		variant.Palindrome, variant.Clone:
		piece(cells...)
	}
	if isHouse(r.ID) || slices.Contains(withoutRepeats, r.ID) {
		demands = append(demands, demand{cells: cells, house: variant.CellsOf(cells...).Len() == int(j.Highest)})
	}
	return demands
}

// outside looks ahead for a clue beside the grid, whose line has too many fillings to try them all.
func (j *judge) outside(r variant.Rule) func(*variant.Grid, *variant.Marks) bool {
	line := r.Cells
	return func(_ *variant.Grid, left *variant.Marks) bool {
		for i, c := range line {
			for k, other := range line {
				x := variant.Digit(k + 1)
				switch {
				case r.ID == variant.Sandwich && i != k && left[c].Has(1) && left[other].Has(j.Highest):
					if canMake(left, line[min(i, k)+1:max(i, k)], variant.Digit(1).Set()|j.Highest.Set(), r.Value) {
						return true
					}
				case r.ID == variant.XSum && i == 0 && left[c].Has(x):
					if canMake(left, line[1:x], x.Set(), r.Value-int(x)) {
						return true
					}
				case r.ID == variant.Indexing && i == 0 && k > 0 && left[c].Has(x-1) &&
					left[other].Has(variant.Digit(r.Value)):
					return true
				}
			}
		}
		return r.ID == variant.Skyscraper && canShow(left, line, 0, r.Value)
	}
}

// canMake reports whether some cells can make a total with different digits that are not yet taken.
func canMake(left *variant.Marks, cells []variant.Cell, taken variant.Digits, total int) bool {
	return slices.ContainsFunc(setsFor(left, cells, taken), func(set variant.Digits) bool {
		return sumOf(set&^taken) == total
	})
}

// canShow reports whether some cells behind one of a height can show a number of taller ones.
func canShow(left *variant.Marks, cells []variant.Cell, tallest variant.Digit, visible int) bool {
	if len(cells) == 0 || visible < 0 {
		return visible == 0
	}
	for d := range left[cells[0]].All() {
		hides := d < tallest && d == left[cells[0]].First() && canShow(left, cells[1:], tallest, visible)
		if hides || d > tallest && canShow(left, cells[1:], d, visible-1) {
			return true
		}
	}
	return false
}
