package puzzle

import (
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// TakeAsAnswer lays a picture that does not look like a puzzle over it, as typed digits would be. It changes
// nothing, and reports false, if the digits are those of another puzzle.
func (f *Found) TakeAsAnswer(known *variant.Puzzle) bool {
	read := f.Picture
	if read == nil {
		return true
	}
	shown := read.Position
	if !read.IsProgress() {
		digits := variant.Position{Puzzle: &variant.Puzzle{Size: shown.Size}, Entries: shown.Digits()}
		var err error
		if shown, err = notation.Lay(known, digits); err != nil {
			return false
		}
	}
	if breaksMostRules(shown) {
		return false
	}
	if read.Position.Open().Empty() { // A given that is missing stays an open cell.
		read.Position, f.Puzzles[0] = shown, shown
	}
	return true
}

// breaksMostRules knows another puzzle's full grid where its looks do not tell. To count its right digits
// would be surer, but a player could use that to test a few of their own.
func breaksMostRules(p variant.Position) bool {
	return p.Open().Empty() && 2*coach.For(p).Clash().Cells.Len() > p.Cells().Len()
}
