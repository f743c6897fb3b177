// Package search counts solutions by exhaustive search. It proves what logic alone cannot: that
// a puzzle has no solution, one, or many.
//
// There are two solvers. The portable one works on a word for each digit and band. On amd64 with
// AVX2 or AVX-512, unless built with the tag purego, generated assembly sweeps the whole grid at
// once. Neither allocates for a search.
package search

import (
	"context"

	"example.com/sudokubot/solver/grid"
)

// Result is what a search found.
type Result struct {
	// Count is the number of solutions, up to the limit.
	Count int
	// Solution is the first one found, if there is any. Which of several comes first depends on
	// the processor, so nothing that must be reproducible may be built on it.
	Solution grid.Grid
}

const (
	// patience is how many dead ends in a row a search takes before it distrusts its guesses.
	// The hardest proper puzzles need a few hundred.
	patience = 1024
	// guessesPerCheck is how often a search looks whether its context has ended.
	guessesPerCheck = 256
)

// Count searches for up to limit solutions that keep to the position's digits and marks.
// The limit must be at least 1.
func Count(ctx context.Context, p *grid.Position, limit int) (Result, error) {
	t := tally{ctx: ctx, limit: limit, err: ctx.Err()}
	if t.err == nil && p.Emptied.Empty() {
		t.search(p)
	}
	return t.Result, t.err
}

// A tally is the progress of one search.
type tally struct {
	Result
	ctx      context.Context
	err      error
	limit    int
	guesses  uint
	deadEnds int  // since the last solution
	budget   *int // nil for no limit
}

// found counts a solution, and reports whether to go on.
func (t *tally) found() bool {
	t.Count++
	t.deadEnds = 0
	return t.Count < t.limit
}

// guess counts n guesses, and reports whether to go on.
func (t *tally) guess(n uint) bool {
	if t.guesses += n; t.guesses%guessesPerCheck < n {
		t.err = t.ctx.Err()
	}
	return t.err == nil && (t.budget == nil || t.pay(int(n)))
}
