package coach

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

func TestClaimsInAnyPuzzleAgreeWithCounting(t *testing.T) {
	random, outcomes := rand.New(rand.NewPCG(25, 1)), map[claim.Outcome]int{}
	for seed, opts := range []deal.Options{
		{Size: 4}, {Size: 16},
		{Size: 6, Kinds: []deal.Kind{deal.Killer}}, {Size: 6, Kinds: []deal.Kind{deal.Jigsaw}},
		{Size: 6, Kinds: []deal.Kind{deal.Kropki}}, {Size: 6, Kinds: []deal.Kind{deal.Diagonal}},
		{Size: 9, Kinds: []deal.Kind{deal.Thermo}},
	} {
		whole := must(deal.New(t.Context(), uint64(seed), opts))
		loose := *whole
		for _, c := range slices.Collect(whole.Givens.Filled().All())[:min(3, whole.Givens.Filled().Len())] {
			loose.Givens[c] = 0
		}
		for _, puzzle := range []*variant.Puzzle{whole, &loose} {
			p := must(logic.WithCandidates(puzzle.Start()))
			open := slices.Collect(p.Open().All())
			for range 64 / opts.Size {
				cell := open[random.IntN(len(open))]
				digits := append(slices.Collect(p.Marks[cell].All()), variant.Digit(1+random.IntN(opts.Size)))
				at := variant.Candidate{Cell: cell, Digit: digits[random.IntN(len(digits))]}
				outcomes[checkClaim(t, puzzle, at, random.IntN(2) == 0)]++
			}
		}
	}
	if min(outcomes[claim.Holds], outcomes[claim.Fails], outcomes[claim.Depends]) < 10 {
		t.Errorf("the outcomes are too one-sided: %v", outcomes)
	}
}

func checkClaim(t *testing.T, puzzle *variant.Puzzle, at variant.Candidate, placed bool) claim.Outcome {
	t.Helper()
	with, without := puzzle.Start(), puzzle.Start()
	with.Entries[at.Cell], without.Marks[at.Cell] = at.Digit, puzzle.AllDigits()&^at.Digit.Set()
	can, canLack := must(For(with).Count(t.Context(), 1)) > 0, must(For(without).Count(t.Context(), 1)) > 0
	want, text := claim.Fails, fmt.Sprint(at.Cell, map[bool]string{true: "=", false: "<>"}[placed], at.Digit)
	if can && canLack {
		want = claim.Depends
	} else if can == placed {
		want = claim.Holds
	}
	j := must(For(puzzle.Start()).Why(t.Context(), must(claim.Parse(text)), 0))
	if j.Outcome != want {
		t.Fatalf("%s in %s: %s, want %s", text, puzzle.Givens.Line(puzzle.Size), j.Outcome, want)
	}
	if want == claim.Holds && len(j.Steps) == 0 && len(j.finding.Witnesses) == 0 {
		t.Errorf("%s in %s has no reason", text, puzzle.Givens.Line(puzzle.Size))
	}
	for _, reason := range [][]Step{j.Steps, j.Easier} {
		for i, s := range reason {
			after := s.After()
			if settled := !after.Marks[at.Cell].Has(at.Digit); settled != (i == len(reason)-1) {
				t.Errorf("%s: step %d of %d leaves %v", text, i+1, len(reason), after.Marks[at.Cell])
			}
			if slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool { return puzzle.Answer[c.Cell] == c.Digit }) {
				t.Errorf("%s: %s", text, s.Words(locale.For("en"), stepRoom))
			}
		}
	}
	return want
}

func TestAClaimThatDoesNotFitItsPuzzleIsRefused(t *testing.T) {
	six, nine := variant.BarePuzzle(6, variant.Grid{}), variant.BarePuzzle(9, variant.Grid{})
	for _, c := range []struct {
		puzzle *variant.Puzzle
		text   string
		want   error
	}{
		{six, "r7c1=1", ErrOutside}, {six, "r1c1<>7", ErrOutside}, {nine, "r10c5=7", ErrOutside}, {nine, "r4c5=B", ErrOutside},
		{six, "X-Wing on 2 in r25c36", ErrNoPatterns},
		{&variant.Puzzle{Size: six.Size, Unread: true}, "r1c1=1", logic.ErrUnread},
	} {
		if _, err := For(c.puzzle.Start()).Why(t.Context(), must(claim.Parse(c.text)), 0); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.text, err, c.want)
		}
	}
}
