package scan

import (
	"testing"

	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

// listed returns the example with every candidate marked.
func listed() grid.Position { return new(grid.Position{Givens: example}.Board()).Position() }

func screenOf(seed uint64, p grid.Position) []byte {
	return jpegOf(drawn(seed, synth.Options{Position: &p, Screen: true}).Image)
}

// These styles have faint lines or none, so that rows of marks stand out more.
func TestMeshIsNotDrawnToRowsOfMarks(t *testing.T) {
	t.Parallel()
	p := listed()
	for _, seed := range []uint64{9_000_050, 9_000_521, 9_000_812, 9_001_082} {
		sample := drawn(seed, synth.Options{Position: &p, Screen: true})
		v := must(search(t.Context(), sample.Image))
		if off := v.Mesh.Distance(&sample.Mesh); off > 0.15 || v.digits() != example {
			t.Errorf("seed %d: the mesh is %.2f cells off, and reads %v", seed, off, v.digits())
		}
	}
}

func TestMarkThatCannotBeThereIsNoAccusation(t *testing.T) {
	t.Parallel()
	const r1c3, r1c4 = grid.Cell(2), grid.Cell(3)
	mistakes := func(p grid.Position) grid.Cells {
		checked := must(solver.Check(t.Context(), must(Read(t.Context(), screenOf(9_000_010, p))).Position))
		return checked.Mistakes()
	}
	p := listed()
	p.Marks[r1c3] = grid.DigitsOf(1, 2, 9) // as if its 4 were misread
	if got := mistakes(p); !got.Empty() {
		t.Errorf("%v is accused on a tidy board", got)
	}
	p.Marks[r1c4] |= grid.DigitsOf(9)
	if got := mistakes(p); got != r1c3.Set() {
		t.Errorf("found [%v] among marks that are out of date, want r1c3", got)
	}
}
