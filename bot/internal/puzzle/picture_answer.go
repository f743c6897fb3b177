package puzzle

import (
	"slices"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// TakeAsAnswer lays a picture that was read by itself over the puzzle that it should answer, as typed digits
// would be. It changes nothing, and reports false, if the picture shows another puzzle.
func (f *Found) TakeAsAnswer(known *variant.Puzzle) bool {
	read := f.Picture
	if read == nil || read.IsProgress() {
		return true
	}
	shown := read.Position
	laid, err := notation.Lay(known, variant.Position{Puzzle: &variant.Puzzle{Size: shown.Size}, Entries: shown.Digits()})
	if err != nil || hasOtherClues(shown.Puzzle, known) {
		return false
	}
	if shown.Open().Empty() { // A given that is missing stays an open cell.
		read.Position, f.Puzzles[0] = laid, laid
	}
	return true
}

// hasOtherClues reports whether a picture has cages, regions or givens that the known puzzle lacks.
func hasOtherClues(shown, known *variant.Puzzle) bool {
	const mostMistaken = 3 // A few of the player's digits may pass for givens.
	if len(known.Regions)+len(known.Drawings) == 0 && known.Givens.Filled().Empty() {
		return false // Only its size is known.
	}
	isOtherRegion := func(region variant.Cells) bool { return !slices.Contains(known.Regions, region) }
	isOtherCage := func(cage variant.Rule) bool {
		return !slices.ContainsFunc(known.Rules, func(r variant.Rule) bool {
			return r.Value == cage.Value && variant.CellsOf(r.Cells...) == variant.CellsOf(cage.Cells...)
		})
	}
	givens := shown.Givens.Filled()
	isOneInk := 3*givens.Len() > 2*shown.Cells().Len() // Then nothing tells givens from the player's digits.
	return slices.ContainsFunc(shown.Rules, isOtherCage) ||
		shown.IsJigsaw() && slices.ContainsFunc(shown.Regions, isOtherRegion) ||
		!isOneInk && givens.Minus(known.Givens.Filled()).Len() > mostMistaken
}
