package synth

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

// cageStyle has its lengths in cells.
type cageStyle struct {
	inset, width  float64
	period, inked float64 // of the dashes; inked is their share of it
	gapped        bool    // the outline stops short of each cell's side
	openAtRim     bool    // there is no outline along the grid's frame
	manyColours   bool
	ink           colour

	sum        pen
	sumInk     colour
	sumAt      point   // its top left, from that of the cell
	sumSpacing float64 // in widths of a digit
	backing    float64 // the rim of the label behind a sum; negative for none
	labelInk   *colour // if it is not the cell's
	leftmost   bool    // the sum is in the first cell by columns, and not by rows
	aside      point   // of digits, to leave room for the sum
	marksAside point
	markSpread float64
}

func (p *sheetPainter) cageStyle() cageStyle {
	cell := p.style.cell
	s := cageStyle{
		width:  max(0.8/cell, p.scaled(0.01, 0.035)),
		period: max(2.2/cell, pick(p.dice, p.scaled(0.04, 0.24), p.scaled(0.04, 0.24), p.between(0.04, 0.08))),
		inked: pick(p.dice, p.between(0.35, 0.75), p.between(0.45, 0.65), p.between(0.45, 0.65),
			p.between(0.5, 0.7), 1),
		gapped: p.chance(0.2), openAtRim: p.chance(0.15), manyColours: p.chance(0.06), leftmost: p.chance(0.15),
		ink:        legible(mix(pick(p.dice, p.givenInk, p.givenInk, p.accent), p.paper, p.between(0, 0.55)), p.paper),
		markSpread: p.between(0.19, 0.3),
	}
	s.inset = max(p.between(0.045, 0.135), (max(p.thin+2.4, p.bold+0.6)/cell+s.width)/2)
	if p.chance(0.06) && s.inked < 1 && p.Bounding == Lined && len(p.cages) > 0 {
		s.inset, s.width, p.sheet.OnTheLine = 0, max(s.width, 0.03, (p.bold+1)/cell), true
		s.period, s.ink = max(s.period, 4*s.width), p.givenInk
		p.thinInk, p.boldInk = mix(p.paper, p.givenInk, 0.2), mix(p.paper, p.givenInk, 0.4)
	}
	p.styleSums(&s)
	if len(p.cages) > 0 {
		s.aside = pick(p.dice, point{}, point{}, point{X: p.between(0, 0.07), Y: p.between(0, 0.08)})
		s.marksAside = point{X: p.between(0, 0.06), Y: max(0, s.sumAt.Y+s.sum.height/cell+s.markSpread-0.42)}
		s.markSpread = min(s.markSpread, 0.37-s.marksAside.Y)
		p.given.height = min(p.given.height, 0.62*cell)
		p.entry.height = min(p.entry.height, 0.62*cell)
	}
	return s
}

func (p *sheetPainter) styleSums(s *cageStyle) {
	family := pick(p.dice, p.Fonts...)
	for family.Hand {
		family = pick(p.dice, p.Fonts...)
	}
	height := pick(p.dice, p.between(0.11, 0.2), p.between(0.13, 0.2), p.between(0.15, 0.28))
	smallest := 6.5
	if p.print {
		smallest = 10
	}
	s.sum = pen{face: pick(p.dice, family.Faces...), width: p.between(0.85, 1.1)}
	s.sum.height = min(max(smallest, height*p.style.cell), 0.28*p.style.cell)
	s.sumInk = mix(pick(p.dice, p.givenInk, p.givenInk, s.ink, p.accent), p.paper, pick(p.dice, 0, p.between(0, 0.4)))
	s.sumSpacing, s.backing = p.between(1.04, 1.3), p.between(0.005, 0.045)
	switch p.IntN(6) {
	case 0, 1: // inside the outline
		s.sumAt, s.backing = point{X: s.inset + p.between(0.02, 0.07), Y: s.inset + p.between(0.02, 0.07)}, -1
	case 2, 3: // in a gap of it
		s.sumAt = point{X: p.between(0.03, 0.12), Y: p.between(0.03, 0.12)}
	case 4: // on the outline's corner, with little room
		s.sumAt = point{X: p.between(0.02, s.inset+0.01), Y: p.between(0.02, s.inset+0.01)}
		s.backing = p.between(0.001, 0.02)
	default: // over the grid's lines
		s.sumAt = point{X: p.between(-0.02, 0.06), Y: p.between(-0.04, 0.06)}
		s.backing = pick(p.dice, s.backing, s.backing, -1)
	}
	if s.backing > 0 && p.chance(0.3) {
		s.labelInk = new(pick(p.dice, p.paper, p.paper, p.paper, p.paper, p.paper, s.ink))
	}
}

