package logic_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/stepcheck"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

var (
	everywhere = []variant.RuleID{variant.AntiKnight, variant.AntiKing, variant.Disjoint, variant.NonConsecutive, variant.RatioNegative, variant.XVNegative}
	outside    = []variant.RuleID{variant.Sandwich, variant.XSum, variant.Skyscraper, variant.Indexing}
	ofTwo      = []variant.RuleID{variant.Difference, variant.Ratio, variant.XV}
	ofOne      = []variant.RuleID{variant.Even, variant.Odd, variant.Minimum, variant.Maximum, variant.Pencilmarks}
	ofMany     = []variant.RuleID{
		variant.Diagonal, variant.ExtraRegion, variant.Killer, variant.LittleKiller, variant.Quadruple, variant.Thermo, variant.SlowThermo,
		variant.Arrow, variant.DoubleArrow, variant.Whisper, variant.Renban, variant.Nabner, variant.Palindrome, variant.Between,
		variant.Lockout, variant.RegionSum, variant.Entropic, variant.Modular, variant.Parity, variant.Zipper, variant.Clone,
	}
	local    = slices.Concat(outside, ofTwo, ofOne, ofMany)
	allRules = slices.Concat(everywhere, local)
)

// randomRule returns a rule that is well formed, and may be impossible to meet.
func randomRule(random *rand.Rand, id variant.RuleID, n int) variant.Rule {
	r := variant.Rule{ID: id, Value: 1 + random.IntN([]int{2, n, 5 * n}[random.IntN(3)])}
	length := 3 + random.IntN(4)
	switch {
	case slices.Contains(everywhere, id):
		return r
	case slices.Contains(outside, id):
		r.Cells = slices.Collect([]variant.Cells{variant.Square(n).Row(random.IntN(n)), variant.Square(n).Column(random.IntN(n))}[random.IntN(2)].All())
		if id == variant.Indexing {
			r.Value = 1 + random.IntN(n)
			r.Cells = slices.Insert(r.Cells, 0, r.Cells[r.Value-1])
		} else if random.IntN(2) == 0 {
			slices.Reverse(r.Cells)
		}
		return r
	case slices.Contains(ofOne, id):
		length = 1
	case slices.Contains(ofTwo, id):
		length = 2
	case id == variant.Clone:
		length -= length % 2
	case id == variant.Arrow:
		r.Value = 1 + random.IntN(2)
	}
	for range 1 + random.IntN(3) {
		r.Digits = append(r.Digits, variant.Digit(1+random.IntN(n)))
	}
	for row, column := random.IntN(n), random.IntN(n); len(r.Cells) < length; {
		row, column = (row+n-1+random.IntN(3))%n, (column+n-1+random.IntN(3))%n
		if c := variant.CellAt(row, column); !slices.Contains(r.Cells, c) {
			r.Cells = append(r.Cells, c)
		}
	}
	return r
}

// base is a puzzle without rules, and all its solutions.
type base struct {
	variant.Puzzle
	solutions []variant.Grid
}

// newBase takes givens from a dealt puzzle while it has few enough solutions to list.
func newBase(t *testing.T, seed uint64, opts deal.Options, most int) base {
	dealt, err := deal.New(t.Context(), seed, opts)
	if err != nil {
		t.Fatal(err)
	}
	b := base{Puzzle: variant.Puzzle{Size: dealt.Size, Regions: dealt.Regions, Givens: dealt.Givens}}
	for c := range dealt.Givens.Filled().All() {
		b.Givens[c] = 0
		if n, _, _ := logic.Count(t.Context(), b.Start(), most, 0); n == most {
			b.Givens[c] = dealt.Givens[c]
		}
	}
	g := b.Givens
	fillings(&b.Puzzle, &g, slices.Collect(b.Start().Open().All()), func() bool {
		b.solutions = append(b.solutions, g)
		return true
	})
	return b
}

