package format

import (
	"slices"
	"strconv"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// WithoutPadding returns the sudoku inside a grid whose outer cells only make room for clues. It
// returns nil for any other grid.
func (s *Source) WithoutPadding() *Source {
	side, all, regions := s.innerRegions()
	if side == 0 || all == s.Cells() {
		return nil
	}
	corner := clue.SpotOf(all.First())
	moved := func(cells variant.Cells) (inner variant.Cells) {
		for c := range cells.All() {
			inner = inner.With(c - all.First())
		}
		return inner
	}
	if corner.Row+side > s.Rows || corner.Column+side > s.Columns || moved(all) != variant.Square(side).Cells() {
		return nil
	}
	p := &variant.Puzzle{Size: variant.Square(side), Title: s.Title, Author: s.Author, Text: s.Text}
	inner := &Source{Position: p.Start(), Foreign: s.Foreign || s.Fog}
	p.Unchecked = moved(s.Unchecked.And(all))
	p.Undrawn = s.Undrawn
	if s.Undrawn.SCL != "" { // It is measured from the other corner.
		p.Undrawn.SCL, p.Undrawn.Unlinked = "", true
	}
	for _, region := range regions {
		p.Regions = append(p.Regions, moved(region))
	}
	for _, rule := range s.Rules {
		if !variant.CellsOf(rule.Cells...).Within(all) {
			return nil
		}
		rule.Cells = slices.Clone(rule.Cells)
		for i := range rule.Cells {
			rule.Cells[i] -= all.First()
		}
		inner.add(rule)
	}
	for _, d := range s.Drawings {
		shifted, ok := s.shift(d, corner, p.Size)
		if !ok {
			return nil
		}
		p.Drawings = append(p.Drawings, shifted)
	}
	for _, d := range s.Loose {
		shifted, _ := s.shift(d, corner, p.Size)
		inner.Loose = append(inner.Loose, shifted)
	}
	for c := range s.Cells().All() {
		switch to := c - all.First(); {
		case all.Has(c) && max(s.Givens[c], s.Entries[c], s.Answer[c]) > p.Highest:
			return nil
		case all.Has(c):
			p.Givens[to], p.Answer[to], inner.Entries[to] = s.Givens[c], s.Answer[c], s.Entries[c]
			inner.Marks[to], inner.Notes[to] = s.Marks[c]&p.AllDigits(), s.Notes[c]&p.AllDigits()
		case s.Givens[c] != 0:
			inner.addLoose(label(clue.SpotOf(c).Minus(corner).Centre(), strconv.Itoa(int(s.Givens[c])), 0.6))
		}
	}
	return inner
}

// innerRegions finds a number of regions that each have that many cells, and the cells of them all.
func (s *Source) innerRegions() (side int, all variant.Cells, regions []variant.Cells) {
	for side := min(s.Rows, s.Columns); side >= 4; side-- {
		regions = slices.DeleteFunc(slices.Clone(s.Regions), func(r variant.Cells) bool { return r.Len() != side })
		if len(regions) != side {
			continue
		}
		for _, region := range regions {
			all = all.Or(region)
		}
		return side, all, regions
	}
	return 0, all, nil
}

// shift measures a copy of a drawing from another corner. It fails for fog, and for a cage in the padding.
func (s *Source) shift(d scene.Drawing, corner clue.Spot, inner variant.Size) (scene.Drawing, bool) {
	move := func(p scene.Point) scene.Point {
		return scene.Point{X: p.X - float64(corner.Column), Y: p.Y - float64(corner.Row)}
	}
	switch {
	case d.Line != nil:
		d.Line = new(*d.Line)
		d.Line.Points = slices.Clone(d.Line.Points)
		for i, p := range d.Line.Points {
			d.Line.Points[i] = move(p)
		}
	case d.Shape != nil:
		d.Shape = new(*d.Shape)
		d.Shape.Centre = move(d.Shape.Centre)
	case d.Text != nil:
		d.Text = new(*d.Text)
		d.Text.Centre = move(d.Text.Centre)
	case d.Cage != nil:
		d.Cage = new(*d.Cage)
		d.Cage.Cells = slices.Clone(d.Cage.Cells)
		for i, c := range d.Cage.Cells {
			at := clue.Spot{Row: int(c) / s.Columns, Column: int(c) % s.Columns}.Minus(corner)
			if !at.In(inner) {
				return d, false
			}
			d.Cage.Cells[i] = inner.SceneCell(at.Cell())
		}
	}
	return d, d.Fog == nil
}
