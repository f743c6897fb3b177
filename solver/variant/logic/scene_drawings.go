package logic

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// This file has what a step draws over the grid: lines of sight, borders and numbers.

// showSights shades the placed digits that a step rests on, and draws where they and its other cells see each other.
func (p *picture) showSights(s Step, before variant.Position) {
	const mostLines, amber, violet = 6, 0xe08a00ff, 0x7b3fbfff
	if s.isLocked() && !IsPlainHouse(s.Cover[0].Rule) {
		p.outline(s.Cover[0].Cells, violet)
	}
	if s.asksWhere() {
		p.outline(s.Clues[0].Cells, amber)
	}
	blockers := s.Blockers(before)
	if s.Technique == technique.HiddenSingle {
		p.noteOffLines(s, blockers)
	}
	for _, sight := range blockers {
		if s.Places() && len(s.Clues) > 0 || !IsPlainHouse(sight.By) {
			p.highlight(scene.Base, sight.From.Set())
			p.drawSight(sight)
		}
	}
	sights, lines := s.Sights(before), 0
	for _, sight := range sights {
		lines += sight.Cells.Len()
	}
	for _, sight := range sights {
		if lines <= mostLines {
			p.drawSight(sight)
		}
	}
}

// noteOffLines finds the cells of a hidden single's house that no line shows to be blocked.
func (p *picture) noteOffLines(s Step, blockers []Sight) {
	others := variant.CellsOf(s.Clues[0].Cells...).And(p.open).Minus(s.Cells)
	for _, sight := range blockers {
		if sight.isAlongLine() || sight.isToEachCell() {
			others = others.Minus(sight.Cells)
		}
	}
	for c := range others.All() {
		p.blocked[c] |= s.Digits
	}
}

func (s Sight) isAlongLine() bool {
	return s.By.ID == Row || s.By.ID == Column || s.By.ID == variant.Diagonal
}

func (s Sight) isToEachCell() bool {
	return s.By.ID == variant.AntiKnight || s.By.ID == variant.AntiKing || s.By.ID == variant.Disjoint
}

// drawSight draws one line along a row or a column, and one to each cell for a rule that has no border of its own.
func (p *picture) drawSight(sight Sight) {
	const ink, gap = 0xc62828d0, 0.33
	ends := slices.Collect(sight.Cells.All())
	distance := func(c variant.Cell) float64 {
		return math.Hypot(float64(c.Column()-sight.From.Column()), float64(c.Row()-sight.From.Row()))
	}
	switch {
	case sight.isAlongLine():
		farther := func(a, b variant.Cell) int { return cmp.Compare(distance(a), distance(b)) }
		ends = []variant.Cell{slices.MaxFunc(ends, farther)}
	case !sight.isToEachCell():
		return
	}
	for _, end := range ends {
		from, to, part := centreOf(sight.From), centreOf(end), gap/distance(end)
		along := func(part float64) scene.Point {
			return scene.Point{X: from.X + part*(to.X-from.X), Y: from.Y + part*(to.Y-from.Y)}
		}
		p.Sketch = append(p.Sketch, scene.Drawing{Over: true, Line: &scene.Line{
			Points: []scene.Point{along(part), along(1 - part/2)},
			Colour: ink, Width: 0.04, Dashes: []float64{0.1, 0.1},
		}})
	}
}

func centreOf(c variant.Cell) scene.Point {
	return scene.Point{X: float64(c.Column()) + 0.5, Y: float64(c.Row()) + 0.5}
}

// outline draws a border round a house, which stays in view where clues are shaded over it.
func (p *picture) outline(house []variant.Cell, ink scene.Colour) {
	var centres []scene.Point
	for _, c := range house {
		centres = append(centres, centreOf(c))
	}
	for _, at := range centres {
		for _, out := range []scene.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if slices.Contains(centres, scene.Point{X: at.X + out.X, Y: at.Y + out.Y}) {
				continue
			}
			edge := []scene.Point{
				{X: at.X + (out.X+out.Y)/2, Y: at.Y + (out.Y+out.X)/2},
				{X: at.X + (out.X-out.Y)/2, Y: at.Y + (out.Y-out.X)/2},
			}
			line := &scene.Line{Points: edge, Colour: ink, Width: 0.08}
			p.Sketch = append(p.Sketch, scene.Drawing{Over: true, Line: line})
		}
	}
}

// number puts the number of each consequence of a trial on the corner of its cell, as far as there is room.
func (p *picture) number(chain []Link) {
	const ink, paper = 0x1446a0ff, 0xffffffff
	if len(chain) == 0 || len(Consequences(chain)) <= mostConsequences {
		return
	}
	for i, links := range Consequences(chain) {
		link := links[0]
		if p.numbered.Has(link.Cell) {
			continue
		}
		p.numbered = p.numbered.With(link.Cell)
		label := scene.Label{Text: strconv.Itoa(i + 1), Size: 0.26, Colour: ink}
		corner := scene.Point{X: float64(link.Cell.Column()) + 0.95, Y: float64(link.Cell.Row()) + 0.03}
		p.Sketch = append(p.Sketch, scene.Drawing{Over: true, Shape: &scene.Shape{
			Centre: corner, Width: 0.34, Height: 0.28, Radius: 0.04, Fill: paper, Border: ink, BorderWidth: 0.02,
			Label: label,
		}})
	}
}
