package render

import (
	"image/color"

	"example.com/sudokubot/solver/scene"
)

func (c *canvas) allMarks(b board) {
	roles := make(map[scene.Candidate]scene.Role, len(b.Styles))
	for _, style := range b.Styles {
		roles[style.Candidate] = style.Role
	}
	for cell := range scene.Cell(c.size.Cells()) {
		if d, _ := b.digit(cell); d != 0 {
			continue
		}
		candidates, notes := of(b.Candidates, cell), of(b.Notes, cell)
		for d := scene.Digit(1); d <= c.size.Highest; d++ {
			mark := scene.Candidate{Cell: cell, Digit: d}
			hidden := b.inFog(cell) && roles[mark] == "" // Only those of a hint are known to tell nothing of the fog.
			switch {
			case candidates.Has(d) && !hidden:
				c.mark(mark, markInk, looks[roles[mark]].mark)
			case notes.Has(d):
				c.mark(mark, entryInk, looks[roles[mark]].mark)
			case candidates|notes == 0 && roles[mark] == scene.Placed:
				style := looks[scene.Placed].mark
				c.disc(c.cellCentre(cell), 37, style.disc)
				c.character(givenType, numeral(d), c.cellCentre(cell), style.ink)
			}
		}
	}
}

func (c *canvas) mark(mark scene.Candidate, plainInk color.RGBA, style markStyle) {
	at, d := c.markCentre(mark), mark.Digit
	if style == (markStyle{}) {
		c.digit(c.marks.plain, d, at, plainInk)
		return
	}
	c.disc(at, c.marks.radius+0.5, style.rim)
	if style.disc != style.rim {
		c.disc(at, c.marks.radius-2.5, style.disc)
	}
	c.character(c.marks.bold, numeral(d), at, style.ink)
	if style.struck {
		slant := point{1, -1}.times(c.marks.radius - 1.5)
		c.stroke(at.minus(slant), at.plus(slant), 3, wrongInk)
	}
}
