package scan

import (
	"testing"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
)

func TestOnlyDoubtfulCellsAreSettled(t *testing.T) {
	misread := example
	misread[0] = 6 // it is a 5
	for _, c := range []struct {
		odds     float32
		want     grid.Grid
		doubtful grid.Cells
	}{
		{0.7, example, grid.CellsOf(0)},
		{0.97, misread, grid.CellsOf(0)},
		{0.999, misread, grid.Cells{}},
	} {
		var v view
		for i, d := range example {
			v.guesses[i].odds[d] = 1
		}
		v.guesses[0].odds[6], v.guesses[0].odds[5] = c.odds, 1-c.odds
		if got, doubtful := v.settle(t.Context()); got != c.want || doubtful != c.doubtful {
			t.Errorf("at %v: got %v, doubting %v", c.odds, got, doubtful)
		}
	}
}

func TestAFaintDigitThatFitsIsKept(t *testing.T) {
	played := example
	played[2] = 4
	for name, c := range map[string]struct {
		guess guess
		want  grid.Grid
	}{
		"the true digit": {guess{odds: [10]float32{0: 0.6, 4: 0.4}}, played},
		"another digit":  {guess{odds: [10]float32{0: 0.6, 1: 0.4}}, example},
		"a lone mark":    {guess{odds: [10]float32{0: 0.6, 4: 0.4}, marked: 0.6}, example},
	} {
		var v view
		for i, d := range example {
			v.guesses[i].odds[d] = 1
		}
		v.guesses[2] = c.guess
		if got, doubtful := v.settle(t.Context()); got != c.want || doubtful != grid.CellsOf(2) {
			t.Errorf("%s: got %v, doubting %v", name, got, doubtful)
		}
	}
}

func TestGivensAreToldFromEntries(t *testing.T) {
	plain := cell.Cell{Paper: cell.Colour{255, 128, 128}, Glyph: cell.Glyph{Height: 0.5, Stroke: 0.1, Ink: cell.Colour{0, 128, 128}}}
	blue, light, shaded := plain, plain, plain
	blue.Glyph.Ink, light.Glyph.Stroke, shaded.Paper[0] = cell.Colour{80, 190, 80}, 0.06, 220

	played := grid.Position{Givens: example}
	played.Entries[2], played.Entries[3], played.Entries[78] = 4, 6, 3
	where := func(holds func(c grid.Cell) bool, look cell.Cell) *[81]cell.Cell {
		var cells [81]cell.Cell
		for c := range grid.AllCells().All() {
			if cells[c] = plain; holds(c) {
				cells[c] = look
			}
		}
		return &cells
	}
	for name, c := range map[string]struct {
		cells *[81]cell.Cell
		want  grid.Position
	}{
		"by ink":    {where(played.Entries.Filled().Has, blue), played},
		"by weight": {where(played.Entries.Filled().Has, light), played},
		"by shade":  {where(example.Filled().Has, shaded), played},
		"no sign":   {where(example.Filled().Has, plain), grid.Position{Givens: played.Digits()}},
		"a highlighted value": {
			where(func(c grid.Cell) bool { return example[c] == 4 }, blue), grid.Position{Givens: example},
		},
		"a look that leaves no puzzle": {
			where(func(c grid.Cell) bool { return c < 27 }, blue), grid.Position{Givens: example},
		},
	} {
		if got := split(t.Context(), c.cells, c.want.Digits()); got != c.want {
			t.Errorf("%s: the entries are %v", name, got.Entries)
		}
	}
}

func TestASecondLookDoesNotLoseAProperPuzzle(t *testing.T) {
	viewOf := func(digits grid.Grid, confidence float32) *view {
		var v view
		for i, d := range digits {
			v.guesses[i].odds[d] = confidence
		}
		return &v
	}
	sparse, mistaken := example, example
	clear(sparse[:27])
	mistaken[2] = 1 // it is a 4
	first := viewOf(example, 0.8)
	for digits, want := range map[grid.Grid]bool{example: true, mistaken: true, sparse: false} {
		second := viewOf(digits, 1)
		if got := anyPuzzle(t.Context()).prefers(second, first); got != want || second.clarity() <= first.clarity() {
			t.Errorf("%v: got %v, at a clarity of %v against %v", digits, got, second.clarity(), first.clarity())
		}
	}
}