// with adds rules, most of which one solution meets.
func (b base) with(random *rand.Rand, ids ...variant.RuleID) base {
	aim := b.solutions[random.IntN(len(b.solutions))]
	for _, id := range ids {
		r := randomRule(random, id, b.Rows)
		for tries := random.IntN(20) * 30; tries > 0 && len(r.Cells) > 0 && !stepcheck.Holds(&b.Puzzle, r, &aim); tries-- {
			r = randomRule(random, id, b.Rows)
		}
		b.Rules = append(b.Rules, r)
	}
	b.solutions = slices.DeleteFunc(slices.Clone(b.solutions), func(g variant.Grid) bool { return !b.metBy(&g) })
	return b
}

func (b *base) metBy(g *variant.Grid) bool {
	return !slices.ContainsFunc(b.Rules, func(r variant.Rule) bool { return !stepcheck.Holds(&b.Puzzle, r, g) })
}

func TestEveryRuleAgreesWithANaiveSolver(t *testing.T) {
	rounds, jigsaw := 1, []deal.Kind{deal.Jigsaw}
	if sharedtest.Full() {
		rounds = 25
	}
	used := map[technique.ID]int{}
	for round := range uint64(rounds) {
		random := rand.New(rand.NewPCG(round, 17))
		for _, opts := range []deal.Options{{Size: 4}, {Size: 6}, {Size: 6, Kinds: jigsaw}, {Size: 9}} {
			opts.Difficulty = solver.Easy
			plain := newBase(t, round, opts, 300)
			for _, id := range allRules {
				ids := []variant.RuleID{id}
				for range random.IntN(2) * random.IntN(6) {
					ids = append(ids, []variant.RuleID{id, variant.Killer, local[random.IntN(len(local))]}[random.IntN(3)])
				}
				b := plain.with(random, ids...)
				checkSearch(t, &b)
				checkViolations(t, &b, plain.solutions[:min(len(plain.solutions), 8)])
				for _, step := range checkLogic(t, &b) {
					used[step.Technique]++
				}
			}
		}
	}
	t.Log(used)
	if len(used) < 14 {
		t.Error("too few techniques were tried")
	}
}

func (b *base) possible() (marks [len(variant.Grid{})]variant.Digits) {
	for c := range b.Start().Open().All() {
		for i := range b.solutions {
			marks[c] |= b.solutions[i][c].Set()
		}
	}
	return marks
}

func checkSearch(t *testing.T, b *base) {
	t.Helper()
	n, solution, err := logic.Count(t.Context(), b.Start(), 1000, 0)
	if err != nil || n != len(b.solutions) || (n > 0 && !slices.Contains(b.solutions, solution)) {
		t.Fatalf("%v: %d solutions, want %d: %v", b.Rules, n, len(b.solutions), err)
	}
	if marked, err := logic.TrueCandidates(t.Context(), b.Start(), 0); err != nil || marked.Marks != b.possible() {
		t.Fatalf("%v: the true candidates differ: %v", b.Rules, err)
	}
}

func checkViolations(t *testing.T, b *base, grids []variant.Grid) {
	t.Helper()
	for _, g := range grids {
		if found, err := logic.Violations(variant.Position{Puzzle: &b.Puzzle, Entries: g}); err != nil || (len(found) == 0) != b.metBy(&g) {
			t.Fatalf("%v in %s: violations %v, %v", b.Rules, g.Line(b.Size), found, err)
		}
	}
}

func checkLogic(t *testing.T, b *base) []logic.Step {
	t.Helper()
	r, err := logic.Solve(t.Context(), b.Start(), logic.Options{Level: technique.All, Steps: true})
	if err != nil || (r.Status == solver.Solved) != (len(b.solutions) == 1) {
		t.Fatalf("%v has %d solutions: %s, %v", b.Rules, len(b.solutions), r.Status, err)
	}
	possible := b.possible()
	checkPath(t, &r, func(c variant.Cell) variant.Digits { return possible[c] })
	return r.Steps
}
