package synth

import "example.com/sudokubot/solver/grid"

var cornerOrder = [9]point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {Y: -1}, {Y: 1}, {X: -1}, {X: 1}, {}}

var ringOrder = [9]point{{X: -1, Y: -1}, {X: -0.35, Y: -1}, {X: 0.35, Y: -1}, {X: 1, Y: -1}, {X: -1}, {X: 1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}}

func keypadPlace(i int) point { return point{X: float64(i%3 - 1), Y: float64(i/3 - 1)} }

func (p *painter) marks(c grid.Cell) {
	marks, pen := p.sample.Position.Marks[c], p.mark
	if marks == 0 {
		return
	}
	if !pen.handlike {
		p.sample.Printed = p.sample.Printed.With(c)
	}
	step := 1.22 * pen.advance() / p.style.cell
	if width := step * float64(marks.Len()); p.layout == centred && width > 0.88 {
		pen.height, step = pen.height*0.88/width, step*0.88/width
	}
	i := 0
	for d := range marks.All() {
		var offset point
		switch p.layout {
		case keypad:
			offset = keypadPlace(int(d) - 1).Times(p.markSpread)
		case numpad:
			offset = keypadPlace(int(d) - 1).Times(p.markSpread)
			offset.Y = -offset.Y
		case centred:
			offset.X = step * (float64(i) - float64(marks.Len()-1)/2)
		case cornered:
			offset = cornerOrder[i].Times(p.markSpread)
		case ringed:
			offset = ringOrder[d-1].Times(p.markSpread)
		case listed:
			perRow := max(3, int(0.75/step))
			offset = point{X: -0.33 + step*float64(i%perRow), Y: p.markSpread * float64(i/perRow-1)}
		}
		p.oneMark(grid.Candidate{Cell: c, Digit: d}, pen, offset)
		i++
	}
}

func (p *painter) oneMark(mark grid.Candidate, pen pen, offset point) {
	if p.hand && p.print {
		pen, offset = p.unsteady(pen), offset.Plus(p.offset(0.03))
	}
	at, paper := p.at(mark.Cell, offset), p.papers[mark.Cell]
	if p.layout == keypad && p.chance(0.04) {
		paper = p.hue(p.between(90, 220))
		p.tile(at, p.style.cell*p.markSpread*1.05, pick(p.dice, 0.2, 1, 1), paper)
	}
	if p.layout == keypad && mark.Digit == p.litMark {
		paper = p.litInk
		p.tile(at, p.style.cell*p.markSpread*1.05, p.roundness, paper)
	}
	p.write(pen, mark.Digit.String(), at, legible(p.markInk, paper))
	p.sample.Spots[mark] = offset.Plus(point{X: 0.5, Y: 0.5})
}
