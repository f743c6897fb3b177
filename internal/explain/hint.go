package explain

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// WhySingle gives the reason for a single without its conclusion.
func (w Words) WhySingle(s technique.Step) string {
	values := vars{"Cell": s.Place.Cell}
	if single := s.Single(); single.InHouse {
		values["House"] = w.voice.House(single.House)
	}
	return w.say("hint.titled", vars{"Technique": w.voice.TechniqueTitle(s.Technique), "Text": w.say("hint.why."+string(s.Technique), values)})
}

// Placed announces a step's digit, and for a single the reason that the hint has held back.
func (w Words) Placed(s technique.Step) string {
	text := w.say("hint.placed", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	if s.Family() == technique.SingleFamily {
		return text + " " + w.single(s)
	}
	return text
}

// Explained is a step's name and reason. A chain's notation follows if all fits in room characters.
func (w Words) Explained(b *grid.Board, s technique.Step, room int) string {
	text := w.say("hint.titled", vars{"Technique": w.voice.TechniqueTitle(s.Technique), "Text": w.Step(b, s)})
	if notation := w.Notation(s); notation != "" {
		if both := text + "\n" + w.monospace(notation); len([]rune(both)) <= room {
			return both
		}
	}
	return text
}

// monospace takes a block for several lines, whose indents a code span would lose.
func (w Words) monospace(text string) string {
	switch {
	case w.voice.IsPlain():
		return text
	case strings.Contains(text, "\n"):
		return "```\n" + text + "\n```"
	}
	return "`" + text + "`"
}

// SmallPrint is the lines below a step in chat: how to spot its pattern, and how to read its picture.
// Each starts with a line break.
func (w Words) SmallPrint(s technique.Step) (text string) {
	if s.Family() != technique.SingleFamily {
		text = "\n-# " + w.voice.HowToSpot(s.Technique)
	}
	return text + w.Legend(s)
}

// Legend is a line break and how to read the arrows of a step's picture, if it has any.
func (w Words) Legend(s technique.Step) string {
	switch {
	case s.Family() == technique.ColouringFamily:
		return "\n" + w.say("pattern.colour-legend", nil)
	case len(s.Chains) > 0:
		return "\n" + w.say("hint.legend", nil)
	}
	return ""
}
