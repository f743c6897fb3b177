package locale

import (
	"strings"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// The options that take a puzzle.
const (
	AboutPuzzleOption  Phrase = "input.option.puzzle"
	AboutPrivateOption Phrase = "input.option.private"
)

// NoSingleSolution goes before the caveats of a puzzle that cannot be played.
const NoSingleSolution Phrase = "input.caveat.no-single"

// Cause says why a text is not a puzzle.
func (v Voice) Cause(err *notation.Error) string {
	// Found has no backtick, so that it stays within its code span.
	return v.Say("input.cause."+string(err.Cause), Vars{"N": err.Count, "Row": err.Row, "Cell": err.Cell, "Found": err.Found})
}

// Unreadable adds to the cause on which line it is, if that is not plain.
func (v Voice) Unreadable(err *notation.Error) string {
	why := v.Cause(err)
	if err.Line <= 1 || err.Line == err.Row {
		return why
	}
	return v.Say("input.on-line", Vars{"Why": why, "Line": err.Line})
}

// MoreTrouble counts what else was meant as a puzzle and could not be read.
func (v Voice) MoreTrouble(n int) string { return v.Say("input.more-trouble", Vars{"N": n}) }

// Caveats names what was passed over or assumed when a puzzle was read. It is empty if nothing was.
func (v Voice) Caveats(p *variant.Puzzle) string {
	var sentences []string
	for _, c := range p.Caveats {
		high, wide, _ := strings.Cut(c.Text, "x")
		facts := Vars{"Text": c.Text, "High": high, "Wide": wide}
		sentences = append(sentences, v.Say("input.caveat."+string(c.Kind), facts))
	}
	if len(sentences) > 0 && p.Unread && p.Text == "" {
		sentences = append(sentences, v.Say("input.caveat.advice", nil))
	}
	return strings.Join(sentences, " ")
}
