package technique_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// checkAll checks every step on offer against the digits that cells have in some solution.
func checkAll(t *testing.T, b *grid.Board, unique bool) (steps int) {
	t.Helper()
	possible := possibleDigits(b)
	for _, tech := range technique.Ladder(technique.Advanced) {
		if tech.NeedsUnique && !unique {
			continue
		}
		for step := range tech.Find(b, nil) {
			checkStep(t, b, step, &possible)
			checkLinks(t, b, step)
			steps++
		}
	}
	return steps
}

func checkStep(t *testing.T, b *grid.Board, s technique.Step, possible *[81]grid.Digits) {
	t.Helper()
	if s.Places() == (len(s.Remove) > 0) {
		t.Fatalf("%+v must either place or remove", s)
	}
	if s.Places() && possible[s.Place.Cell] != s.Place.Digit.Set() {
		t.Fatalf("%+v places a wrong digit in %+v", s, b.Position())
	}
	for _, c := range s.Remove {
		if possible[c.Cell].Has(c.Digit) || !b.Candidates(c.Cell).Has(c.Digit) {
			t.Fatalf("%+v removes %v, which is true or gone, in %+v", s, c, b.Position())
		}
	}
}

// checkLinks checks that each link's end follows from its start.
func checkLinks(t *testing.T, b *grid.Board, s technique.Step) {
	t.Helper()
	for _, chain := range s.Chains {
		for _, l := range chain.Links {
			if l.From.On == l.To.On || l.From.Cells.Empty() || l.To.Cells.Empty() || !follows(b, l) {
				t.Fatalf("%s has the false link %+v in %+v", s.Technique, l, b.Position())
			}
		}
	}
}

func follows(b *grid.Board, l technique.Link) bool {
	from, to := l.From, l.To
	if from.On {
		sameCell := from.Cells == to.Cells && to.Cells.Len() == 1 && from.Digit != to.Digit
		return sameCell || from.Digit == to.Digit && to.Cells.Within(from.Cells.Peers())
	}
	if h, ok := l.House(); ok {
		return from.Digit == to.Digit && b.Places(to.Digit).And(h.Cells()) == from.Cells.Or(to.Cells)
	}
	var digits grid.Digits
	for c := range l.Within.All() {
		if digits |= b.Candidates(c); !l.Within.Without(c).Within(c.Peers()) {
			return false
		}
	}
	return digits.Len() == l.Within.Len()+1 && from.Digit != to.Digit &&
		from.Cells == l.Within.And(b.Places(from.Digit)) && to.Cells == l.Within.And(b.Places(to.Digit))
}

func rounds(quick, full int) uint64 {
	if sharedtest.Full() {
		return uint64(full)
	}
	return uint64(quick)
}

func TestNoStepContradictsASolutionOfARandomPosition(t *testing.T) {
	t.Parallel()
	steps := 0
	for seed := range rounds(8, 600) {
		many := seed%2 == 1
		b := randomBoard(rand.New(rand.NewPCG(seed, 2)), many)
		steps += checkAll(t, &b, !many)
	}
	t.Logf("checked %d steps", steps)
}

// Rectangles are rare enough to need many more positions, and cheap enough to get them.
func TestUniquenessHoldsWhateverAPlayerHasEnteredOrStruck(t *testing.T) {
	t.Parallel()
	found := map[technique.ID]int{}
	for seed := range rounds(150, 10000) {
		b := randomBoard(rand.New(rand.NewPCG(seed, 3)), false)
		possible := solutionOf(count(b.Position(), 1).Solution)
		for _, tech := range technique.Ladder(technique.Advanced) {
			if !tech.NeedsUnique {
				continue
			}
			for step := range tech.Find(&b, nil) {
				checkStep(t, &b, step, &possible)
				found[tech.ID]++
			}
		}
	}
	if len(found) < 3 {
		t.Errorf("the positions held only %v", found)
	}
}

func solutionOf(g grid.Grid) (possible [81]grid.Digits) {
	for c, d := range g {
		possible[c] = d.Set()
	}
	return possible
}

func TestNoStepContradictsTheSolutionOfAReferencePuzzle(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"rated.tsv", "hard.txt", "hardest.txt"} {
		rows, solved := sharedtest.Sample(sharedtest.Rows(t, "puzzles/"+file), 6), 0
		for i, row := range rows {
			b, possible := grid.Position{Givens: grid.MustParse(row[0])}.Board(), solutionOf(grid.MustParse(row[1]))
			// On some puzzles, check every step on offer where patterns are first needed.
			listAll := i%10 == 5
			for step, ok := easiest(&b); ok; step, ok = easiest(&b) {
				if listAll && lookup(t, step.Technique).Level == technique.Advanced {
					listAll = false
					checkAll(t, &b, true)
				}
				checkStep(t, &b, step, &possible)
				step.Apply(&b)
			}
			if b.Open().Empty() {
				solved++
			}
		}
		t.Logf("%s: level advanced finishes %d of %d", file, solved, len(rows))
	}
}

func TestNoAvoidableRectangleRestsOnAGiven(t *testing.T) {
	t.Parallel()
	p := grid.Position{Givens: grid.MustParse("1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..")}
	b, possible := p.Board(), solutionOf(count(p, 1).Solution)
	for !b.Open().Empty() {
		for step := range lookup(t, technique.AvoidableRectangle).Find(&b, nil) {
			checkStep(t, &b, step, &possible)
		}
		step, ok := easiest(&b)
		if !ok {
			t.Fatalf("logic is stuck at %v", b.Grid())
		}
		checkStep(t, &b, step, &possible)
		step.Apply(&b)
	}
}

// With every candidate back that a step does not need gone, its technique must still reach its result.
func TestAStepSurvivesWithOnlyWhatItNeeds(t *testing.T) {
	t.Parallel()
	var boards []grid.Board
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		checkNeeds(t, &f.Board, step)
	}
	for seed := range rounds(3, 200) {
		boards = append(boards, randomBoard(rand.New(rand.NewPCG(seed, 4)), false))
	}
	for _, b := range boards {
		for _, tech := range technique.Ladder(technique.Advanced) {
			for _, step := range stepsOf(tech, &b, 2) {
				checkNeeds(t, &b, step)
			}
		}
	}
}

func checkNeeds(t *testing.T, b *grid.Board, step technique.Step) {
	t.Helper()
	p := b.Position()
	for c, needed := range step.Needs(b) {
		p.Marks[c] = grid.AllDigits &^ needed
	}
	restored := p.Board()
	checkLinks(t, &restored, step)
	missing := slices.Clone(step.Remove)
	for again := range lookup(t, step.Technique).Find(&restored, nil) {
		missing = slices.DeleteFunc(missing, func(c grid.Candidate) bool { return slices.Contains(again.Remove, c) })
		if len(missing) == 0 && again.Place == step.Place {
			return
		}
	}
	t.Errorf("%+v needs more than it says in %+v", step, b.Position())
}
