package techniquetest

import (
	"slices"
	"testing"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Replay takes steps in turn, and returns the board that they leave. It fails the test unless each
// does something, and does only what its technique's finder also does on the board at that point.
func Replay(tb testing.TB, b grid.Board, steps []technique.Step) grid.Board {
	tb.Helper()
	for i, step := range steps {
		if !step.Places() && len(step.Remove) == 0 {
			tb.Fatalf("step %d, %s, does nothing", i, step.Technique)
		}
		if !offered(&b, step) {
			tb.Fatalf("step %d, %s with %v %v, is not on offer in %v", i, step.Technique, step.Place, step.Remove, b.Grid())
		}
		step.Apply(&b)
	}
	return b
}

// offered lets a forcing chain be proved by any finder of its family, as each stops at its first rung.
func offered(b *grid.Board, step technique.Step) bool {
	left := slices.Clone(step.Remove)
	if slices.ContainsFunc(left, func(c grid.Candidate) bool { return !b.Candidates(c.Cell).Has(c.Digit) }) {
		return false
	}
	for _, t := range technique.Ladder(technique.All) {
		if t.ID != step.Technique && (t.Family != technique.ForcingFamily || step.Family() != t.Family) {
			continue
		}
		for found := range t.Find(b, nil) {
			after := *b
			found.Apply(&after)
			left = slices.DeleteFunc(left, func(c grid.Candidate) bool { return !after.Candidates(c.Cell).Has(c.Digit) })
			if len(left) == 0 && (!step.Places() || found.Place == step.Place) {
				return true
			}
		}
	}
	return false
}
