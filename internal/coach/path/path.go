// Package path looks for short ways through a classic puzzle: to its end, or to one fact. The
// solver takes the easiest step on offer; people who read a whole argument want few steps.
package path

import (
	"context"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// move is a step that was found on one board, and may be taken on any board on the way to that one
// from which the candidates in needs are gone.
type move struct {
	technique.Step
	needs [81]grid.Digits
}

// nothingLeft has no candidates at all, so Needs names on it all that a step could rely on, also
// in cells that are filled on the step's own board.
var nothingLeft = func() grid.Board {
	b := grid.Position{}.Board()
	for c := range grid.AllCells().All() {
		for d := range grid.AllDigits.All() {
			b.Remove(c, d)
		}
	}
	return b
}()

func moveOn(b *grid.Board, s technique.Step) move {
	m := move{Step: s, needs: s.Needs(&nothingLeft)}
	for c := range m.needs {
		m.needs[c] &^= b.Candidates(grid.Cell(c))
	}
	return m
}

// holds reports whether the move may be taken on a board.
func (m *move) holds(b *grid.Board) bool {
	for c := range b.Open().All() {
		if b.Candidates(c)&m.needs[c] != 0 {
			return false
		}
	}
	return true
}

// Ladder returns the techniques up to a level that are sound in a position's puzzle.
func Ladder(ctx context.Context, p grid.Position, level technique.Level) ([]technique.Technique, error) {
	solutions, err := solver.Count(ctx, grid.Position{Givens: p.Givens}, 2)
	return slices.DeleteFunc(technique.Ladder(level), func(t technique.Technique) bool {
		return t.NeedsUnique && solutions != 1
	}), err
}

// easiest returns the first step of the first technique that has one.
func easiest(b *grid.Board, ladder []technique.Technique, budget *technique.Budget) (technique.Step, bool) {
	for _, t := range ladder {
		for step := range t.Find(b, budget) {
			return step, true
		}
		if budget.Spent() {
			break
		}
	}
	return technique.Step{}, false
}

var singles = technique.Ladder(technique.Singles)

func isSingle(s technique.Step) bool { return s.Family() == technique.SingleFamily }

// fillSingles places every single, many times faster than step by step.
func fillSingles(b *grid.Board) {
	for open := (grid.Cells{}); open != b.Open(); {
		open = b.Open()
		for c := range open.All() {
			if left := b.Candidates(c); left.Len() == 1 {
				b.Place(c, left.First())
			}
		}
		for h := range grid.Houses() {
			var once, twice grid.Digits
			for c := range h.Cells().And(b.Open()).All() {
				once, twice = once|b.Candidates(c), twice|once&b.Candidates(c)
			}
			for d := range (once &^ twice).All() {
				if place := b.Places(d).And(h.Cells()); !place.Empty() {
					b.Place(place.First(), d)
				}
			}
		}
	}
}

// renewed returns a basic step or a fish as its finder has it on a board with more candidates than
// the one it was found on, so that it marks all its places and removes all that it can.
func renewed(b *grid.Board, s technique.Step) technique.Step {
	t, _ := technique.Lookup(s.Technique)
	if t.Level != technique.Basic && t.Family != technique.FishFamily {
		return s
	}
	for again := range t.Find(b, nil) {
		if again.Digits == s.Digits && slices.Equal(again.Houses, s.Houses) && removesAll(again, s.Remove) {
			return again
		}
	}
	return s
}

func removesAll(s technique.Step, candidates []grid.Candidate) bool {
	return !slices.ContainsFunc(candidates, func(c grid.Candidate) bool { return !slices.Contains(s.Remove, c) })
}

// upTo returns a ladder as far as the hardest of some steps, and at least its singles.
func upTo(ladder []technique.Technique, steps []technique.Step) []technique.Technique {
	top := len(singles)
	for _, s := range steps {
		top = max(top, 1+slices.IndexFunc(ladder, func(t technique.Technique) bool { return t.ID == s.Technique }))
	}
	return ladder[:top]
}

// shorter prefers the first of two lists that are as long.
func shorter[T any](first, second []T) []T {
	if len(second) < len(first) {
		return second
	}
	return first
}
