package locale

import (
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/grid"
)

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

// PictureRead goes with the board as it was read, and says all that is unsure about it.
func (v Voice) PictureRead(read *scan.Reading) string {
	words := v.Text(PictureAsRead)
	if !read.Doubtful.Empty() {
		words += " " + v.PictureDoubts(read.Doubtful)
	}
	if !read.Unread.Empty() {
		words += " " + v.Say("picture.unread", Vars{"N": read.Unread.Len()})
	}
	switch {
	case read.Decorated:
		words += " " + v.Text("picture.decorated")
	case read.Ambiguous:
		words += " " + v.Text("picture.ambiguous")
	}
	return words
}

// PictureDoubts names the cells that may have been misread.
func (v Voice) PictureDoubts(cells grid.Cells) string {
	const mostNamed = 8
	if cells.Len() > mostNamed {
		return v.Say("picture.many-doubts", Vars{"Count": cells.Len()})
	}
	return v.Say("picture.doubts", Vars{"Cells": v.Cells(cells)})
}

// PictureRefused says why a picture gave no puzzle.
func (v Voice) PictureRefused(err *scan.Error) string {
	return v.Say("picture.cause."+string(err.Cause), Vars{"Format": err.Format, "Pixels": scan.MaxMegapixels, "Bytes": scan.MaxMegabytes})
}