func (p *sheetPainter) outline(cage variant.Rule) {
	if p.Bounding != Lined {
		return
	}
	cells, ink, edge := variant.CellsOf(cage.Cells...), p.look.ink, 0.5-p.look.inset
	if p.look.manyColours {
		ink = p.hue(luma(p.accent))
	}
	for _, c := range cage.Cells {
		end := func(out, along image.Point) point {
			reach := 0.5
			switch {
			case p.look.gapped || !neighbour(c, along, cells):
				reach = edge
			case neighbour(c, along.Add(out), cells):
				reach += p.look.inset
			}
			return p.within(c, pointOf(out).Times(edge).Plus(pointOf(along).Times(reach)))
		}
		for i, out := range sides {
			atRim, along := !neighbour(c, out, p.position.Cells()), sides[1+(i%2)]
			if !neighbour(c, out, cells) && (!atRim || !p.look.openAtRim) {
				p.dashed(end(out, along.Mul(-1)), end(out, along), ink)
			}
		}
	}
}

func (p *sheetPainter) dashed(from, to point, ink colour) {
	length, width := to.Minus(from).Len(), p.look.width*p.style.cell
	period, phase := p.look.period*p.style.cell, p.Float64()
	if p.sheet.OnTheLine { // both cages draw this line
		phase = 0
	}
	if p.look.inked == 1 && !p.DashDot {
		period, phase = length, 0
	}
	for i := 0; (float64(i)-phase)*period < length; i++ {
		start, inked := (float64(i)-phase)*period, p.look.inked
		if p.DashDot {
			inked = [2]float64{0.8, 0.25}[i%2]
			start += float64(i%2) * 0.25 * period
		}
		if end := min(start+inked*period, length); end > 0 {
			a, b := from.Toward(to, max(start, 0)/length), from.Toward(to, end/length)
			half := point{X: max(math.Abs(b.X-a.X), width), Y: max(math.Abs(b.Y-a.Y), width)}.Times(0.5)
			p.box(a.Toward(b, 0.5), half, 0, ink)
		}
	}
}

func (p *sheetPainter) writeSum(cage variant.Rule) {
	if cage.Value == 0 {
		return
	}
	s, text, c := &p.look, strconv.Itoa(cage.Value), slices.Min(cage.Cells)
	if s.leftmost {
		c = slices.MinFunc(cage.Cells, func(a, b variant.Cell) int {
			return cmp.Or(a.Column()-b.Column(), a.Row()-b.Row())
		})
	}
	digit := min(s.sum.advance()*s.sumSpacing, 0.21*p.style.cell)
	pen := s.sum
	pen.width *= digit / (s.sum.advance() * s.sumSpacing)
	half := point{X: digit * float64(len(text)), Y: pen.height}.Times(0.5)
	centre, paper := p.within(c, s.sumAt.Minus(point{X: 0.5, Y: 0.5})).Plus(half), p.fills[c]
	p.sheet.Sums[c] = Sum{cage.Value, s.sumAt.Plus(half.Times(1 / p.style.cell))}
	if s.labelInk != nil {
		paper = *s.labelInk
	}
	if rim := s.backing * p.style.cell; rim > 0 {
		p.box(centre, half.Plus(point{X: rim, Y: rim}), 0, paper)
	}
	ink := s.sumInk
	if math.Abs(luma(ink)-luma(paper)) < 75 { // small print needs more contrast than a digit
		ink = legible(paper, paper)
	}
	for i, r := range text {
		shift := point{X: digit*(float64(i)+0.5) - half.X}
		p.write(pen, string(r), centre.Plus(shift), ink)
	}
}
