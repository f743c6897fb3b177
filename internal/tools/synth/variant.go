package synth

import (
	"image"
	"strconv"

	"example.com/sudokubot/solver/grid"
)

// Rule is the drawings of a kind of variant.
type Rule int

// The rules.
const (
	Classic Rule = iota
	Cages
	Lines // thermometers, arrows and the like, or diagonals
	Dots  // or letters and signs, on the lines between cells
)

var sides = [4]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

func pointOf(p image.Point) point { return point{X: float64(p.X), Y: float64(p.Y)} }

// beside returns the cell one step away, if the board has it.
func beside(c grid.Cell, step image.Point) (grid.Cell, bool) {
	at := image.Pt(int(c)%9, int(c)/9).Add(step)
	return grid.Cell(at.Y*9 + at.X), at.In(image.Rect(0, 0, 9, 9))
}

func (p *painter) decorate(rule Rule) {
	switch rule {
	case Cages:
		p.cages()
	case Lines:
		p.lines()
	case Dots:
		p.dots()
	case Classic:
	}
}

// walk returns neighbouring cells that have no drawing yet, and takes them.
func (p *painter) walk(from grid.Cell, steps int, diagonal bool) []grid.Cell {
	if p.sample.Decorated.Has(from) {
		return nil
	}
	path := []grid.Cell{from}
	p.sample.Decorated = p.sample.Decorated.With(from)
	for range steps {
		step := pick(p.dice, sides[:]...)
		if diagonal && p.chance(0.3) {
			step = image.Pt(pick(p.dice, -1, 1), pick(p.dice, -1, 1))
		}
		if next, ok := beside(path[len(path)-1], step); ok && !p.sample.Decorated.Has(next) {
			path, p.sample.Decorated = append(path, next), p.sample.Decorated.With(next)
		}
	}
	return path
}

func (p *painter) cages() {
	in, n, share := p.between(0.36, 0.45), 4+p.IntN(11), pick(p.dice, 0.45, 0.45, 0.6, 1)
	width, all := max(0.8, p.style.cell*p.scaled(0.012, 0.03)), p.chance(0.6)
	sum := p.given
	sum.height = p.style.cell * p.between(0.12, 0.22)
	for first := range grid.AllCells().All() {
		if !all && p.chance(0.75) {
			continue
		}
		cage := p.walk(first, 2+p.IntN(6), false)
		for _, c := range cage {
			reach := func(step image.Point) float64 {
				if next, ok := beside(c, step); ok && grid.CellsOf(cage...).Has(next) {
					return 0.5
				}
				return in
			}
			for i, side := range sides {
				if along := sides[(i+1)%4]; reach(side) == in {
					middle := pointOf(side).Times(in)
					from, to := middle.Minus(pointOf(along).Times(reach(along.Mul(-1)))), middle.Plus(pointOf(along).Times(reach(along)))
					p.dashes(p.at(c, from), p.at(c, to), n, share, width, p.markInk)
				}
			}
		}
		if at := p.at(first, point{X: -0.3, Y: -0.33}); cage != nil {
			p.tile(at, sum.height*1.4, 0, p.papers[first])
			p.write(sum, strconv.Itoa(3+p.IntN(25)), at, p.markInk)
		}
	}
}

func (p *painter) lines() {
	cell, centre := p.style.cell, func(c grid.Cell) point { return p.at(c, point{}) }
	ink := mix(p.paper, pick(p.dice, p.givenInk, p.givenInk, p.hue(120)), p.between(0.2, 0.6))
	if p.chance(0.3) {
		m, width := &p.sample.Mesh, max(1, cell*p.scaled(0.02, 0.08))
		p.line(m[0][0], m[9][9], width, ink)
		p.line(m[0][9], m[9][0], width, ink)
		for i := range 9 {
			p.sample.Decorated = p.sample.Decorated.With(grid.Cell(10 * i)).With(grid.Cell(8 + 8*i))
		}
	}
	arrows, bulbs, width := p.chance(0.3), p.chance(0.5), cell*p.between(0.1, 0.34)
	if arrows {
		width = max(1.2, cell*p.between(0.035, 0.08))
	}
	for range 4 + p.IntN(9) {
		path := p.walk(p.dice.cell(), 4+p.IntN(6), true)
		if len(path) == 1 {
			p.sample.Decorated = p.sample.Decorated.Without(path[0])
		}
		if len(path) < 2 {
			continue
		}
		for i, c := range path[1:] {
			p.line(centre(path[i]), centre(c), width, ink)
		}
		if arrows || bulbs {
			p.tile(centre(path[0]), 0.8*cell, 1, ink)
		}
		if arrows {
			p.tile(centre(path[0]), 0.8*cell-2*width, 1, p.papers[path[0]])
			tip := centre(path[len(path)-1])
			back := centre(path[len(path)-2]).Minus(tip).Times(0.15)
			p.line(tip, tip.Plus(back).Plus(point{X: -back.Y, Y: back.X}), width, ink)
			p.line(tip, tip.Plus(back).Minus(point{X: -back.Y, Y: back.X}), width, ink)
		}
	}
}

func (p *painter) dots() {
	size, texts := p.style.cell*p.between(0.2, 0.36), pick(p.dice, nil, nil, nil, []string{"X", "V"}, []string{"<", ">", "V"})
	letter := p.given
	letter.height = size
	for range 10 + p.IntN(25) {
		c, side := p.dice.cell(), pick(p.dice, sides[:]...)
		next, ok := beside(c, side)
		if !ok {
			continue
		}
		p.sample.Decorated = p.sample.Decorated.With(c).With(next)
		at := p.at(c, point{}).Toward(p.at(next, point{}), 0.5)
		if texts != nil {
			p.tile(at, size, 0.5, p.paper)
			p.write(letter, pick(p.dice, texts...), at, p.givenInk)
			continue
		}
		p.tile(at, size, 1, p.givenInk)
		if p.chance(0.5) {
			p.tile(at, size-2*max(1, size/10), 1, p.paper)
		}
	}
}
