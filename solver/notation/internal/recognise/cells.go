package recognise

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/variant"
)

// A shape is a kind of drawing, as prose names it.
type shape string

const (
	circle  shape = "circle"
	square  shape = "square"
	diamond shape = "diamond"
	shading shape = "shading"
	cage    shape = "cage"
	line    shape = "line"
)

func (m *mark) shape() shape {
	switch {
	case min(m.Width, m.Height) > 0.93 && !m.isRound():
		return shading
	case m.isRound():
		return circle
	case m.isDiamond():
		return diamond
	}
	return square
}

// A patch is the cells under a mark, or in a cage, which has no mark.
type patch struct {
	*mark
	cells []variant.Cell
}

var cellRules = []variant.RuleID{
	variant.Odd, variant.Even, variant.Minimum, variant.Maximum, variant.ExtraRegion, variant.Clone, variant.Indexing, variant.Renban,
}

// readCells reads circles, squares and shading.
func (s *sheet) readCells() {
	claims := slices.DeleteFunc(s.claimsOf(cellRules), func(c claim) bool {
		return c.id == variant.Renban && !slices.Contains(c.shapes, shading) && !slices.Contains(c.shapes, cage) || slices.Equal(c.shapes, []shape{line})
	})
	if s.isSilent() {
		claims = []claim{{id: variant.Odd, shapes: []shape{circle}}, {id: variant.Even, shapes: []shape{square}}}
	}
	var groups []group[patch]
	for _, m := range s.marks {
		if m.used || !m.isDrawn() || min(m.Width, m.Height) < 0.35 {
			continue
		}
		if cells := m.covered(s.Size); len(cells) > 0 {
			groups = addTo(groups, look{m.colour(), m.shape()}, patch{m, cells})
		}
	}
	if slices.ContainsFunc(claims, func(c claim) bool { return slices.Contains(c.shapes, cage) }) {
		for _, rule := range s.Rules {
			if rule.ID == variant.Killer {
				groups = addTo(groups, look{clue.Black, cage}, patch{&mark{}, rule.Cells})
			}
		}
	}
	for _, g := range match(s, groups, claims, s.cellMeanings) {
		for _, p := range g.members {
			p.used = true
		}
	}
}

func (s *sheet) cellMeanings(c claim, patches []patch) choice {
	var all variant.Cells
	var areas [][]variant.Cell
	for _, p := range patches {
		all, areas = all.Or(variant.CellsOf(p.cells...)), append(areas, p.cells)
	}
	cells := slices.Collect(all.All())
	if patches[0].isDrawn() {
		areas = nil
		for _, area := range clue.Areas(all, func(_, _ variant.Cell) bool { return true }) {
			areas = append(areas, slices.Collect(area.All()))
		}
	}
	switch c.id {
	case variant.ExtraRegion, variant.Renban:
		whole, parts := rulesOn(c, [][]variant.Cell{cells}), rulesOn(c, areas)
		if c.id == variant.Renban {
			whole, parts = parts, whole
		}
		return slices.DeleteFunc(choice{whole, parts}, s.isTooLong)
	case variant.Clone:
		if rules := clones(areas); rules != nil {
			return choice{rules}
		}
		return nil
	case variant.Odd, variant.Even:
		if !patches[0].isDrawn() {
			return nil
		}
	case variant.Indexing:
		return s.indexers(cells)
	case variant.Minimum, variant.Maximum:
		cells = slices.DeleteFunc(cells, func(cell variant.Cell) bool { return cmp.Or(s.chevronsIn(cell), c.id) != c.id })
	}
	return choice{rulesOn(c, [][]variant.Cell{cells})}
}

// chevronsIn tells a minimum from a maximum by the way that a cell's chevrons point. Without any, it is empty.
func (s *sheet) chevronsIn(c variant.Cell) variant.RuleID {
	centre := clue.SpotOf(c).Centre()
	for _, l := range s.strokes {
		if len(l.Points) != 3 || len(l.cells) != 1 || l.cells[0] != c {
			continue
		}
		if clue.Distance(l.Points[1], centre) > clue.Distance(clue.Middle(l.Points), centre) {
			return variant.Maximum
		}
		return variant.Minimum
	}
	return ""
}

// clones pairs each area with the first that has its shape.
func clones(areas [][]variant.Cell) (rules option) {
	for i, area := range areas {
		for _, first := range areas[:i] {
			shift := clue.SpotOf(area[0]).Minus(clue.SpotOf(first[0]))
			if slices.EqualFunc(first, area, func(a, b variant.Cell) bool { return clue.SpotOf(a).Plus(shift) == clue.SpotOf(b) }) {
				rules = append(rules, variant.Rule{ID: variant.Clone, Cells: slices.Concat(first, area)})
				break
			}
		}
	}
	return rules
}

// indexers offers that the cells' digits name a column, or else a row.
func (s *sheet) indexers(cells []variant.Cell) choice {
	var columns, rows option
	for _, c := range cells {
		columns, rows = append(columns, clue.Indexer(c, s.Row(c.Row()))), append(rows, clue.Indexer(c, s.Column(c.Column())))
	}
	return choice{columns, rows}
}
