package logic_test

import (
	"testing"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

func TestABriefHintStopsEarlyWithATrueLead(t *testing.T) {
	opts := deal.Options{Size: 9, Kinds: []deal.Kind{deal.Killer}, Difficulty: solver.Expert}
	p, err := deal.New(t.Context(), 1, opts)
	if err != nil {
		t.Fatal(err)
	}
	const budget = 100_000
	spared := false
	for at := p.Start(); !at.Open().Empty() && !spared; {
		r, err := logic.Hint(t.Context(), at, logic.Options{Brief: true, Budget: budget})
		if err != nil || len(r.Steps) == 0 {
			t.Fatalf("no hint: %s, %v", r.Status, err)
		}
		checkPath(t, &r, func(c variant.Cell) variant.Digits { return p.Answer[c].Set() })
		if last := r.Steps[len(r.Steps)-1]; !last.Places() {
			whole, _ := logic.Hint(t.Context(), at, logic.Options{})
			if spared = spared || 2*r.Work < whole.Work; !last.IsLead {
				t.Errorf("a hint ends with %s, which is neither a digit nor a lead", last.Technique)
			}
		}
		at = r.Position
	}
	if !spared {
		t.Error("no hint spared half of the work")
	}
}
