package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

// A recipe says which puzzles a topic's positions come from.
type recipe struct {
	// dealt is a kind that package deal makes. Otherwise clues are laid on a random grid.
	dealt deal.Kind
	clues []clues
	// givens is the fewest that stay.
	givens int
	// fromStart is set if the drill is the puzzle's first position.
	fromStart bool
}

// clues are so many of one rule, with a range of lengths.
type clues struct {
	rule                     variant.RuleID
	count, shortest, longest int
}

func plainly(laid ...clues) recipe  { return recipe{clues: laid, givens: 30, fromStart: true} }
func sparsely(laid ...clues) recipe { return recipe{clues: laid} }

var recipes = map[technique.ID]recipe{
	"killer":      plainly(clues{variant.Killer, 5, 2, 3}),
	"thermo":      plainly(clues{variant.Thermo, 3, 4, 5}),
	"arrow":       plainly(clues{variant.Arrow, 3, 3, 4}),
	"kropki":      plainly(clues{variant.Ratio, 3, 2, 2}, clues{variant.Difference, 3, 2, 2}),
	"xv":          plainly(clues{variant.XV, 6, 2, 2}),
	"whisper":     plainly(clues{variant.Whisper, 3, 3, 5}),
	"renban":      plainly(clues{variant.Renban, 3, 3, 4}),
	"sandwich":    plainly(clues{rule: variant.Sandwich, count: 4}),
	"indexing":    plainly(clues{rule: variant.Indexing, count: 1}),
	"diagonal":    {dealt: deal.Diagonal},
	"jigsaw":      {dealt: deal.Jigsaw},
	"anti-knight": sparsely(clues{rule: variant.AntiKnight}),

	logic.DigitPlaces:    {clues: []clues{{variant.Thermo, 6, 3, 5}}, givens: 18, fromStart: true},
	logic.RuleOf45:       {dealt: deal.Killer},
	logic.LawOfLeftovers: {dealt: deal.Jigsaw},
	logic.HighAndLow:     sparsely(clues{variant.Whisper, 6, 4, 7}),
	logic.OddAndEven:     sparsely(clues{variant.Parity, 6, 4, 7}),
	logic.Thirds:         sparsely(clues{variant.Entropic, 6, 4, 7}),
	logic.EqualCells:     sparsely(clues{rule: variant.AntiKnight}),
	logic.ShortCase:      sparsely(clues{variant.Thermo, 5, 3, 4}),
	logic.SumLimits:      sparsely(clues{variant.Arrow, 7, 3, 4}),
	logic.SetEquivalence: sparsely(clues{variant.Killer, 14, 2, 4}),
}

// maker makes one puzzle.
type maker struct {
	*variant.Puzzle
	ctx    context.Context
	random *rand.Rand
	taken  variant.Cells
}

// make reports whether it got a puzzle with one solution.
func (m *maker) make(r recipe) bool {
	if r.dealt != "" {
		var err error
		opts := deal.Options{Kinds: []deal.Kind{r.dealt}, Difficulty: solver.Medium, Budget: 4 * budget}
		if m.Puzzle, err = deal.New(m.ctx, m.random.Uint64(), opts); !errors.Is(err, deal.ErrNotFound) {
			check(err)
		}
		return err == nil
	}
	if !m.fill(r.clues[0].rule == variant.AntiKnight) {
		return false
	}
	for _, wanted := range r.clues {
		for range wanted.count {
			m.lay(wanted)
		}
	}
	m.dig(r.givens)
	return true
}

// fill chooses the answer: the first solution that has some random digits.
func (m *maker) fill(antiKnight bool) bool {
	m.Puzzle = variant.BarePuzzle(9, variant.Grid{})
	if antiKnight {
		m.Rules = []variant.Rule{{ID: variant.AntiKnight}}
	}
	for i, c := range m.shuffled(m.Cells())[:9] {
		m.Givens[c] = variant.Digit(i + 1)
	}
	n, answer, _ := logic.Count(m.ctx, m.Start(), 1, budget) // A spent budget finds none.
	m.Givens, m.Answer = answer, answer
	return n == 1
}

// dig takes away the givens that one solution does not need, those on clues first.
func (m *maker) dig(fewest int) {
	for _, c := range slices.Concat(m.shuffled(m.taken), m.shuffled(m.Cells().Minus(m.taken))) {
		if m.Givens.Filled().Len() <= fewest {
			return
		}
		m.Givens[c] = 0
		if n, _, err := logic.Count(m.ctx, m.Start(), 2, budget/20); n != 1 || err != nil {
			m.Givens[c] = m.Answer[c]
		}
	}
}

