package synth

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"example.com/sudokubot/solver/variant"
)

func (p *sheetPainter) cageCells() (cages []variant.Cells) {
	for _, cage := range p.cages {
		cages = append(cages, variant.CellsOf(cage.Cells...))
	}
	return cages
}

func (p *sheetPainter) fillCells() {
	for c := range p.position.Cells().All() {
		p.fills[c] = p.paper
	}
	switch {
	case p.Bounding == Coloured && len(p.cages) == 0:
		p.colourApart(p.position.Regions)
	case p.Bounding == Coloured || len(p.cages) > 0 && p.chance(0.12):
		p.colourApart(p.cageCells())
	case p.Bounding == Walled || p.chance(0.1):
		for i := 1; i < len(p.position.Regions); i += 2 {
			p.tintCells(p.position.Regions[i], p.givenInk, 0.12)
		}
	}
	if !p.print && p.Bounding != Coloured {
		p.highlight()
	}
	for c := range p.position.Cells().All() {
		p.tile(p.within(c, point{}), p.style.cell+0.7, 0, p.fills[c])
	}
}

func (p *sheetPainter) tintCells(cells variant.Cells, ink colour, strength float64) {
	for c := range cells.All() {
		p.fills[c] = mix(p.fills[c], ink, strength)
	}
}

// colourApart gives groups that touch different colours, and uses few of them.
func (p *sheetPainter) colourApart(groups []variant.Cells) {
	const hues = 7
	first, reach := p.between(0, 2*math.Pi), p.between(18, 45)
	level, taken := min(max(luma(p.paper), 70), p.between(185, 225)), [hues]variant.Cells{}
	for _, group := range groups {
		i := max(0, slices.IndexFunc(taken[:], func(cells variant.Cells) bool { return !touches(group, cells) }))
		taken[i] = taken[i].Or(group)
		sin, cos := math.Sincos(first + 2*math.Pi*float64(3*i)/hues)
		p.tintCells(group, rgb(color.YCbCrToRGB(uint8(level), uint8(128+reach*cos), uint8(128+reach*sin))), 1)
	}
}

func touches(a, b variant.Cells) bool {
	for c := range a.All() {
		if slices.ContainsFunc(sides[:], func(step image.Point) bool { return neighbour(c, step, b) }) {
			return true
		}
	}
	return false
}

// highlight shows a selection, and a player's colours.
func (p *sheetPainter) highlight() {
	chosen := p.anyCell()
	if p.chance(0.3) {
		p.tintCells(p.position.Peers(chosen), p.accent, p.between(0.08, 0.22))
	}
	if p.chance(0.4) {
		p.tintCells(chosen.Set(), p.accent, p.between(0.25, 0.6))
	}
	for range pick(p.dice, 0, 0, 0, 6) {
		p.tintCells(p.anyCell().Set(), pick(p.dice, grey(130), p.hue(150), p.hue(190)), p.between(0.3, 0.7))
	}
}

func (p *sheetPainter) frameSelection(c variant.Cell) {
	centre, half, width := p.within(c, point{}), p.style.cell/2, p.style.cell*p.between(0.04, 0.15)
	cell := image.Rect(int(centre.X-half), int(centre.Y-half), int(centre.X+half), int(centre.Y+half))
	mask, strength := image.NewAlpha(cell), color.Alpha{A: uint8(p.between(120, 200))}
	draw.Draw(mask, cell, image.NewUniform(strength), image.Point{}, draw.Src)
	draw.Draw(mask, cell.Inset(int(width)), image.Transparent, image.Point{}, draw.Src)
	draw.DrawMask(p.RGBA, cell, image.NewUniform(p.accent), image.Point{}, mask, cell.Min, draw.Over)
}

func (p *sheetPainter) ruleCells() {
	side := float64(p.position.Rows)
	for i := 0.0; i <= side; i++ {
		p.line(p.place(point{Y: i}), p.place(point{X: side, Y: i}), p.thin, p.thinInk)
		p.line(p.place(point{X: i}), p.place(point{X: i, Y: side}), p.thin, p.thinInk)
	}
	bounded, bold := p.position.Regions, p.bold
	switch {
	case p.Bounding == Walled:
		bounded = p.cageCells()
	case p.Bounding == Coloured && len(p.cages) == 0:
		bounded = []variant.Cells{p.position.Cells()}
	}
	if p.Bounding == Walled || p.position.IsJigsaw() { // these lines must be plain to see
		bold = max(bold, 2.2*p.thin, p.thin+1.5)
	}
	for _, group := range bounded {
		for c := range group.All() {
			for i, out := range sides {
				middle, along := pointOf(out).Times(0.5), pointOf(sides[(i+1)%4]).Times(0.5)
				if !neighbour(c, out, group) {
					p.line(p.within(c, middle.Minus(along)), p.within(c, middle.Plus(along)), bold, p.boldInk)
				}
			}
		}
	}
}

func (p *sheetPainter) writeDigit(c variant.Cell) {
	d, pen, ink, offset := p.position.Givens[c], p.given, p.givenInk, p.nudge.Plus(p.look.aside)
	if d == 0 {
		d, pen, ink = p.position.Entries[c], p.entry, p.entryInk
		if p.hand {
			pen, offset = p.unsteady(pen), p.offset(0.06)
		}
	}
	if d == 0 {
		return
	}
	text := p.Alphabet.Write(d)
	pen.width = min(pen.width, pen.width*0.38*p.style.cell*float64(3-len(text))/pen.advance())
	p.write(pen, text, p.within(c, offset), legible(ink, p.fills[c]))
}

func (p *sheetPainter) writeMarks(c variant.Cell) {
	marks, pen := p.position.Marks[c], p.mark
	step := 1.22 * pen.advance() / p.style.cell
	if width := step * float64(marks.Len()); p.layout == centred && width > 0.8 {
		pen.height, step = pen.height*0.8/width, step*0.8/width
	}
	if p.layout != centred {
		pen.height = min(pen.height, 0.9*p.look.markSpread*p.style.cell)
	}
	for i, d := range slices.Collect(marks.All()) {
		offset := keypadPlace(int(d-1) % 9).Times(p.look.markSpread).Plus(p.look.marksAside)
		switch p.layout {
		case centred:
			offset = point{X: step * (float64(i) - float64(marks.Len()-1)/2)}
		case cornered, listed:
			offset = cornerOrder[i%9].Times(p.look.markSpread).Plus(p.look.marksAside)
		default:
		}
		p.write(pen, d.String(), p.within(c, offset), legible(p.markInk, p.fills[c]))
	}
}
