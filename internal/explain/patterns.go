package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func (w Words) single(s technique.Step) string {
	values := vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit}
	if len(s.Houses) > 0 {
		values["House"] = w.voice.House(s.Houses[0])
	}
	return w.say("step.single."+string(s.Technique), values)
}

func (w Words) lockedCandidates(s technique.Step) string {
	return w.say("step.locked", vars{
		"Digit": s.Digits, "From": w.voice.House(s.Houses[0]), "Into": w.voice.House(s.Houses[1]), "Cells": w.oneOfCells(s.Parts[0].Cells),
	})
}

func (w Words) subset(key string, s technique.Step) string {
	return w.say(key, vars{
		"Cells": w.voice.Cells(s.Parts[0].Cells), "Digits": w.allOf(s.Digits), "Houses": w.houses(s.Houses), "Count": s.Digits.Len(),
	})
}

func (w Words) fish(s technique.Step) string {
	n := len(s.Houses) / 2
	values := vars{"Digit": s.Digits, "Base": w.houses(s.Houses[:n]), "Cover": w.houses(s.Houses[n:])}
	if len(s.Parts) == 1 {
		return w.say("step.fish", values)
	}
	values["Fins"] = w.oneOfCells(s.Parts[1].Cells)
	return w.say("step.finned-fish", values)
}

func (w Words) wing(b *grid.Board, s technique.Step) string {
	pivot, left, right := s.Parts[0], s.Parts[1], s.Parts[2]
	z := left.Digits & right.Digits
	return w.say("step.wing."+string(s.Technique), vars{
		"Pivot": pivot.Cells, "Options": w.oneOf(b.Candidates(pivot.Cells.First())), "Left": left.Cells, "Right": right.Cells,
		"X": left.Digits &^ z, "Y": right.Digits &^ z, "Z": z,
	})
}

// colouring tells one or more conclusions from the same colours, which it names as the picture
// paints their roles.
func (w Words) colouring(steps ...technique.Step) string {
	colour := func(p technique.Part) string {
		return w.say("step.colours.name."+[...]string{"blue", "orange", "grey", "turquoise"}[p.Role-technique.First], nil)
	}
	parts := slices.SortedFunc(slices.Values(steps[0].Parts), func(p, q technique.Part) int { return cmp.Compare(p.Role, q.Role) })
	digit := steps[0].Digits
	text := w.say("step.colours.first", vars{"Digit": digit, "A": parts[0].Cells, "B": parts[1].Cells})
	if len(parts) > 2 {
		text += " " + w.say("step.colours.second", vars{"C": parts[2].Cells, "D": parts[3].Cells})
	}
	for _, s := range steps {
		values := vars{"Digit": digit}
		for i, p := range s.Parts {
			values[[...]string{"Mine", "MyOpposite", "Theirs", "TheirOpposite"}[i]] = colour(p)
		}
		text += " " + w.say("step.colours."+string(s.Technique)+"."+string(s.Form), values)
	}
	return text
}

func (w Words) rectangle(s technique.Step) string {
	floor, roof, lost := s.Parts[0], s.Parts[1], s.Remove[0]
	extras := roof.Digits &^ s.Digits
	values := vars{
		"Corners": w.voice.Cells(floor.Cells.Or(roof.Cells)), "Digits": w.allOf(s.Digits), "Floor": w.voice.Cells(floor.Cells),
		"Roof": w.voice.Cells(roof.Cells), "AnyRoof": w.oneOfCells(roof.Cells), "Extras": w.oneOf(extras),
		"Cell": lost.Cell, "Lost": lost.Digit, "Other": s.Digits &^ lost.Digit.Set(),
	}
	if len(s.Houses) > 0 {
		values["Houses"] = w.houses(s.Houses)
	}
	if s.Form == technique.RoofSubset {
		values["Cells"], values["Set"] = w.voice.Cells(s.Parts[2].Cells), w.allOf(s.Parts[2].Digits)
	}
	switch s.Technique {
	case technique.HiddenRectangle:
		values["Opposite"] = floor.Cells.Or(roof.Cells).Minus(s.Houses[0].Cells()).Minus(s.Houses[1].Cells())
		return w.say("step.rectangle.deadly", values) + " " + w.say("step.rectangle.hidden", values)
	case technique.AvoidableRectangle:
		return w.say("step.rectangle.deadly", values) + " " + w.say("step.rectangle.avoidable."+string(s.Form), values)
	}
	return w.say("step.rectangle.deadly", values) + " " + w.say("step.rectangle.unique."+string(s.Form), values)
}

func (w Words) sueDeCoq(s technique.Step) string {
	core, line, box := s.Parts[0], s.Parts[1], s.Parts[2]
	values := vars{
		"Core": w.voice.Cells(core.Cells), "Line": w.voice.House(s.Houses[0]), "Box": w.voice.House(s.Houses[1]),
		"LineCells": w.voice.Cells(line.Cells), "LineDigits": w.allOf(line.Digits | core.Digits&^box.Digits),
		"BoxCells": w.voice.Cells(box.Cells), "BoxDigits": w.allOf(box.Digits | core.Digits&^line.Digits),
		"Count": core.Cells.Or(line.Cells).Or(box.Cells).Len(), "Digits": w.allOf(s.Digits),
		"Twice": "",
	}
	if both := line.Digits & box.Digits; both != 0 {
		values["Twice"] = w.allOf(both)
	}
	return w.say("step.sue-de-coq", values)
}
