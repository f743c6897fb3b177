package game

import (
	"crypto/sha256"
	"math/rand/v2"

	"example.com/sudokubot/solver/grid"
)

// Shuffled returns a copy of a puzzle that looks different for each name, and is just as hard. It
// relabels the digits and reorders the lines, in ways that keep a pattern's half-turn symmetry.
func Shuffled(puzzle grid.Grid, name string) (shuffled grid.Grid) {
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(name))))
	rows, columns, labels := mirroredOrder(random), mirroredOrder(random), random.Perm(9)
	if random.IntN(2) == 0 {
		puzzle = transposed(puzzle)
	}
	for c := range puzzle.Filled().All() {
		shuffled[grid.CellAt(rows[c/9], columns[c%9])] = grid.Digit(labels[puzzle[c]-1] + 1)
	}
	return shuffled
}

// mirroredOrder reorders nine lines within their bands, the last as a mirror of the first.
func mirroredOrder(random *rand.Rand) (order [9]int) {
	band := 6 * random.IntN(2)
	for i, line := range random.Perm(3) {
		order[i] = band + line
	}
	order[3], order[4] = 3+2*random.IntN(2), 4
	for i := range 4 {
		order[8-i] = 8 - order[i]
	}
	return order
}

func transposed(g grid.Grid) (t grid.Grid) {
	for c, d := range g {
		t[c%9*9+c/9] = d
	}
	return t
}
