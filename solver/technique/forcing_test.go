package technique_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

var forcingChains = slices.DeleteFunc(technique.Ladder(technique.All), func(t technique.Technique) bool {
	return t.Family != technique.ForcingFamily
})

// argumentHolds checks a forcing chain, or a step inside one, by the rules of the game alone.
func argumentHolds(b *grid.Board, s *technique.Step) bool {
	if len(s.Chains) == 0 {
		return patternHolds(b, s)
	}
	var assumed, ends []technique.Node
	for _, c := range s.Chains {
		known, ok := followBranch(b, c)
		if !ok {
			return false
		}
		assumed, ends = append(assumed, c.Assume), append(ends, known[len(known)-1])
		if len(s.Chains) > 1 {
			continue
		}
		if ends[0] == c.Assume {
			return cycleHolds(known, s.Remove)
		}
		return slices.Contains(known, opposite(ends[0])) && concludes(s, opposite(c.Assume))
	}
	return oneIsTrue(b, s, assumed) && len(slices.Compact(ends)) == 1 && concludes(s, ends[0])
}

// followBranch returns a branch's nodes, if each follows from those before.
func followBranch(b *grid.Board, c technique.Chain) ([]technique.Node, bool) {
	known := []technique.Node{c.Assume}
	for _, l := range c.Links {
		left := *b
		for _, cause := range append([]technique.Node{l.From}, l.Also...) {
			if !slices.Contains(known, cause) {
				return nil, false
			}
			if !cause.On {
				left.Remove(cause.Cells.First(), cause.Digit)
			}
		}
		if !linkHolds(&left, l) {
			return nil, false
		}
		known = append(known, l.To)
	}
	return known, true
}

// linkHolds checks a link on a board from which its causes are struck.
func linkHolds(b *grid.Board, l technique.Link) bool {
	cell, digit := l.To.Cells.First(), l.To.Digit
	if via := l.Via; via != nil {
		removes := slices.Contains(via.Remove, grid.Candidate{Cell: cell, Digit: digit}) ||
			via.Places() && via.Place.Cell == cell && via.Place.Digit != digit
		return !l.To.On && removes && argumentHolds(b, via)
	}
	if !l.To.On {
		return l.From.On && follows(b, l)
	}
	if h, ok := l.House(); ok {
		return b.Places(digit).And(h.Cells()) == l.To.Cells
	}
	return l.Within == l.To.Cells && b.Candidates(cell) == digit.Set()
}

func cycleHolds(nodes []technique.Node, removed []grid.Candidate) bool {
	return !slices.ContainsFunc(removed, func(c grid.Candidate) bool {
		sees := func(on bool) bool {
			return slices.ContainsFunc(nodes, func(n technique.Node) bool {
				return n.On == on && n.Digit == c.Digit && c.Cell.Sees(n.Cells.First())
			})
		}
		return !sees(true) || !sees(false)
	})
}

// patternHolds asks the finder for people whether it removes the same.
func patternHolds(b *grid.Board, s *technique.Step) bool {
	missing := slices.Clone(s.Remove)
	finder, _ := technique.Lookup(s.Technique)
	for step := range finder.Find(b, nil) {
		missing = slices.DeleteFunc(missing, func(c grid.Candidate) bool { return slices.Contains(step.Remove, c) })
	}
	return len(missing) == 0
}

func oneIsTrue(b *grid.Board, s *technique.Step, assumed []technique.Node) bool {
	if len(s.Parts) == 0 {
		return len(assumed) == 2 && assumed[0] == opposite(assumed[1])
	}
	left := *b
	for _, n := range assumed {
		left.Remove(n.Cells.First(), n.Digit)
	}
	if len(s.Houses) > 0 {
		return !left.Places(assumed[0].Digit).Meets(s.Houses[0].Cells())
	}
	return left.Candidates(assumed[0].Cells.First()) == 0
}

func opposite(n technique.Node) technique.Node {
	n.On = !n.On
	return n
}

func concludes(s *technique.Step, n technique.Node) bool {
	c := grid.Candidate{Cell: n.Cells.First(), Digit: n.Digit}
	if n.On {
		return s.Place == c && s.Remove == nil
	}
	return !s.Places() && slices.Equal(s.Remove, []grid.Candidate{c})
}

// checkForcing checks a step's result, and its argument with only what it says it needs gone.
func checkForcing(t *testing.T, b *grid.Board, step technique.Step, possible *[81]grid.Digits) {
	t.Helper()
	checkStep(t, b, step, possible)
	p := b.Position()
	for c, needed := range step.Needs(b) {
		p.Marks[c] = grid.AllDigits &^ needed
	}
	if restored := p.Board(); !argumentHolds(&restored, &step) {
		t.Fatalf("the argument of %+v does not hold in %+v", step, b.Position())
	}
}

func TestForcingChainsHoldInRandomPositions(t *testing.T) {
	t.Parallel()
	found := map[technique.ID]int{}
	for seed := range rounds(16, 2000) {
		b := randomBoard(rand.New(rand.NewPCG(seed, 5)), seed%2 == 1)
		possible := possibleDigits(&b)
		for _, tech := range forcingChains {
			for step := range tech.Find(&b, technique.NewBudget(t.Context(), 30_000)) {
				checkForcing(t, &b, step, &possible)
				found[tech.ID]++
			}
		}
	}
	if t.Logf("checked %v", found); len(found) < 4 {
		t.Errorf("the positions held only %v", found)
	}
}

func TestNestedChainsHold(t *testing.T) {
	t.Parallel()
	p := grid.Position{Givens: grid.MustParse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")}
	b, possible := p.Board(), solutionOf(count(p, 1).Solution)
	for _, tech := range forcingChains[:len(forcingChains)-1] {
		for steps := stepsOf(tech, &b, 1); len(steps) > 0; steps = stepsOf(tech, &b, 1) {
			steps[0].Apply(&b)
		}
	}
	for range rounds(2, 8) {
		steps := stepsOf(lookup(t, technique.NestedForcingChain), &b, 5)
		if len(steps) == 0 {
			t.Fatalf("no nested chain in %+v", b.Position())
		}
		for _, step := range steps {
			checkForcing(t, &b, step, &possible)
		}
		steps[0].Apply(&b)
	}
}
