package explain

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func (w Words) single(s technique.Step) string {
	values := vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit}
	if single := s.Single(); single.InHouse {
		values["House"] = w.voice.House(single.House)
	}
	return w.say("step.single."+string(s.Technique), values)
}

func (w Words) lockedCandidates(b *grid.Board, s technique.Step) string {
	locked := s.Intersection()
	return w.say("step.locked", vars{
		"Digit": s.Digits, "From": w.voice.House(locked.Base), "Into": w.voice.House(locked.Cover),
		"Cells": w.oneOfCells(b.Places(s.Digits.First()).And(locked.Base.Cells())),
	})
}

func (w Words) subset(key string, s technique.Step) string {
	return w.say(key, vars{
		"Cells": w.voice.Cells(s.Subset().Cells), "Digits": w.allOf(s.Digits), "Houses": w.houses(s.Houses), "Count": s.Digits.Len(),
	})
}

func (w Words) fish(s technique.Step) string {
	fish := s.Fish()
	values := vars{"Digit": s.Digits, "Base": w.houses(fish.Base), "Cover": w.houses(fish.Cover)}
	if fish.Fins.Empty() {
		return w.say("step.fish", values)
	}
	values["Fins"] = w.oneOfCells(fish.Fins)
	return w.say("step.finned-fish", values)
}

func (w Words) wing(b *grid.Board, s technique.Step) string {
	wing := s.Wing()
	pivot, left, right, z := wing.Pivot, wing.LeftPincer, wing.RightPincer, wing.Shared.Set()
	return w.say("step.wing."+string(s.Technique), vars{
		"Pivot": pivot.Cells, "Options": w.oneOf(b.Candidates(pivot.Cells.First())),
		"Left": left.Cells, "Right": right.Cells, "LeftOptions": w.oneOf(left.Digits), "RightOptions": w.oneOf(right.Digits),
		"X": left.Digits &^ z, "Y": right.Digits &^ z, "Z": z,
	}) + " " + w.inOneOf(pivot.Cells.Or(left.Cells).Or(right.Cells).And(b.Places(wing.Shared)), wing.Shared)
}

func (w Words) rectangle(b *grid.Board, s technique.Step) string {
	r := s.Rectangle()
	floor, roof, lost := r.Floor, r.Roof, s.Remove[0]
	extras := roof.Digits &^ s.Digits
	values := vars{
		"Corners": w.voice.Cells(r.Corners()), "Digits": w.allOf(s.Digits), "Floor": w.voice.Cells(floor.Cells),
		"Roof": w.voice.Cells(roof.Cells), "AnyRoof": w.oneOfCells(roof.Cells), "Extras": w.oneOf(extras),
		"Cell": lost.Cell, "Lost": lost.Digit, "Other": s.Digits &^ lost.Digit.Set(),
	}
	if len(s.Houses) > 0 {
		values["Houses"] = w.houses(s.Houses)
	}
	if s.Form == technique.OneExtra {
		values["AnyRoof"] = w.oneOfCells(roof.Cells.And(b.Places(extras.First())))
	}
	if s.Form == technique.RoofSubset {
		values["Houses"] = w.houses(slices.DeleteFunc(housesOf(roof.Cells.Or(r.Subset.Cells)), func(h grid.House) bool {
			return !slices.ContainsFunc(s.Remove, func(c grid.Candidate) bool { return h.Cells().Has(c.Cell) })
		}))
		values["Cells"], values["Set"] = w.voice.Cells(r.Subset.Cells), w.allOf(r.Subset.Digits)
	}
	switch s.Technique {
	case technique.HiddenRectangle:
		values["Opposite"] = r.Opposite
		return w.say("step.rectangle.deadly", values) + " " + w.say("step.rectangle.hidden", values)
	case technique.AvoidableRectangle:
		return w.say("step.rectangle.deadly", values) + " " + w.say("step.rectangle.avoidable."+string(s.Form), values)
	}
	return w.say("step.rectangle.deadly", values) + " " + w.say("step.rectangle.unique."+string(s.Form), values)
}

func (w Words) sueDeCoq(s technique.Step) string {
	crossing := s.Crossing()
	core, line, box := crossing.Core, crossing.LineSet, crossing.BoxSet
	values := vars{
		"Core": w.voice.Cells(core.Cells), "Line": w.voice.House(crossing.Line), "Box": w.voice.House(crossing.Box),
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
