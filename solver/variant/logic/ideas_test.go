package logic_test

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/stepcheck"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// offered returns a step of a technique that removes a candidate once the bookkeeping is done.
func offered(t *testing.T, p variant.Position, id technique.ID, gone string) (variant.Position, logic.Step) {
	t.Helper()
	ground, err := logic.Solve(t.Context(), p, logic.Options{Level: technique.Singles})
	if err != nil {
		t.Fatal(err)
	}
	r, err := logic.Offers(t.Context(), ground.Position, logic.Options{}, id)
	for _, s := range r.Steps {
		if slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool { return c.String() == gone }) {
			return r.Start, s
		}
	}
	t.Fatalf("none of %d steps by %s removes %s: %v", len(r.Steps), id, gone, err)
	return p, logic.Step{}
}

func TestIdeasAreFoundAndNeedTheirClues(t *testing.T) {
	rule := func(id variant.RuleID, value int, names ...string) variant.Rule {
		return variant.Rule{ID: id, Value: value, Cells: cells(t, names...)}
	}
	for _, c := range []struct {
		technique technique.ID
		gone      string
		rules     []variant.Rule
	}{
		// Six different digits make at least 21, so each of three circles that differ is at least 4.
		{logic.SumLimits, "r4c1=3", []variant.Rule{
			rule(variant.Arrow, 1, "r4c1", "r3c1", "r2c1"),
			rule(variant.Arrow, 1, "r4c2", "r3c2", "r2c2"),
			rule(variant.Arrow, 1, "r4c3", "r3c3", "r2c3"),
		}},
		// Each cage needs a 9, and rows 1 and 2 have only two.
		{logic.ClueHolds, "r1c9=9", []variant.Rule{
			rule(variant.Killer, 22, "r1c3", "r1c4", "r2c4"), rule(variant.Killer, 22, "r1c6", "r2c6", "r2c7"),
		}},
		// The 1 of box 1 is in row 1 or column 1, and one of the two cells sees it.
		{logic.EqualCells, "r1c5=1", []variant.Rule{
			rule(variant.Clone, 0, "r1c5", "r5c1"), rule(variant.Even, 0, "r2c2", "r2c3", "r3c2", "r3c3"),
		}},
		// Five cells of a row can't all be even.
		{logic.OddAndEven, "r2c9=2", []variant.Rule{
			rule(variant.Even, 0, "r1c1", "r1c2", "r1c3"), rule(variant.Parity, 0, "r1c6", "r2c7", "r1c8"),
			rule(variant.Clone, 0, "r1c6", "r2c9"),
		}},
	} {
		before, s := offered(t, empty(9, c.rules...).Start(), c.technique, c.gone)
		if err := stepcheck.Confirm(before, s); err != nil {
			t.Errorf("the checker refuses %v", err)
		}
		wrong := s
		wrong.Remove = append(slices.Clone(s.Remove), variant.Candidate{Cell: variant.CellAt(8, 8), Digit: 1})
		if stepcheck.Confirm(before, wrong) == nil {
			t.Errorf("the checker lets %s remove anything", c.technique)
		}
		before.Puzzle = empty(9)
		if stepcheck.Confirm(before, s) == nil {
			t.Errorf("the checker confirms %s without its clues", c.technique)
		}
	}
}

func TestAStepNamesTheRuleByWhichCellsSeeEachOther(t *testing.T) {
	p := empty(9, variant.Rule{ID: variant.AntiKnight}).Start()
	for _, c := range cells(t, "r1c1", "r1c2", "r1c3", "r2c1", "r2c2", "r3c1", "r3c3") {
		p.Marks[c] = p.AllDigits() &^ 1
	}
	before, s := offered(t, p, logic.CommonPeer, "r2c4=1")
	if err := stepcheck.Confirm(before, s); err != nil || len(s.Named()) != 2 {
		t.Errorf("it names %v: %v", s.Named(), err)
	}
	if s.Apart = nil; stepcheck.Confirm(before, s) == nil {
		t.Error("the checker uses a rule that the step does not name")
	}
}
