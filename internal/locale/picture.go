package locale

import "example.com/sudokubot/solver/variant"

// What is said of a picture, and the form that corrects its reading.
const (
	PictureAsRead         Phrase = "picture.as-read"
	PictureCorrected      Phrase = "picture.corrected"
	PictureQuestion       Phrase = "picture.question"
	ConfirmButton         Phrase = "picture.confirm"
	PictureOfOtherPuzzle  Phrase = "picture.cause.other-puzzle"
	PictureSkipped        Phrase = "picture.skipped"
	PictureAgain          Phrase = "picture.again"
	PictureAnswerByButton Phrase = "picture.answer-by-button"
	PictureHowToCorrect   Phrase = "picture.how-to-correct"
	PictureNeedsLink      Phrase = "picture.needs-link"
	CorrectButton         Phrase = "picture.correct.button"
	CorrectTitle          Phrase = "picture.correct.title"
	CorrectGivens         Phrase = "picture.correct.givens"
	CorrectEntries        Phrase = "picture.correct.entries"
	CorrectMarks          Phrase = "picture.correct.marks"
	CorrectCages          Phrase = "picture.correct.cages"
	CorrectRegions        Phrase = "picture.correct.regions"
	CorrectionNoMarks     Phrase = "picture.correct.no-marks"
)

// PictureDoubts names the cells that may have been misread.
func (v Voice) PictureDoubts(cells variant.Cells) string {
	const mostNamed = 8
	if cells.Len() > mostNamed {
		return v.Say("picture.many-doubts", Vars{"Count": cells.Len()})
	}
	return v.AboutCells("picture.doubts", cells)
}

// CorrectionNoGrid refuses a field that is no grid of a size.
func (v Voice) CorrectionNoGrid(size variant.Size) string {
	return v.Say("picture.correct.no-grid", Vars{"Cells": size.Rows * size.Columns})
}

// CorrectionNoCage refuses one of the cages, counted from 1.
func (v Voice) CorrectionNoCage(number int) string {
	return v.Say("picture.correct.no-cage", Vars{"Number": number})
}

// CorrectionUncaged asks whether some cells are meant to lose their cages.
func (v Voice) CorrectionUncaged(cells int) string {
	return v.Say("picture.correct.uncaged", Vars{"N": cells})
}

// CorrectionNoRegions refuses regions that do not divide a grid evenly.
func (v Voice) CorrectionNoRegions(size variant.Size) string {
	return v.Say("picture.correct.no-regions", Vars{"Side": size.Rows})
}
