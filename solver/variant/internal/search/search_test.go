package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// maker makes puzzles that an answer meets.
type maker struct {
	*rand.Rand
	*variant.Puzzle
}

func newMaker(t *testing.T, seed uint64, side int) maker {
	t.Helper()
	k := maker{rand.New(rand.NewPCG(seed, 1)), variant.BarePuzzle(side, variant.Grid{})}
	m := k.model(t)
	s := New(m, nil)
	s.Random = k.Rand
	_, k.Answer = s.Count(new(m.Start(new(k.Start()))), 1)
	return k
}

func (k maker) model(t *testing.T) *rules.Model {
	t.Helper()
	m, err := rules.Compile(k.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	m.Derive()
	return m
}

// line returns up to n cells that touch, and their digits.
func (k maker) line(n int) (cells []variant.Cell, digits variant.Digits) {
	row, column := k.IntN(k.Rows), k.IntN(k.Columns)
	for range n {
		if c := variant.CellAt(row, column); !slices.Contains(cells, c) {
			cells, digits = append(cells, c), digits|k.Answer[c].Set()
		}
		row, column = min(max(row+k.IntN(3)-1, 0), k.Rows-1), min(max(column+k.IntN(3)-1, 0), k.Columns-1)
	}
	return cells, digits
}

func (k maker) sum(cells []variant.Cell) (total int) {
	for _, c := range cells {
		total += int(k.Answer[c])
	}
	return total
}

// addRule adds the rarest rule that a random line meets.
func (k maker) addRule() {
	cells, digits := k.line(2 + k.IntN(k.Rows))
	rule := variant.Rule{ID: variant.LittleKiller, Cells: cells, Value: k.sum(cells)}
	distinct, lowered := digits.Len() == len(cells), digits>>(digits.First()-1)
	switch {
	case len(cells) > 2 && 2*k.sum(cells[1:len(cells)-1]) == rule.Value:
		rule.ID, rule.Value = variant.DoubleArrow, 0
	case 2*k.sum(cells[:1]) == rule.Value:
		rule.ID, rule.Value = variant.Arrow, 1
	case distinct && lowered&(lowered+1) == 0:
		rule.ID, rule.Value = variant.Renban, 0
	case distinct:
		rule.ID = variant.Killer
	}
	k.Rules = append(k.Rules, rule)
}

// plainCount counts up to a limit, with no restarts and no quick forms.
func plainCount(m *rules.Model, s *rules.State, limit int) (count int) {
	if !s.Propagate() {
		return 0
	}
	open := slices.IndexFunc(m.Cells, func(c variant.Cell) bool { return s.Candidates[c].Len() > 1 })
	if open < 0 {
		return 1
	}
	saved := s.Candidates
	for d := range saved[m.Cells[open]].All() {
		if count < limit {
			s.Candidates = saved
			s.Keep(m.Cells[open], d.Set())
			count += plainCount(m, s, limit-count)
		}
	}
	return count
}

func TestALongSearchCountsAsAPlainOne(t *testing.T) {
	const limit = 500
	several := 0
	for seed := range uint64(240) {
		side := []int{4, 6, 6, 9, 9, 16}[seed%6]
		k := newMaker(t, seed, side)
		for range side {
			k.addRule()
		}
		if seed%5 == 0 && k.Rules[0].ID == variant.Killer {
			k.Rules[0].Value++
		}
		for c := range k.Cells().All() {
			if k.IntN(100) < map[int]int{4: 0, 6: 5, 9: 25, 16: 48}[side] {
				k.Givens[c] = k.Answer[c]
			}
		}
		m := k.model(t)
		start, want := m.Start(new(k.Start())), 0
		if plain := m.NewState(&start); plain.Settle() {
			want = plainCount(m, plain, limit)
		}
		if want > 1 && want < limit {
			several++
		}
		long := New(m, nil)
		long.becomeLong()
		for name, s := range map[string]*Search{"new": New(m, nil), "long": long} {
			if got, _ := s.Count(&start, limit); got != want {
				t.Errorf("seed %d: a %s search counts %d, want %d", seed, name, got, want)
			}
		}
	}
	if several < 100 {
		t.Errorf("only %d puzzles have a count that tells much", several)
	}
}

func TestASearchMayBecomeLongWhileItCounts(t *testing.T) {
	k := newMaker(t, 1, 6)
	for range 3 {
		k.addRule()
	}
	for c := range k.Row(0).All() {
		k.Givens[c] = k.Answer[c]
	}
	m := k.model(t)
	start := m.Start(new(k.Start()))
	plain, s := m.NewState(&start), New(m, nil)
	plain.Settle()
	got, _ := s.Count(&start, 1<<30)
	if want := plainCount(m, plain, 1<<30); got != want || !s.long {
		t.Errorf("the count is %d, want %d; the search is long: %v", got, want, s.long)
	}
}
