package scan

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/solver/grid"
)

const (
	// sure is the confidence from which a cell stands as read, whatever the solver thinks of it.
	sure = 0.95
	// Where the digits make a proper puzzle, that bears them out, and less confidence will do.
	// Where they do not, something is wrong, and it takes more to put that down to the player.
	sureIfProper   = 0.8
	sureIfImproper = 0.99

	maxTries = 200
	// minOdds is how likely another reading must be, against the likeliest.
	minOdds = 0.002
)

// settle returns the likeliest digits that make a proper puzzle and differ from the plain reading
// only in doubtful cells, or else the plain reading. It also returns the cells to warn of.
func (v *view) settle(ctx context.Context) (grid.Grid, grid.Cells) {
	plain := v.digits()
	if solution, ok := solutionOf(ctx, plain); ok {
		doubtful := v.below(sureIfProper)
		for c := range doubtful.And(plain.Blanks()).All() { // a smudge would hardly look like the true digit
			if g := &v.guesses[c]; g.odds[solution[c]] > max(g.marked, 0.15) {
				plain[c] = solution[c]
			}
		}
		return plain, doubtful
	}
	for _, other := range v.alternatives(v.below(sure)) {
		if solutions(ctx, other.digits) == 1 {
			return other.digits, v.below(sure)
		}
	}
	return plain, v.below(sureIfImproper)
}

type alternative struct {
	digits grid.Grid
	odds   float32
}

// alternatives returns the ways to read the open cells, likeliest first.
func (v *view) alternatives(open grid.Cells) []alternative {
	all := []alternative{{v.digits(), 1}}
	for c := range open.All() {
		g := &v.guesses[c]
		for _, so := range all {
			for d, odds := range g.odds {
				if odds *= so.odds / g.confidence(); grid.Digit(d) != g.digit() && odds >= minOdds {
					other := alternative{so.digits, odds}
					other.digits[c] = grid.Digit(d)
					all = append(all, other)
				}
			}
		}
		slices.SortStableFunc(all, func(a, b alternative) int { return cmp.Compare(b.odds, a.odds) })
		all = all[:min(len(all), maxTries)]
	}
	return all
}
