package explain

import (
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
)

// PictureRead goes with the board as it was read, and says all that is unsure about it.
func (w Words) PictureRead(read *scan.Reading) string {
	words := w.voice.Text(locale.PictureAsRead)
	if !read.Doubtful.Empty() {
		words += " " + w.voice.PictureDoubts(read.Doubtful)
	}
	if read.DoubtsCages {
		words += " " + w.say("picture.check-cages", nil)
	}
	if !read.Unread.Empty() {
		words += " " + w.say("picture.unread", vars{"N": read.Unread.Len()})
	}
	switch {
	case read.Decorated:
		words += " " + w.say("picture.decorated", nil)
	case read.Ambiguous:
		words += " " + w.say("picture.ambiguous", nil)
	case read.FewGivens:
		words += " " + w.say("picture.few-givens", nil)
	case read.Unsolvable:
		words += " " + w.say("picture.unsolvable", nil)
	}
	return words
}

// PictureRefused says why a picture gave no puzzle.
func (w Words) PictureRefused(err *scan.Error) string {
	values := vars{"Format": err.Format, "Pixels": scan.MaxMegapixels, "Bytes": scan.MaxMegabytes}
	return w.say("picture.cause."+string(err.Cause), values)
}
