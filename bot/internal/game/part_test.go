package game

import (
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/solver/grid"
)

// withoutRows blanks some rows, from the first on.
func withoutRows(g grid.Grid, first, rows int) grid.Grid {
	clear(g[9*first : 9*(first+rows)])
	return g
}

func someDigits(rng *rand.Rand, g grid.Grid, n int) (part grid.Grid) {
	for _, c := range rng.Perm(81) {
		if part.Filled().Len() < n {
			part[c] = g[c]
		}
	}
	return part
}

func TestAPartOfALivePuzzleIsKnown(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for _, s := range randomSecrets(t, rng) {
		padded := withoutRows(s.Puzzle, 0, 2)
		padded[0], padded[13] = s.Solution[0]%9+1, s.Solution[13]%9+1
		for name, g := range map[string]grid.Grid{
			"less two rows":            withoutRows(s.Puzzle, rng.IntN(8), 2),
			"less a band":              withoutRows(s.Puzzle, 3*rng.IntN(3), 3),
			"with other digits":        padded,
			"seven digits":             someDigits(rng, s.Solution, 7),
			"one band, half filled":    withoutRows(attempt(rng, s, 28, 0, 0), 0, 6),
			"14 givens in disguise":    disguised(rng, someDigits(rng, s.Puzzle, 14)),
			"23 digits in disguise":    disguised(rng, someDigits(rng, s.Solution, 23)),
			"a band less, in disguise": disguised(rng, withoutRows(attempt(rng, s, 28, 0, 0), 3, 3)),
		} {
			if !givesAway(t, grid.Position{Givens: g}, s) {
				t.Errorf("%v %s passes as %v", s.Puzzle, name, g)
			}
		}
	}
}

func TestPartsOfOtherPuzzlesPass(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	secrets := randomSecrets(t, rng)
	for i, live := range secrets {
		for _, other := range secrets[:i] {
			for _, g := range []grid.Grid{
				withoutRows(other.Puzzle, 0, 2), withoutRows(other.Solution, 0, 5), withoutRows(other.Solution, 0, 3),
				someDigits(rng, other.Solution, 4+rng.IntN(12)), someDigits(rng, other.Solution, 16+rng.IntN(10)),
			} {
				if givesAway(t, grid.Position{Givens: g}, live) {
					t.Errorf("%v is taken for %v", g, live.Puzzle)
				}
			}
		}
	}
}