func (m *maker) shuffled(cells variant.Cells) []variant.Cell {
	list := slices.Collect(cells.All())
	m.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// lay adds one clue that the answer meets, on free cells, if it soon finds one.
func (m *maker) lay(wanted clues) {
	if wanted.rule == variant.Sandwich {
		m.laySandwich()
		return
	}
	if wanted.rule == variant.Indexing {
		m.layIndexCells()
		return
	}
	length := wanted.shortest + m.random.IntN(wanted.longest-wanted.shortest+1)
	for range 5000 {
		cells := m.walk(length)
		if value, fits := valueOf(wanted.rule, m.digitsIn(cells)); fits && len(cells) == length {
			m.Rules = append(m.Rules, variant.Rule{ID: wanted.rule, Cells: cells, Value: value})
			m.taken = m.taken.Or(variant.CellsOf(cells...))
			return
		}
	}
}

func (m *maker) laySandwich() {
	line := m.Houses()[m.random.IntN(18)]
	cells := slices.Collect(line.All())
	if slices.ContainsFunc(m.Rules, func(r variant.Rule) bool { return slices.Equal(r.Cells, cells) }) {
		return
	}
	digits := m.digitsIn(cells)
	one, nine := slices.Index(digits, 1), slices.Index(digits, 9)
	between := digits[min(one, nine)+1 : max(one, nine)]
	m.Rules = append(m.Rules, variant.Rule{ID: variant.Sandwich, Cells: cells, Value: sum(between)})
}

// layIndexCells marks each cell of the columns 1, 5 and 9 that says where its row has that digit.
func (m *maker) layIndexCells() {
	for c := range m.Column(0).Or(m.Column(4)).Or(m.Column(8)).All() {
		row, digit := slices.Collect(m.Row(c.Row()).All()), c.Column()+1
		if int(m.Answer[row[m.Answer[c]-1]]) == digit {
			cells := append([]variant.Cell{c}, row...)
			m.Rules = append(m.Rules, variant.Rule{ID: variant.Indexing, Cells: cells, Value: digit})
			m.taken = m.taken.With(c)
		}
	}
}

// walk returns a random line of free cells, which is shorter than wanted if it runs into something.
func (m *maker) walk(length int) (cells []variant.Cell) {
	steps := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	row, column := m.random.IntN(9), m.random.IntN(9)
	for len(cells) < length && min(row, column) >= 0 && max(row, column) < 9 {
		c := variant.CellAt(row, column)
		if m.taken.Has(c) || slices.Contains(cells, c) {
			break
		}
		step := steps[m.random.IntN(len(steps))]
		cells, row, column = append(cells, c), row+step[0], column+step[1]
	}
	return cells
}

func (m *maker) digitsIn(cells []variant.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, int(m.Answer[c]))
	}
	return digits
}

// valueOf returns the value of a clue on some digits, and whether they meet its rule.
func valueOf(rule variant.RuleID, digits []int) (value int, fits bool) {
	if len(digits) < 2 {
		return 0, false
	}
	neighbours := func(fit func(a, b int) bool) bool {
		for i := range digits[1:] {
			if !fit(digits[i], digits[i+1]) {
				return false
			}
		}
		return true
	}
	differ := len(slices.Compact(slices.Sorted(slices.Values(digits)))) == len(digits)
	low, high := slices.Min(digits), slices.Max(digits)
	switch rule {
	case variant.Killer:
		return sum(digits), differ
	case variant.Thermo:
		return 0, differ && slices.IsSorted(digits)
	case variant.Arrow:
		return 1, digits[0] == sum(digits[1:])
	case variant.Ratio:
		return 2, high == 2*low
	case variant.Difference:
		return 1, high == low+1
	case variant.XV:
		return low + high, low+high == 5 || low+high == 10
	case variant.Whisper:
		return 5, neighbours(func(a, b int) bool { return max(a-b, b-a) >= 5 })
	case variant.Parity:
		return 0, neighbours(func(a, b int) bool { return (a+b)%2 == 1 })
	case variant.Entropic:
		for i := 2; i < len(digits); i++ {
			if a, b, c := (digits[i-2]-1)/3, (digits[i-1]-1)/3, (digits[i]-1)/3; a == b || b == c || a == c {
				return 0, false
			}
		}
		return 0, true
	case variant.Renban:
		return 0, differ && high-low == len(digits)-1
	}
	return 0, false
}

func sum(digits []int) (total int) {
	for _, d := range digits {
		total += d
	}
	return total
}
