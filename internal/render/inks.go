package render

import (
	"image/color"
	"slices"
)

// Inks returns the colours of a board without drawings, but for their soft edges. The first is the paper's.
func Inks() color.Palette { return slices.Clone(inks) }
