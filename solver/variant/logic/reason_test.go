package logic_test

import (
	"slices"
	"testing"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// checkReasons holds what the reasons of a path say against all solutions.
func checkReasons(t *testing.T, r *logic.Result, solutions []variant.Grid) {
	t.Helper()
	for before, step := range r.Path() {
		if step.Technique != logic.ClueLimit && step.Technique != logic.RuleOf45 && step.Technique != logic.CageCombination {
			continue
		}
		reasons := logic.Reasons(before, step)
		if len(reasons) == 0 {
			t.Errorf("%+v has no reason", step)
		}
		for _, reason := range reasons {
			foreign := func(c variant.Candidate) bool { return !slices.Contains(step.Remove, c) }
			refutes := func(g variant.Grid) bool { return !isTrueIn(&g, reason, step.Clues[0].Cells) }
			if slices.ContainsFunc(reason.Remove, foreign) || slices.ContainsFunc(solutions, refutes) {
				t.Errorf("%+v is no true reason for %+v", reason, step)
			}
		}
	}
}

func isTrueIn(g *variant.Grid, r logic.Reason, clue []variant.Cell) bool {
	sum := func(terms []logic.Term) (total int) {
		for _, term := range terms {
			total += term.Times * int(g[term.Cell])
		}
		return total
	}
	var held variant.Digits
	for _, c := range clue {
		held |= g[c].Set()
	}
	for _, side := range r.Sides {
		if n := sum(side.Terms); n != side.Limit && (side.Exact || n > side.Limit == side.Most) {
			return false
		}
	}
	if len(r.Runs) > 0 && !slices.Contains(r.Runs, held) {
		return false
	}
	switch r.Kind {
	case logic.OnlyPlace, logic.Repeat:
		return g[r.Cell] == r.Digit
	case logic.Crowded:
		return !slices.ContainsFunc(slices.Collect(r.Cells.All()), func(c variant.Cell) bool { return !r.Digits.Has(g[c]) })
	case logic.AtMost:
		return int(g[r.Cell]) <= r.Limit
	case logic.AtLeast:
		return int(g[r.Cell]) >= r.Limit
	case logic.NoSum, logic.NoWay:
		return g[r.Cell] != r.Digit
	}
	return len(r.Runs) > 0
}
