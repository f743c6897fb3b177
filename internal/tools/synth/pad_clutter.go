package synth

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
)

// clutter draws all that lies under a player's digits.
func (p *padPainter) clutter() {
	some := func(perCell float64, paint func()) {
		for range int(perCell*float64(p.side*p.side) + p.Float64()) {
			paint()
		}
	}
	some(pick(p.dice, 0, 0, 0.1, 0.5), p.tint)
	some(pick(p.dice, 0, 0.1, 0.2, 0.3), p.thickLine)
	some(pick(p.dice, 0, 0, 0.1, 0.3), p.arrow)
	some(pick(p.dice, 0, 0, 0.05, 0.2), p.shape)
	some(pick(p.dice, 0, 0.1, 0.3), p.tint)
	some(pick(p.dice, 0, 0, 0.1, 0.4), p.cage)
	p.rule()
	some(pick(p.dice, 0, 0, 0.1, 0.5), p.dot)
	some(0.05, p.selection)
}

func (p *padPainter) anyCentre() point {
	return point{X: float64(p.IntN(p.side)) + 0.5, Y: float64(p.IntN(p.side)) + 0.5}
}

// drawingInk is any colour on which the player's ink still shows.
func (p *padPainter) drawingInk() colour {
	for {
		ink := pick(p.dice, grey(207), grey(p.between(90, 235)), p.anyColour(), mix(p.anyColour(), p.paper, 0.4))
		apart := func(c colour) bool {
			hue := math.Abs(float64(c.B)-luma(c)-float64(ink.B)+luma(ink)) +
				math.Abs(float64(c.R)-luma(c)-float64(ink.R)+luma(ink))
			return math.Abs(luma(c)-luma(ink))+hue/4 > 36
		}
		if apart(p.entryInk) && apart(p.markInk) {
			return ink
		}
	}
}

func (p *padPainter) area(centre point, reach float64) image.Rectangle {
	half := point{X: reach, Y: reach}
	from, to := p.at(centre.Minus(half)), p.at(centre.Plus(half))
	return image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
}

func (p *padPainter) wash(area image.Rectangle, ink colour, strength float64) {
	veil := color.NRGBA{R: ink.R, G: ink.G, B: ink.B, A: uint8(255 * strength)}
	draw.Draw(p.RGBA, area, image.NewUniform(veil), image.Point{}, draw.Over)
}

// tint colours a cell, or a part of one, as where it has two colours.
func (p *padPainter) tint() {
	centre := p.anyCentre()
	area := p.area(centre, 0.5)
	p.wash(area, p.drawingInk(), p.between(0.4, 0.85))
	if p.chance(0.15) {
		sin, cos := math.Sincos(p.between(0, 2*math.Pi))
		middle, half := p.at(centre), point{X: 0.5, Y: 0.5}
		ink := mix(p.paper, p.drawingInk(), 0.6)
		p.shade(p.at(centre.Minus(half)), p.at(centre.Plus(half)), ink, func(q point) float64 {
			return q.Minus(middle).Cross(point{X: cos, Y: sin})
		})
	}
}

// path goes from a cell to its neighbours.
func (p *padPainter) path() []point {
	points := []point{p.anyCentre()}
	for range 1 + p.IntN(4) {
		step := pick(p.dice, cornerPlaces[:8]...)
		points = append(points, points[len(points)-1].Plus(step))
	}
	return points
}

func (p *padPainter) stroke(points []point, width float64, ink colour) {
	for i := range len(points) - 1 {
		p.line(p.at(points[i]), p.at(points[i+1]), width*p.pitch, ink)
	}
}

func (p *padPainter) thickLine() {
	points, ink := p.path(), p.drawingInk()
	p.stroke(points, p.scaled(0.07, 0.38), ink)
	if p.chance(0.35) {
		p.tile(p.at(points[0]), p.pitch*p.between(0.55, 0.88), 1, ink)
	}
}

func (p *padPainter) thinInk() colour {
	return pick(p.dice, p.lineInk, grey(207), grey(p.between(110, 210)), p.drawingInk())
}

func (p *padPainter) arrow() {
	points, ink, width := p.path(), p.thinInk(), p.scaled(0.018, 0.085)
	last := len(points) - 1
	back := points[last-1].Minus(points[last])
	back = back.Times(1 / back.Len())
	points[last] = points[last].Plus(back.Times(pick(p.dice, 0, 0, 0.1, 0.2, -0.1)))
	tip, aside, head := points[last], point{X: -back.Y, Y: back.X}, p.between(0.1, 0.25)
	p.stroke(points, width, ink)
	p.stroke([]point{tip.Plus(back.Plus(aside).Times(head)), tip, tip.Plus(back.Minus(aside).Times(head))}, width, ink)
	p.ring(points[0], p.between(0.62, 0.88), width, 1, ink)
}

