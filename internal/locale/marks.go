package locale

// What changes how pencil marks are taken.
const (
	AsNotesButton      Phrase = "marks.notes-button"
	AsCandidatesButton Phrase = "marks.candidates-button"
	AsNotesFlag        Phrase = "marks.notes-flag"
	AsCandidatesFlag   Phrase = "marks.candidates-flag"
)
