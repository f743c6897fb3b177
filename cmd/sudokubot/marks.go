package main

import (
	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// marksAs is a way to take pencil marks.
type marksAs string

const (
	asRead       marksAs = "auto"
	asNotes      marksAs = "notes"
	asCandidates marksAs = "candidates"
)

func addMarksFlag(cmd *cobra.Command) *enum[marksAs] {
	return addEnum(cmd, "marks", "how to take pencil marks; notes rule nothing out", asRead, []marksAs{asRead, asNotes, asCandidates})
}

func (m marksAs) take(p variant.Position) variant.Position {
	switch m {
	case asNotes:
		return p.AsNotes()
	case asCandidates:
		return p.AsCandidates()
	default:
		return p
	}
}

// footer is a last line that says how the marks were taken, unless the flag has said so.
func (m marksAs) footer(say locale.Voice, c *coach.Coach) string {
	taken := c.MarksTaken(say)
	switch {
	case m != asRead || taken == "":
		return ""
	case c.HasMarks():
		return "\n" + taken + " " + say.Text(locale.AsNotesFlag)
	}
	return "\n" + taken + " " + say.Text(locale.AsCandidatesFlag)
}
