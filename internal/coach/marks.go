package coach

import "example.com/sudokubot/internal/locale"

// MarksTaken says how the position's pencil marks were taken. It is empty if there are none, or if
// they lack nothing, so that it makes no difference.
func (c *Coach) MarksTaken(say locale.Voice) string {
	switch {
	case !c.HasMarks() && !c.HasNotes():
		return ""
	case c.engine.withCandidates(c.AsCandidates()).Marks == c.engine.withCandidates(c.Unmarked()).Marks:
		return ""
	case !c.HasMarks():
		return say.Say("marks.notes", nil)
	case c.HasNotes():
		return say.Say("marks.both", nil)
	}
	return say.Say("marks.candidates", nil)
}
