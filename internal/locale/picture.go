package locale

import "example.com/sudokubot/solver/grid"

// What is said of a picture, and the form that corrects its reading.
const (
	PictureAsRead     Phrase = "picture.as-read"
	PictureCorrected  Phrase = "picture.corrected"
	PictureQuestion   Phrase = "picture.question"
	ConfirmButton     Phrase = "picture.confirm"
	PictureSkipped    Phrase = "picture.skipped"
	CorrectButton     Phrase = "picture.correct.button"
	CorrectTitle      Phrase = "picture.correct.title"
	CorrectGivens     Phrase = "picture.correct.givens"
	CorrectEntries    Phrase = "picture.correct.entries"
	CorrectMarks      Phrase = "picture.correct.marks"
	CorrectionNoGrid  Phrase = "picture.correct.no-grid"
	CorrectionNoMarks Phrase = "picture.correct.no-marks"
)

// PictureDoubts names the cells that may have been misread.
func (v Voice) PictureDoubts(cells grid.Cells) string {
	const mostNamed = 8
	if cells.Len() > mostNamed {
		return v.Say("picture.many-doubts", Vars{"Count": cells.Len()})
	}
	return v.Say("picture.doubts", Vars{"Cells": v.Cells(cells)})
}
