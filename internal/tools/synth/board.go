package synth

import (
	"fmt"
	"strconv"

	"example.com/sudokubot/solver/grid"
)

// foreignCharacters leave out the letters that look like digits.
const foreignCharacters = "ACDEFHKLMNOPRTUVWXY0"

// painter draws one board.
type painter struct {
	dice
	canvas
	*style
	sample *Sample
	papers [81]colour // what is behind each cell's digit
	inks   [81]colour // set where a highlight recolours the digit
}

// Draw draws a board in a random style.
func Draw(seed uint64, opts Options) *Sample {
	d := newDice(seed)
	p := &painter{dice: d, sample: &Sample{Position: d.game(), Spots: map[grid.Candidate]point{}}}
	if opts.Position != nil {
		p.sample.Position = *opts.Position
	}
	var corner point
	if opts.Screen {
		corner = p.screen(opts)
	} else {
		cell := d.scaled(24, 84)
		if opts.Paper {
			cell, p.sample.Position = d.scaled(36, 66), d.onPaper(opts.Slip)
		}
		p.style = d.style(opts, cell)
		corner = point{X: d.between(4, 12), Y: d.between(4, 12)}
		p.canvas = newCanvas(p.side()+18, p.side()+18, p.page)
	}
	p.place(corner)
	p.backgrounds()
	var hand *writer
	if opts.Paper {
		hand = p.newWriter(opts)
	} else {
		p.highlights()
	}
	p.rule()
	p.decorate(opts.Rule)
	for c := range grid.AllCells().All() {
		if hand != nil && p.sample.Position.Givens[c] == 0 {
			p.handwrite(hand, c)
			continue
		}
		p.digit(c, opts.Lettered)
		p.marks(c)
	}
	if !opts.Screen && !opts.Paper && p.chance(0.2) {
		p.scribble()
	}
	p.sample.Image = p.degrade(opts)
	return p.sample
}

func (p *painter) side() float64 { return 9*p.style.cell + 2*p.boxGap }

func (p *painter) place(corner point) {
	along := func(line int) float64 {
		return float64(line)*p.style.cell + p.boxGap*[10]float64{0, 0, 0, 0.5, 1, 1, 1.5, 2, 2, 2}[line]
	}
	for r := range p.sample.Mesh {
		for c := range p.sample.Mesh[r] {
			p.sample.Mesh[r][c] = corner.Plus(point{X: along(c), Y: along(r)})
		}
	}
}

// at returns the point of a cell that is an offset, in cells, from its centre.
func (p *painter) at(c grid.Cell, offset point) point {
	along := func(i int) float64 { return (float64(i)+0.5)*p.style.cell + p.boxGap*float64(i/3) }
	centre := point{X: along(c.Column().Index()), Y: along(c.Row().Index())}
	return p.sample.Mesh[0][0].Plus(centre).Plus(offset.Times(p.style.cell))
}

func (p *painter) fill(c grid.Cell, ink colour) {
	p.papers[c] = ink
	if p.ruling == tiled {
		p.tile(p.at(c, point{}), p.tileSide*p.style.cell, p.roundness, ink)
	} else {
		p.tile(p.at(c, point{}), p.style.cell+1, 0, ink)
	}
}

// back puts a tile or a disc behind a cell's digit.
func (p *painter) back(c grid.Cell, ink colour) {
	p.papers[c] = ink
	p.tile(p.at(c, point{}), max(p.tileSide*p.tileSide*p.style.cell, p.given.height*1.2), p.roundness, ink)
}

func (p *painter) backgrounds() {
	shade := mix(p.paper, pick(p.dice, p.givenInk, p.accent), p.between(0.06, 0.25))
	checkered, shadeGivens, paint := p.chance(0.15), p.chance(0.3), pick(p.dice, p.fill, p.back)
	for c := range grid.AllCells().All() {
		if checkered && c.Box().Index()%2 == 1 {
			p.fill(c, shade)
		} else {
			p.fill(c, p.paper)
		}
		if shadeGivens && !checkered && p.sample.Position.Givens[c] != 0 {
			paint(c, shade)
		}
		if p.print && p.chance(0.15) { // the back of the page shows through
			mirrored := p.given
			mirrored.width = -1
			p.write(mirrored, p.dice.digit().String(), p.at(c, p.offset(0.4)), mix(p.papers[c], p.givenInk, p.between(0.03, 0.13)))
		}
	}
}

