package render

import (
	"image/color"
	"slices"
)

// Inks returns the colours of a board without drawings, but for their soft edges. The first is the paper's.
func Inks() color.Palette { return slices.Clone(inks) }

// PlainInks returns the colours of the paper, and of givens, entries and candidates.
func PlainInks() (ground, given, entry, mark color.RGBA) { return paper, givenInk, entryInk, markInk }