func (p *padPainter) ring(centre point, side, width, roundness float64, ink colour) {
	p.tile(p.at(centre), p.pitch*(side+width), roundness, ink)
	p.tile(p.at(centre), p.pitch*(side-width), roundness, pick(p.dice, p.paper, p.paper, p.paper, grey(255)))
}

// shape draws a disc, a square, a diamond, or the corners of a cell that is a maximum.
func (p *padPainter) shape() {
	centre, side := p.anyCentre(), p.between(0.5, 0.88)
	switch lot := p.Float64(); {
	case lot < 0.6:
		p.tile(p.at(centre), p.pitch*side, pick(p.dice, 0.0, 1), p.drawingInk())
	case lot < 0.75:
		p.ring(centre, side, p.scaled(0.02, 0.07), pick(p.dice, 0.0, 1), p.thinInk())
	default:
		ink, reach := p.thinInk(), pick(p.dice, 0.08, side/2)
		for _, out := range cornerPlaces[4:8] {
			tip, aside := centre.Plus(out.Times(side/2)), point{X: out.Y, Y: out.X}
			left, right := tip.Plus(aside.Minus(out).Times(reach)), tip.Minus(aside.Plus(out).Times(reach))
			p.stroke([]point{left, tip, right}, 0.025, ink)
		}
	}
}

func (p *padPainter) cage() {
	inset := p.between(0.05, 0.11)
	from := p.anyCentre().Plus(point{X: inset - 0.5, Y: inset - 0.5})
	to := from.Plus(point{X: float64(1+p.IntN(2)) - 2*inset, Y: float64(1+p.IntN(2)) - 2*inset})
	corners := []point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}, from}
	ink, perCell := pick(p.dice, p.lineInk, p.lineInk, p.thinInk()), p.between(6, 11)
	for i := range 4 {
		count := int(corners[i].Minus(corners[i+1]).Len() * perCell)
		p.dashes(p.at(corners[i]), p.at(corners[i+1]), count, 0.55, p.pitch*0.022, ink)
	}
	sum, small := strconv.Itoa(3+p.IntN(30)), p.mark
	small.height = p.pitch * p.between(0.12, 0.17)
	half := point{X: small.advance()*0.6*float64(len(sum)) + 1, Y: small.height*0.6 + 1}
	at := p.at(from.Minus(point{X: inset - 0.03, Y: inset - 0.04})).Plus(half)
	p.box(at, half, 0, pick(p.dice, p.paper, p.paper, p.paper, grey(245)))
	p.write(small, sum, at, p.lineInk)
}

func (p *padPainter) rule() {
	ink, thin, thick := mix(p.lineInk, p.paper, p.scaled(0.02, 0.6)), p.between(0.006, 0.012), p.between(0.02, 0.04)
	for i := range p.side + 1 {
		width, middle := pick(p.dice, thin, thin, thick), float64(p.side)/2
		p.box(p.at(point{X: float64(i), Y: middle}), point{X: width, Y: middle}.Times(p.pitch), 0, ink)
		p.box(p.at(point{X: middle, Y: float64(i)}), point{X: middle, Y: width}.Times(p.pitch), 0, ink)
	}
}

// dot draws a dot or a letter between two cells, or a circle with digits between four.
func (p *padPainter) dot() {
	centre, small := p.anyCentre().Plus(pick(p.dice, point{X: 0.5}, point{Y: 0.5})), p.mark
	switch lot := p.Float64(); {
	case lot < 0.4:
		p.ring(centre, p.between(0.2, 0.36), 0.025, 1, p.lineInk)
	case lot < 0.7:
		p.tile(p.at(centre), p.pitch*p.between(0.2, 0.36), 1, pick(p.dice, p.lineInk, grey(0)))
	case lot < 0.85:
		p.tile(p.at(centre), p.pitch*0.28, 0, p.paper)
		p.write(small, pick(p.dice, "X", "V"), p.at(centre), p.lineInk)
	default:
		centre = p.anyCentre().Plus(point{X: 0.5, Y: 0.5})
		p.ring(centre, p.between(0.5, 0.75), 0.025, 1, p.lineInk)
		small.height = p.pitch * p.between(0.13, 0.18)
		for _, down := range []float64{-0.1, 0.1} {
			p.write(small, strconv.Itoa(11+p.IntN(88)), p.at(centre.Plus(point{Y: down})), p.lineInk)
		}
	}
}

func (p *padPainter) selection() {
	centre, ink := p.anyCentre(), pick(p.dice, rgb(0, 126, 255), rgb(0, 126, 255), p.anyColour())
	outer, inner := p.area(centre, 0.5), p.area(centre, p.between(0.36, 0.45))
	p.wash(inner, grey(255), pick(p.dice, 0, 0.4, 0.4))
	p.wash(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), ink, 0.7)
	p.wash(image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), ink, 0.7)
	p.wash(image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), ink, 0.7)
	p.wash(image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), ink, 0.7)
}