func (p *painter) highlights() {
	chosen, digits := p.dice.cell(), p.sample.Position.Digits()
	if p.chance(0.4) {
		strength := p.between(0.08, 0.25)
		for c := range chosen.Peers().All() {
			p.fill(c, mix(p.papers[c], p.accent, strength))
		}
	}
	strong, paint := mix(p.paper, pick(p.dice, p.accent, p.hue(p.between(60, 220))), pick(p.dice, 0.3, 0.5, 1)), pick(p.dice, p.fill, p.back)
	same, inverse := p.chance(0.6) && digits[chosen] != 0, p.chance(0.5)
	for c := range grid.AllCells().All() {
		if c == chosen || same && digits[c] == digits[chosen] {
			paint(c, strong)
			if inverse {
				p.inks[c] = p.paper
			}
		}
	}
	if c := p.dice.cell(); p.chance(0.4) { // a frame or a ring
		p.tile(p.at(c, point{}), p.style.cell*0.97, p.roundness, p.accent)
		p.tile(p.at(c, point{}), p.style.cell*p.between(0.8, 0.9), p.roundness, p.papers[c])
	}
}

func (p *painter) rule() {
	m := &p.sample.Mesh
	for i := range 10 {
		for _, ends := range [2][2]point{{m[i][0], m[i][9]}, {m[0][i], m[9][i]}} {
			switch {
			case i%3 == 0 || p.ruling == tiled || p.ruling == boxesOnly:
			case p.ruling == ticked:
				p.dashes(ends[0], ends[1], 9, 0.6, p.thin, p.thinInk)
			case p.ruling == dashed:
				p.dashes(ends[0], ends[1], 54, 0.5, p.thin, p.thinInk)
			default:
				p.line(ends[0], ends[1], p.thin, p.thinInk)
			}
		}
	}
	for i := 0; i < 10 && p.ruling != tiled; i += 3 {
		if i%9 != 0 || p.ruling != unframed && p.ruling != ticked {
			p.line(m[i][0], m[i][9], p.bold, p.boldInk)
			p.line(m[0][i], m[9][i], p.bold, p.boldInk)
		}
	}
}

func (p *painter) digit(c grid.Cell, lettered bool) {
	position := &p.sample.Position
	d, pen, ink, offset := position.Givens[c], p.given, p.givenInk, p.nudge
	if d == 0 {
		d, pen, ink = position.Entries[c], p.entry, p.entryInk
		if p.hand {
			pen, offset = p.unsteady(pen), p.offset(0.08)
		}
	}
	if d == 0 {
		return
	}
	if !pen.handlike {
		p.sample.Printed = p.sample.Printed.With(c)
	}
	text := d.String()
	if lettered {
		p.sample.Foreign = p.sample.Foreign.With(c)
		text = fmt.Sprintf("%c", pick(p.dice, []rune(foreignCharacters)...))
		if p.chance(0.35) {
			text, pen.height = strconv.Itoa(10+p.IntN(pick(p.dice, 7, 90))), min(pen.height, p.style.cell/2)
		}
	}
	if p.inks[c].A != 0 {
		ink = p.inks[c]
	}
	p.write(pen, text, p.at(c, offset), legible(ink, p.papers[c]))
}

// scribble draws what tutorials and pointers put over a board.
func (p *painter) scribble() {
	for range 6 {
		from := p.at(p.dice.cell(), p.offset(0.4))
		to := from.Plus(p.offset(p.style.cell * pick(p.dice, 0.2, 3)))
		p.dashes(from, to, pick(p.dice, 1, 12), pick(p.dice, 1, 0.6), p.style.cell*p.between(0.02, 0.05), p.hue(110))
	}
}
