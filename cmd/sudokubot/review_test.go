package main

import (
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

func TestTheLineOfAReviewMarksAnUnfinishedNumber(t *testing.T) {
	report := &coach.Review{
		Of: &variant.Puzzle{Size: variant.Square(4)}, Solutions: solver.One,
		Redundant: make([]variant.Rule, 2), LeftOut: []coach.Part{coach.RedundantPart},
	}
	if line := (reviewed{report}).line(); !strings.HasSuffix(line, "\tone\t2?\t0") {
		t.Errorf("the line is %q", line)
	}
}
