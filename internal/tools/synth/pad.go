package synth

import (
	"image"
	"image/draw"
	"math"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

// Pad is a picture of a board in an app for variants, and the truth about it. Nothing on it follows any rule.
type Pad struct {
	Image image.Image
	// Corners are those of the cells, by row and column.
	Corners [][]point
	// Cells go row by row.
	Cells []PadCell
}

// PadCell is what a player has put in a cell.
type PadCell struct {
	Digit variant.Digit
	Zero  bool
	Marks []PadMark
}

// PadMark is a pencil mark, with its centre in shares of the cell's side.
type PadMark struct {
	Digit variant.Digit
	At    point
}

// PadOptions choose what is drawn.
type PadOptions struct {
	Fonts []Family
	// Side is the number of cells across, and Pitch the least and the greatest side of one, in pixels.
	Side  int
	Pitch [2]float64
	// Filled and Marked are the shares of cells with a digit and with marks.
	Filled, Marked float64
}

type padPainter struct {
	dice
	canvas
	padStyle
	corner point
	side   int
	pitch  float64
}

// DrawPad draws digits and marks over random lines, circles, cages and colours.
func DrawPad(seed uint64, opts PadOptions) *Pad {
	p := &padPainter{dice: newDice(seed), side: opts.Side}
	p.pitch = p.scaled(opts.Pitch[0], opts.Pitch[1])
	p.padStyle = p.dice.padStyle(opts.Fonts, p.pitch)
	p.corner = point{X: p.pitch/8 + p.between(2, 6), Y: p.pitch/8 + p.between(2, 6)}
	size := p.pitch*(float64(p.side)+0.25) + 8
	p.canvas = newCanvas(size, size, p.paper)
	p.clutter()
	pad := &Pad{Cells: make([]PadCell, p.side*p.side)}
	for i := range pad.Cells {
		origin := p.at(point{X: float64(i % p.side), Y: float64(i / p.side)})
		switch lot := p.Float64(); {
		case lot < opts.Filled:
			pad.Cells[i] = p.anyDigit(origin)
		case lot < opts.Filled+opts.Marked:
			pad.Cells[i].Marks = p.anyMarks(origin)
		}
	}
	pad.Image = p.worn()
	slip := p.offset(0.03)
	for row := range p.side + 1 {
		pad.Corners = append(pad.Corners, make([]point, p.side+1))
		for column := range p.side + 1 {
			pad.Corners[row][column] = p.at(point{X: float64(column), Y: float64(row)}.Plus(slip))
		}
	}
	return pad
}

// at turns a place in cells into one in pixels.
func (p *padPainter) at(place point) point { return p.corner.Plus(place.Times(p.pitch)) }

// worn does to the picture what scaling and chat apps do.
func (p *padPainter) worn() image.Image {
	if p.chance(0.25) {
		p.soften()
	}
	if p.chance(0.6) {
		return p.compress(p.RGBA, 55)
	}
	return p.RGBA
}

// soften moves the picture by a part of a pixel, which blurs it as scaling does.
func (p *padPainter) soften() {
	for _, next := range []int{4, p.Stride} {
		share := p.IntN(128)
		for i := range len(p.Pix) - next {
			p.Pix[i] = uint8((int(p.Pix[i])*(256-share) + int(p.Pix[i+next])*share) >> 8)
		}
	}
}

func (p *padPainter) anyDigit(origin point) PadCell {
	cell, ink := PadCell{Digit: p.anyValue()}, p.entryInk
	text := cell.Digit.String()
	switch {
	case p.chance(0.02):
		cell, text = PadCell{Zero: true}, "0"
	case p.numbers:
		text = strconv.Itoa(int(cell.Digit))
	}
	switch lot := p.Float64(); {
	case lot < 0.2:
		ink = p.lineInk
	case lot < 0.25:
		ink = p.clashInk
	}
	p.letter(p.entry, text, origin.Plus(p.middle.Times(p.pitch)), ink)
	return cell
}

func (p *padPainter) anyValue() variant.Digit { return variant.Digit(1 + p.IntN(p.highest)) }

func (p *padPainter) anyMarks(origin point) []PadMark {
	some := func(count int) (digits variant.Digits) {
		for digits.Len() < count {
			digits |= p.anyValue().Set()
		}
		return digits
	}
	centre, corner := some(pick(p.dice, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8)), some(1+p.IntN(5))
	switch lot := p.Float64(); {
	case p.keypad:
		return p.keypadMarks(origin, centre|corner)
	case lot < 0.65:
		return p.centreMarks(origin, centre)
	case lot < 0.85:
		return p.cornerMarks(origin, corner)
	}
	return append(p.centreMarks(origin, centre), p.cornerMarks(origin, corner)...)
}

// centreMarks writes a row, which gets smaller when it would not fit.
func (p *padPainter) centreMarks(origin point, digits variant.Digits) (marks []PadMark) {
	small, count := p.mark, float64(digits.Len())
	step := small.advance() * p.tracking / p.pitch
	shrink := min(1, p.widestRow/(count*step))
	small.height *= shrink
	for d := range digits.All() {
		along := (float64(len(marks)) - (count-1)/2) * step * shrink
		marks = append(marks, p.oneMark(small, origin, PadMark{d, p.middle.Plus(point{X: along})}))
	}
	return marks
}

var cornerPlaces = []point{
	{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {Y: -1}, {Y: 1}, {X: -1}, {X: 1}, {},
}

func (p *padPainter) cornerMarks(origin point, digits variant.Digits) (marks []PadMark) {
	for d := range digits.All() {
		at := p.middle.Plus(cornerPlaces[len(marks)].Times(p.spread))
		marks = append(marks, p.oneMark(p.mark, origin, PadMark{d, at}))
	}
	return marks
}

func (p *padPainter) keypadMarks(origin point, digits variant.Digits) (marks []PadMark) {
	across, small := int(math.Ceil(math.Sqrt(float64(p.highest)))), p.mark
	step := 3 * max(p.spread, 0.24) / float64(across)
	small.height = min(small.height, 0.78*step*p.pitch)
	for d := range digits.All() {
		key := point{X: float64(int(d-1) % across), Y: float64(int(d-1) / across)}
		at := key.Minus(point{X: 1, Y: 1}.Times(float64(across-1) / 2)).Times(step).Plus(p.middle)
		marks = append(marks, p.oneMark(small, origin, PadMark{d, at}))
	}
	return marks
}

func (p *padPainter) oneMark(small pen, origin point, mark PadMark) PadMark {
	ink := p.markInk
	if p.chance(p.clashing) {
		ink = p.clashInk
	}
	p.letter(small, mark.Digit.String(), origin.Plus(mark.At.Times(p.pitch)), ink)
	return mark
}

// letter writes a text, with a rim of paper if the style has one.
func (p *padPainter) letter(with pen, text string, at point, ink colour) {
	if len(text) > 1 {
		with.width *= 0.85
	}
	for i, r := range text {
		shift := (float64(i) - float64(len(text)-1)/2) * with.advance() * 1.1
		mask := with.mask(r, at.Plus(point{X: shift}))
		for _, by := range []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			if p.halo > 0 {
				area := mask.Rect.Add(by.Mul(p.halo))
				draw.DrawMask(p.RGBA, area, image.NewUniform(p.paper), image.Point{}, mask, mask.Rect.Min, draw.Over)
			}
		}
		draw.DrawMask(p.RGBA, mask.Rect, image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
}
