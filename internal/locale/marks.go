package locale

import "example.com/sudokubot/solver/grid"

// What changes how pencil marks are taken.
const (
	AsNotesButton      Phrase = "marks.notes-button"
	AsCandidatesButton Phrase = "marks.candidates-button"
	AsNotesFlag        Phrase = "marks.notes-flag"
	AsCandidatesFlag   Phrase = "marks.candidates-flag"
)

// MarksTaken says how a position's pencil marks were taken. It is empty if there are none, or if
// they lack nothing, so that it makes no difference.
func (v Voice) MarksTaken(p grid.Position) string {
	switch {
	case p == p.Unmarked() || p.AsCandidates().Board() == p.Unmarked().Board():
		return ""
	case !p.HasMarks():
		return v.Say("marks.notes", nil)
	case p.HasNotes():
		return v.Say("marks.both", nil)
	}
	return v.Say("marks.candidates", nil)
}
