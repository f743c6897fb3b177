package explain

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Focus is where a hint points: at some houses, or else at a digit, or else at its Cells.
type Focus struct {
	Houses []grid.House
	Digit  grid.Digit
	Cells  grid.Cells
	// Start is where to begin, if the cells are too many to name.
	Start grid.Cell
}

// WhereToLook is the gentlest nudge.
func (w Words) WhereToLook(f Focus) string {
	const mostNamed = 12
	switch {
	case len(f.Houses) > 0:
	case f.Digit != 0:
		return w.say("hint.at-digit", vars{"Digit": f.Digit})
	case f.Cells.Len() <= mostNamed:
		return w.say("hint.at-cells", vars{"Cells": w.voice.Cells(f.Cells)})
	default:
		return w.say("hint.at-long-chain", vars{"Cell": f.Start})
	}
	var names []string
	for _, h := range f.Houses {
		names = append(names, w.voice.House(h))
	}
	return w.say("hint.at-houses", vars{"Houses": w.voice.List(names)})
}

// FocusOf returns a place to look that holds a step's whole pattern, and tells no more than it
// must: a house or two, or a digit, or three houses, or else the pattern's cells.
func FocusOf(b *grid.Board, s technique.Step) Focus {
	cells, digits := patternOf(s)
	if own := inHouses(s.Houses); len(s.Houses) > 0 && len(s.Houses) <= 2 && cells.Within(own.Cells) {
		return own
	}
	if digits.Len() == 1 && !s.Places() {
		return Focus{Digit: digits.First(), Cells: b.Places(digits.First())}
	}
	for most := 1; most <= 3; most++ {
		if houses := cover(cells, most); houses != nil {
			slices.Sort(houses)
			return inHouses(houses)
		}
	}
	focus := Focus{Cells: cells, Start: cells.First()}
	if len(s.Chains) > 0 && len(s.Chains[0].Links) > 0 {
		focus.Start = s.Chains[0].Links[0].From.Cells.First()
	}
	return focus
}

// patternOf returns the cells and digits that a step argues with.
func patternOf(s technique.Step) (cells grid.Cells, digits grid.Digits) {
	digits = s.Digits
	for _, half := range s.Halves {
		more, others := patternOf(half)
		cells, digits = cells.Or(more), digits|others
	}
	for _, part := range s.Parts {
		cells, digits = cells.Or(part.Cells), digits|part.Digits
	}
	for _, chain := range s.Chains {
		cells = cells.Or(chain.Assume.Cells)
		for _, link := range chain.Links {
			cells, digits = cells.Or(link.From.Cells).Or(link.To.Cells), digits|link.From.Digit.Set()|link.To.Digit.Set()
		}
	}
	if s.Places() {
		cells = cells.With(s.Place.Cell)
	}
	return cells, digits
}

// cover returns at most so many houses that hold all the cells, boxes for choice, or nil.
func cover(cells grid.Cells, most int) []grid.House {
	if cells.Empty() {
		return []grid.House{}
	}
	if most == 0 {
		return nil
	}
	first := cells.First()
	for _, h := range []grid.House{first.Box(), first.Row(), first.Column()} {
		if rest := cover(cells.Minus(h.Cells()), most-1); rest != nil {
			return append(rest, h)
		}
	}
	return nil
}

func inHouses(houses []grid.House) Focus {
	focus := Focus{Houses: houses}
	for _, h := range houses {
		focus.Cells = focus.Cells.Or(h.Cells())
	}
	return focus
}
