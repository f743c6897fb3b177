package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/grid"
)

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func Example() {
	board := grid.Position{Givens: grid.MustParse(classic)}.Board()
	cell := grid.CellAt(0, 2)
	fmt.Println(cell, "in", cell.Box(), "can be", board.Candidates(cell))
	// Output: r1c3 in box 1 can be 124
}

func TestPeersShareAHouse(t *testing.T) {
	for a := range grid.AllCells().All() {
		for b := range grid.AllCells().All() {
			want := a != b && (a/9 == b/9 || a%9 == b%9 || (a/27 == b/27 && a%9/3 == b%9/3))
			if a.Sees(b) != want {
				t.Fatalf("%v sees %v: got %v", a, b, !want)
			}
		}
		if back, err := grid.ParseCell(strings.ToUpper(a.String())); err != nil || back != a {
			t.Errorf("%v reads back as %v, %v", a, back, err)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for line, want := range map[string]string{
		classic[:80]:       "80 cells, 81 are needed",
		"5é" + classic[2:]: `'é' in r1c2 is not a digit or a blank`,
	} {
		if _, err := grid.Parse(line); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for _, name := range []string{"r0c1", "r1c:", "c1r1", "r1c10", ""} {
		if _, err := grid.ParseCell(name); err == nil {
			t.Errorf("%q was read as a cell", name)
		}
	}
}

func TestClashesAreListedOnce(t *testing.T) {
	var g grid.Grid
	g[0], g[1], g[60], g[80] = 4, 4, 7, 7
	want := []grid.Clash{
		{Digit: 4, House: grid.Row.House(0), Cells: grid.CellsOf(0, 1)},
		{Digit: 7, House: grid.Box.House(8), Cells: grid.CellsOf(60, 80)},
	}
	if got := g.Clashes(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyMarkedCellsAreNarrowed(t *testing.T) {
	p := grid.Position{Givens: grid.MustParse(classic)}
	p.Marks[2] = grid.DigitsOf(1, 4, 5)
	board := p.Board()
	if got := fmt.Sprint(board.Candidates(2), board.Candidates(3)); got != "14 26" {
		t.Errorf("got %s", got)
	}
}

func TestBoardKeepsBothViewsInStep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	board := grid.Position{Givens: grid.MustParse(classic)}.Board()
	for range 100 {
		c := grid.Cell(random.IntN(81))
		switch options := board.Candidates(c); {
		case options.Len() > 2:
			board.Remove(c, options.First())
		case options != 0:
			board.Place(c, options.First())
		}
		for c := range grid.AllCells().All() {
			for d := range grid.AllDigits.All() {
				if board.Candidates(c).Has(d) != board.Places(d).Has(c) {
					t.Fatalf("the views differ on %d in %v", d, c)
				}
			}
		}
	}
	if p := board.Position(); p.Givens.String() != classic || p.Digits() != board.Grid() || board.Open() != p.Digits().Blanks() {
		t.Errorf("the position lost track of the board: %v", p)
	}
}

func TestFilledFindsEveryDigitInEveryCell(t *testing.T) {
	var all grid.Grid
	var want grid.Cells
	for c := range grid.AllCells().All() {
		for d := range grid.AllDigits.All() {
			var one grid.Grid
			one[c], all[c], want = d, d, want.With(c)
			if one.Filled() != c.Set() || all.Filled() != want {
				t.Fatalf("with %v in %v: %v alone, and %v after the cells before it", d, c, one.Filled(), all.Filled())
			}
		}
	}
}

func TestWithAtMostCountsCandidates(t *testing.T) {
	givens := grid.MustParse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	b := grid.Position{Givens: givens}.Board()
	for n := range 10 {
		var want grid.Cells
		for c := range b.Open().All() {
			if b.Candidates(c).Len() <= n {
				want = want.With(c)
			}
		}
		if got := b.WithAtMost(n); got != want {
			t.Errorf("at most %d: got %v, want %v", n, got, want)
		}
	}
}
