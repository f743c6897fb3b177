package game

import (
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// randomSecret fills a grid at random, and empties cells for as long as the solution stays unique.
func randomSecret(tb testing.TB, rng *rand.Rand) secret {
	tb.Helper()
	count := func(g grid.Grid) int {
		n, err := solver.Count(tb.Context(), grid.Position{Givens: g}, 2)
		if err != nil {
			tb.Fatal(err)
		}
		return n
	}
	var s secret
	for c := range s.Solution {
		board := grid.Position{Givens: s.Solution}.Board()
		for _, d := range rng.Perm(9) {
			if s.Solution[c] = grid.Digit(d + 1); board.Candidates(grid.Cell(c)).Has(s.Solution[c]) && count(s.Solution) > 0 {
				break
			}
		}
	}
	s.Puzzle = s.Solution
	for _, c := range rng.Perm(81) {
		if s.Puzzle[c] = 0; count(s.Puzzle) > 1 {
			s.Puzzle[c] = s.Solution[c]
		}
	}
	return s
}

// disguised applies a random symmetry. Turns and reflections are among them.
func disguised(rng *rand.Rand, g grid.Grid) (out grid.Grid) {
	lines := func() (order []int) {
		for _, band := range rng.Perm(3) {
			for _, line := range rng.Perm(3) {
				order = append(order, band*3+line)
			}
		}
		return order
	}
	rows, columns, labels, flip := lines(), lines(), rng.Perm(9), rng.IntN(2) == 0
	for c := range g.Filled().All() {
		row, column := rows[c/9], columns[c%9]
		if flip {
			row, column = column, row
		}
		out[row*9+column] = grid.Digit(labels[g[c]-1] + 1)
	}
	return out
}

// attempt is the puzzle with some right entries, some wrong ones, and some givens left out.
func attempt(rng *rand.Rand, s secret, right, wrong, leftOut int) grid.Grid {
	g := s.Puzzle
	for _, c := range rng.Perm(81) {
		switch {
		case g[c] != 0 && leftOut > 0:
			g[c], leftOut = 0, leftOut-1
		case g[c] != 0:
		case wrong > 0:
			g[c], wrong = (s.Solution[c]+grid.Digit(rng.IntN(8)))%9+1, wrong-1
		case right > 0:
			g[c], right = s.Solution[c], right-1
		}
	}
	return g
}

func givesAway(tb testing.TB, p grid.Position, s secret) bool {
	tb.Helper()
	found, err := GivesAway(tb.Context(), variant.PositionOf(p), variant.Grid{}, []*variant.Puzzle{variant.ClassicPuzzle(s.Puzzle)})
	if err != nil {
		tb.Fatal(err)
	}
	return found
}

func randomSecrets(tb testing.TB, rng *rand.Rand) []secret {
	secrets := make([]secret, 6)
	if sharedtest.Full() {
		secrets = make([]secret, 60)
	}
	for i := range secrets {
		secrets[i] = randomSecret(tb, rng)
	}
	return secrets
}

func TestALivePuzzleIsKnownInAnyDisguise(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, s := range randomSecrets(t, rng) {
		for name, g := range map[string]grid.Grid{
			"as it is":              s.Puzzle,
			"solved":                s.Solution,
			"half filled":           attempt(rng, s, 28, 0, 0),
			"with mistakes":         attempt(rng, s, rng.IntN(50), 1+rng.IntN(12), 0),
			"less a given":          attempt(rng, s, 0, 0, 1),
			"less two givens":       attempt(rng, s, 0, 0, 2),
			"both":                  attempt(rng, s, rng.IntN(55), 1+rng.IntN(3), 2),
			"entries for the given": attempt(rng, s, 45, 0, 15),
		} {
			if g = disguised(rng, g); !givesAway(t, grid.Position{Givens: g}, s) {
				t.Errorf("%v %s passes as %v", s.Puzzle, name, g)
			}
		}
		var marked grid.Position
		for c, d := range disguised(rng, s.Puzzle) {
			marked.Marks[c] = d.Set()
		}
		if !givesAway(t, marked, s) {
			t.Errorf("%v passes as pencil marks", s.Puzzle)
		}
	}
}

func TestOtherPuzzlesPass(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	secrets := randomSecrets(t, rng)
	for i, live := range secrets {
		for _, other := range secrets[:i] {
			var band grid.Grid
			copy(band[:27], other.Solution[:])
			for _, g := range []grid.Grid{
				other.Puzzle, other.Solution, attempt(rng, other, rng.IntN(55), rng.IntN(4), rng.IntN(3)), band, {}, {40: 5},
			} {
				if givesAway(t, grid.Position{Givens: g}, live) {
					t.Errorf("%v is taken for %v", g, live.Puzzle)
				}
			}
		}
	}
}

func BenchmarkGivesAway(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	live, other := randomSecret(b, rng), randomSecret(b, rng)
	for name, g := range map[string]grid.Grid{
		"puzzle": other.Puzzle, "half": attempt(rng, other, 28, 0, 0), "full": other.Solution,
		"part": withoutRows(other.Puzzle, 0, 2), "large part": withoutRows(attempt(rng, other, 28, 0, 0), 0, 3),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				givesAway(b, grid.Position{Givens: g}, live)
			}
		})
	}
}
