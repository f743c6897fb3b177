package explain

import (
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// WhySingleIn gives the reason for a naked single or a full house without its conclusion. It is the next
// step in a player's position, and may rest on their marks.
func (w Words) WhySingleIn(p grid.Position, s technique.Step) string {
	values, key := vars{"Cell": s.Place.Cell}, "hint.why."+string(s.Technique)
	if single := s.Single(); single.InHouse {
		values["House"] = w.voice.House(single.House)
	}
	if ownRemovals(p, new(p.Board()), s) == [10]grid.Cells{} {
		return w.Titled(s.Technique, w.say(key, values), "", 0)
	}
	if s.Technique == technique.NakedSingle {
		key = "marks.naked-single" // Its row, column and box would not tell.
	}
	return w.Titled(s.Technique, w.say(key, values), "", 0) + "\n" + w.say("marks.rests-on-untold", nil)
}

// Placed announces a step's digit, and for a single the reason that the hint has held back.
func (w Words) Placed(s technique.Step) string {
	text := w.say("hint.placed", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	if s.Family() == technique.SingleFamily {
		return text + " " + w.single(s)
	}
	return text
}

// Titled puts a technique's name before a text. Any notation follows if all fits in room characters.
func (w Words) Titled(id technique.ID, text, notation string, room int) string {
	return w.Headed(w.voice.TechniqueTitle(id), text, notation, room)
}

// Headed is Titled with any title.
func (w Words) Headed(title, text, notation string, room int) string {
	text = w.say("hint.titled", vars{"Technique": title, "Text": text})
	if both := text + "\n" + w.monospace(notation); notation != "" && utf8.RuneCountInString(both) <= room {
		return both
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
	case len(s.Chains) > 0 && s.Family() != technique.MedusaFamily:
		return "\n" + w.say("hint.legend", nil)
	}
	return ""
}
