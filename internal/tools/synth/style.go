package synth

import (
	"image/color"
	"math"

	"example.com/sudokubot/solver/grid"
)

// ruling is how cells are set apart.
type ruling int

const (
	ruled     ruling = iota
	unframed         // no outer line
	ticked           // short strokes between cells
	boxesOnly        // no line between the cells of a box
	tiled            // gaps in place of lines
	dashed
)

// layout is how pencil marks are arranged.
type layout int

const (
	keypad layout = iota
	numpad        // 7 8 9 on top
	centred
	cornered
	listed // in rows from the top left
	ringed // round the edge
)

type style struct {
	print  bool // on paper
	ruling ruling
	layout layout

	cell, boxGap, thin, bold float64 // pixels
	tileSide, roundness      float64 // of tiles, and of what lies behind digits

	page, paper, accent, thinInk, boldInk colour
	givenInk, entryInk, markInk           colour
	given, entry, mark                    pen
	litMark                               grid.Digit // has litInk behind it
	litInk                                colour
	hand                                  bool    // entries and marks are handwritten
	nudge                                 point   // of digits from the centre, in cells
	markSpread                            float64 // from the centre to a corner mark, in cells
}

func (d dice) style(opts Options, cell float64) *style {
	s := &style{
		cell: cell, print: opts.Paper || !opts.Screen && d.chance(0.2),
		ruling: pick(d, ruled, ruled, ruled, ruled, ruled, unframed, ticked, boxesOnly, tiled, tiled),
		layout: pick(d, keypad, keypad, keypad, keypad, numpad, centred, centred, cornered, listed),
		thin:   max(0.8, cell*d.scaled(0.01, 0.035)), tileSide: d.between(0.84, 0.96), roundness: pick(d, 0, 0.15, 0.3, 0.5, 1),
		nudge: point{X: d.between(-0.02, 0.02), Y: d.between(-0.06, 0.06)}, markSpread: d.between(0.25, 0.33),
	}
	s.bold = s.thin * d.between(1.3, 3.2)
	switch {
	case opts.Dashed:
		s.ruling = dashed
	case s.print:
		s.ruling = ruled
	case s.ruling == tiled:
		s.boxGap = cell * d.between(0, 0.14)
	}
	d.colours(s)
	d.pens(s, opts.Fonts)
	if !opts.Screen && !s.print && d.chance(0.25) {
		s.litMark, s.litInk = d.digit(), pick(d, d.hue(d.between(150, 230)), rgb(255, 255, 0), rgb(110, 255, 110))
	}
	switch {
	case opts.Paper:
		d.typeset(s, opts.Fonts)
	case !opts.Screen && !s.print && cell > 42 && d.chance(0.3): // tiny marks, far out
		s.layout, s.markSpread = pick(d, keypad, ringed), d.between(0.31, 0.39)
		s.mark.height = min(s.mark.height, max(7, cell*d.between(0.11, 0.17)))
	}
	return s
}

// hue returns a vivid colour of about a brightness.
func (d dice) hue(level float64) colour {
	sin, cos := math.Sincos(d.between(0, 2*math.Pi))
	reach := d.between(35, 90)
	return rgb(color.YCbCrToRGB(uint8(level), uint8(128+reach*cos), uint8(128+reach*sin)))
}

func (d dice) colours(s *style) {
	paper, ink, vivid := pick(d, 255, d.between(195, 255)), d.between(0, 90), d.between(60, 140)
	if !s.print && d.chance(0.4) {
		paper, ink, vivid = pick(d, 0, d.between(10, 80), d.between(10, 50)), d.between(165, 255), d.between(140, 200)
	}
	s.paper = mix(grey(paper), d.hue(paper), pick(d, 0, 0, 0.1, 0.35))
	s.accent = d.hue(vivid)
	s.givenInk = mix(grey(ink), d.hue(ink), pick(d, 0, 0, 0.2))
	s.entryInk = pick(d, s.accent, s.accent, s.accent, s.givenInk, mix(s.givenInk, s.paper, 0.4))
	if d.chance(0.08) {
		s.givenInk, s.entryInk = s.entryInk, s.givenInk
	}
	s.markInk = mix(pick(d, s.givenInk, s.givenInk, s.entryInk), s.paper, d.between(0, 0.5))
	s.boldInk = mix(pick(d, grey(ink), grey(ink), s.accent), s.paper, d.between(0, 0.6))
	s.thinInk = mix(s.boldInk, s.paper, pick(d, 0, d.between(0.3, 0.8)))
	s.page = pick(d, s.paper, s.paper, mix(s.paper, s.accent, 0.15), d.hue(d.between(30, 220)))
	if s.ruling == tiled {
		s.page, s.paper = s.paper, mix(s.paper, grey(ink), d.between(0.07, 0.2))
	}
}

// typeset gives the givens the look of a book or a newspaper.
func (d dice) typeset(s *style, fonts []Family) {
	family := pick(d, fonts...)
	for family.Hand {
		family = pick(d, fonts...)
	}
	s.given = pen{face: pick(d, family.Faces...), height: d.between(0.42, 0.68) * s.cell, width: d.between(0.92, 1.08)}
	s.givenInk = grey(d.between(0, 60))
}

func (d dice) pens(s *style, fonts []Family) {
	family := pick(d, fonts...)
	height := pick(d, d.between(0.4, 0.72), d.between(0.4, 0.62), d.between(0.22, 0.8), d.between(0.22, 0.6))
	s.given = pen{face: pick(d, family.Faces...), height: max(9, height*s.cell), width: d.between(0.88, 1.12), handlike: family.Hand}
	if d.chance(0.05) {
		s.given.slant = d.between(0.1, 0.25)
	}
	s.entry = s.given
	if other := pick(d, fonts...); other.Hand && (s.print || d.chance(0.3)) {
		family, s.hand = other, true
		s.entry.face, s.entry.handlike = pick(d, other.Faces...), true
	} else if d.chance(0.4) {
		s.entry.face = pick(d, family.Faces...)
	}
	s.mark = s.entry
	s.mark.face, s.mark.handlike = pick(d, family.Faces...), family.Hand
	s.mark.height = min(s.cell*d.between(0.15, 0.27), d.between(0.55, 0.76)*s.given.height)
}

// unsteady varies a pen as a hand does.
func (d dice) unsteady(p pen) pen {
	p.height *= d.between(0.85, 1.1)
	p.width *= d.between(0.8, 1.2)
	p.slant, p.turn = d.between(-0.1, 0.3), d.between(-0.12, 0.12)
	return p
}

// legible returns ink, or else black or white, whichever shows on paper.
func legible(ink, paper colour) colour {
	switch {
	case math.Abs(luma(ink)-luma(paper)) > 45:
		return ink
	case luma(paper) > 150:
		return grey(0)
	}
	return grey(255)
}
