package scan

import (
	"math"
	"slices"
)

// usualHeight returns that of the board's digits, or zero if too few are clear.
func (v *view) usualHeight() float64 {
	var heights []float64
	for c := range v.where(func(g *guess) bool { return g.legibility() > sure }).All() {
		heights = append(heights, v.board.Close[c].Glyph.Height)
	}
	if len(heights) < minGivens {
		return 0
	}
	slices.Sort(heights)
	return heights[len(heights)*6/10]
}

// demoteSmallDigits takes a digit for a pencil mark if it is of a mark's size, and clearly smaller
// than the board's other digits. The net sees one cell at a time, and cannot know that.
func (v *view) demoteSmallDigits(usual float64) {
	const tallestMark = 0.29 // of a cell
	for c := range v.guesses {
		g, height := &v.guesses[c], v.board.Close[c].Glyph.Height
		switch {
		case height == 0 || height > tallestMark*v.board.Zoom || height > 0.83*usual || g.odds[0] > sureIfImproper:
		case g.odds[0] > 0.5 || v.board.Zoom > 1 && g.legibility() < sureIfImproper:
			g.odds, g.marked = [10]float32{1}, 1
		default:
			g.odds[g.digit()], g.odds[0], g.marked = 0.4, 0.5, 1
		}
	}
}

// demoteMarkedCells asks the mark net about unclear cells on a board of small digits. Enlarged,
// a 5 amid other marks looks like a digit, and a row of marks like a number.
func (v *view) demoteMarkedCells(usual float64) {
	if v.board.Zoom == 1 {
		return
	}
	pass := markNet().NewPass(1)
	for c := range v.below(sureIfImproper).All() {
		if v.guesses[c].legibility() > sureIfProper && math.Abs(v.board.Close[c].Glyph.Height-usual) < 0.1*usual {
			continue // the mark net knows no large digits, and can see two marks in one
		}
		if marks, _ := sightOf(pass, &v.board.Whole[c].Patch).read(); marks.Len() >= 2 {
			v.guesses[c].odds, v.guesses[c].marked = [10]float32{1}, 1
		}
	}
}
