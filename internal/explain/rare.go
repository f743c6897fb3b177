package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func (w Words) wxyzWing(b *grid.Board, s technique.Step) string {
	set := s.BentSet()
	return w.say("rare.wxyz-wing", vars{
		"Pivot": set.Pivot, "Wings": w.voice.Cells(set.Wings), "Digits": w.allOf(set.Digits),
		"Bound": w.allOf(set.Digits &^ set.Free.Set()), "Free": set.Free,
		"Places": w.oneOfCells(set.Pivot.Or(set.Wings).And(b.Places(set.Free))),
	})
}

func (w Words) complexFish(s technique.Step) string {
	fish := s.Fish()
	values := vars{
		"Digit": s.Digits, "Base": w.eachHouse(fish.Base), "Cover": w.eachHouse(fish.Cover), "Count": len(fish.Base),
	}
	if fish.Fins.Empty() {
		return w.say("rare.fish", values)
	}
	values["Fins"] = w.oneOfCells(fish.Fins)
	return w.say("rare.finned-fish", values)
}

func (w Words) eachHouse(houses []grid.House) string {
	var names []string
	for _, h := range houses {
		names = append(names, w.voice.House(h))
	}
	return w.voice.List(names)
}

func (w Words) template(s technique.Step) string {
	values := vars{"Digit": s.Digits, "Cell": s.Place.Cell}
	sentences := []string{w.say("rare.template.ways", values)}
	if s.Form == technique.Crossed {
		sentences = append(sentences, w.say("rare.template.crossed", nil))
	}
	if s.Places() {
		return strings.Join(append(sentences, w.say("rare.template.every", values)), " ")
	}
	return strings.Join(append(sentences, w.say("rare.template.none", values)), " ")
}

func (w Words) sectors(s technique.Step) string {
	set := s.Sectors()
	var gifts []string
	for i, h := range set.Houses {
		values := vars{"House": w.voice.House(h), "Digits": w.allOf(set.Digits[i])}
		gifts = append(gifts, w.say("rare.msls.gives", values))
	}
	text := w.say("rare.msls.set", vars{
		"Count": set.Cells.Len(), "Cells": strings.ReplaceAll(cellsNotation(set.Cells), ",", ", "),
		"Gifts": strings.Join(gifts, "; "),
	})
	if s.Form == technique.SKLoop {
		return w.say("rare.msls.sk-loop", nil) + " " + text
	}
	return text
}

func (w Words) exocet(b *grid.Board, s technique.Step) string {
	r := s.Rocket()
	var covers []string
	for d := range s.Digits.All() {
		if cover, _ := r.Cover(b, d); len(cover) > 0 {
			covers = append(covers, w.say("rare.exocet.cover", vars{"Digit": d, "Houses": w.eachHouse(cover)}))
		}
	}
	text := w.say("rare.exocet.pattern", vars{
		"Base": w.voice.Cells(r.Base.Cells), "Digits": w.oneOf(s.Digits), "Covers": strings.Join(covers, "; "),
		"Lines":   w.eachHouse(slices.Sorted(slices.Values(r.CrossLines))),
		"Targets": w.oneOfCells(grid.CellsOf(r.Targets[:]...)),
	})
	if s.Form != technique.Mirrored {
		return text
	}
	options := r.Options(b)
	for i, target := range r.Targets {
		values := vars{"Target": target, "Mirror": w.oneOfCells(r.Mirrors[i]), "Digits": w.oneOf(options[i])}
		twin, isOnly := r.Twin(b, i)
		if isOnly && b.Candidates(twin)&^options[i] != 0 {
			values["Twin"] = twin
			text += " " + w.say("rare.exocet.twin", values)
		} else if options[i] != s.Digits {
			text += " " + w.say("rare.exocet.mirror", values)
		}
	}
	return text
}

func (w Words) tridagon(s technique.Step) string {
	t := s.Trivalue()
	values := vars{"Cells": w.voice.Cells(t.Cells), "Digits": w.allOf(s.Digits), "Odd": w.voice.House(t.Odd)}
	pattern := w.say("rare.tridagon.pattern", values)
	if len(t.Cases) == 0 {
		guard := vars{"Cell": t.Guards.Cells, "Digits": w.oneOf(t.Guards.Digits)}
		return pattern + " " + w.say("rare.tridagon.one", guard)
	}
	var guardians []string
	for _, c := range t.Cases {
		guardians = append(guardians, fact(c.Assume))
	}
	opening := pattern + " " + w.say("rare.tridagon.several", vars{"Guardians": w.either(guardians)})
	return w.branchByBranch(s, func(branches [][]string, shortened bool) string {
		lines := []string{opening}
		for i, c := range t.Cases {
			lines = append(lines, w.guardianCase(c, branches[i]))
		}
		if shortened {
			lines = append(lines, w.say("forcing.shortened", nil))
		}
		return strings.Join(append(lines, w.say("rare.tridagon.agree", nil)), "\n")
	})
}

func (w Words) guardianCase(c technique.Chain, consequences []string) string {
	values := vars{"Assumption": w.claim(c.Assume), "Consequences": strings.Join(consequences, ", ")}
	opposite := c.End()
	opposite.On = !opposite.On
	switch {
	case len(c.Links) == 0:
		return w.say("forcing.case-at-once", values)
	case c.Assume == opposite || slices.ContainsFunc(c.Links, func(l technique.Link) bool { return l.To == opposite }):
		return w.say("forcing.case", values) + " " + w.say("rare.tridagon.impossible", nil)
	}
	return w.say("forcing.case", values)
}
