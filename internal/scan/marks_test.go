package scan

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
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
		v := must(anyPuzzle(t.Context()).bestView(t.Context(), sample.Image, lattice.Quick))
		if off := v.Mesh.Distance(&sample.Mesh); off > 0.15 || v.digits() != example {
			t.Errorf("seed %d: the mesh is %.2f cells off, and reads %v", seed, off, v.digits())
		}
	}
}

func TestMarkThatCannotBeThereIsNoAccusation(t *testing.T) {
	t.Parallel()
	const r1c3, r1c4 = grid.Cell(2), grid.Cell(3)
	mistakes := func(p grid.Position) grid.Cells {
		checked := must(solver.Check(t.Context(), must(readClassic(t.Context(), screenOf(9_000_010, p))).Position))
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

func TestNobodyIsAccusedWhereManyCellsAreIllegible(t *testing.T) {
	const r1c3 = grid.Cell(2)
	solution, _ := solutionOf(t.Context(), example)
	for unread, accused := range map[int]bool{2: true, 12: false} {
		p := listed()
		p.Marks[r1c3] &^= solution[r1c3].Set()
		r := markReader{
			pass: markNet().NewPass(1), sights: map[grid.Cell]*sight{r1c3: {patch: &cell.Patch{}}},
			board: p.Unmarked().Board(), marks: p.Marks, marked: example.Blanks(),
		}
		for _, c := range slices.Collect(r.marked.All())[1:][:unread] {
			r.marked, r.unread = r.marked.Without(c), r.unread.With(c)
		}
		r.dropDoubtfulMistakes(solution)
		if r.marked.Has(r1c3) != accused {
			t.Errorf("with %d illegible cells, [%v] are left unread", unread, r.unread)
		}
	}
}

func TestRulesTellAPlacesDigitWhereItAlwaysLooksLikeAnother(t *testing.T) {
	board, sights := grid.Position{Givens: example}.Board(), map[grid.Cell]*sight{}
	placeFor := func(d grid.Digit) int { return (2+int(d-1)/3*4)*cell.Spots + 2 + int(d-1)%3*4 }
	for c := range board.Open().All() {
		s := &sight{}
		for spot := range s.odds {
			s.odds[spot][0] = 1
		}
		for d := range board.Candidates(c).All() {
			s.odds[placeFor(d)][0], s.odds[placeFor(d)][d] = 0, 1
		}
		if board.Candidates(c).Has(9) {
			s.odds[placeFor(9)] = [cell.MarkClasses]float32{8: 0.9, 9: 0.1}
		}
		sights[c] = s
	}
	if l, fixed := layoutOf(sights, &board); !fixed || l[8] != placeOf(placeFor(8)) || l[9] != placeOf(placeFor(9)) {
		t.Errorf("got %v, fixed: %t", l, fixed)
	}
}
