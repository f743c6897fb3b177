// Package clue knows how each rule is usually drawn, and how it is told in English.
package clue

import (
	"slices"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Spot is a row and a column, counted from 0. Unlike a cell it may lie outside the grid. It also
// serves as a step from one spot to another.
type Spot struct{ Row, Column int }

// SpotOf returns where a cell is.
func SpotOf(c variant.Cell) Spot { return Spot{c.Row(), c.Column()} }

// Plus returns the spot one step on.
func (s Spot) Plus(step Spot) Spot { return Spot{s.Row + step.Row, s.Column + step.Column} }

// Minus returns the spot one step back, or the step from another spot.
func (s Spot) Minus(t Spot) Spot { return Spot{s.Row - t.Row, s.Column - t.Column} }

// In reports whether the spot is a cell of the grid.
func (s Spot) In(size variant.Size) bool {
	return min(s.Row, s.Column) >= 0 && s.Row < size.Rows && s.Column < size.Columns
}

// Cell converts a spot that is in the grid.
func (s Spot) Cell() variant.Cell { return variant.CellAt(s.Row, s.Column) }

// Centre returns the middle of the spot.
func (s Spot) Centre() scene.Point {
	return scene.Point{X: float64(s.Column) + 0.5, Y: float64(s.Row) + 0.5}
}

// Sides are the steps to a cell's four neighbours.
var Sides = []Spot{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}

// Ray returns the cells that follow a spot in one direction, up to the grid's edge.
func Ray(size variant.Size, from, step Spot) (cells []variant.Cell) {
	for at := from.Plus(step); at.In(size) && step != (Spot{}); at = at.Plus(step) {
		cells = append(cells, at.Cell())
	}
	return cells
}

// Facing returns the row or column that a clue beside the grid looks along.
func Facing(size variant.Size, from Spot) []variant.Cell {
	for _, step := range Sides {
		if !from.In(size) && from.Plus(step).In(size) {
			return Ray(size, from, step)
		}
	}
	return nil
}

// Diagonal returns the rule of the diagonal that rises, or falls, from the left.
func Diagonal(size variant.Size, rising bool) variant.Rule {
	if rising {
		return variant.Rule{ID: variant.Diagonal, Cells: Ray(size, Spot{size.Rows, -1}, Spot{-1, 1})}
	}
	return variant.Rule{ID: variant.Diagonal, Cells: Ray(size, Spot{-1, -1}, Spot{1, 1})}
}

// Indexer returns the rule of a cell whose digit is a place in a house: the place of the digit
// that is the cell's own place.
func Indexer(c variant.Cell, house variant.Cells) variant.Rule {
	cells := slices.Collect(house.All())
	return variant.Rule{ID: variant.Indexing, Cells: append([]variant.Cell{c}, cells...), Value: slices.Index(cells, c) + 1}
}

// Outside returns where the clue of a row, a column or a diagonal stands, and the step from there.
func Outside(rule variant.Rule) (at, step Spot) {
	first := SpotOf(rule.Cells[0])
	switch {
	case len(rule.Cells) > 1:
		step = SpotOf(rule.Cells[1]).Minus(first)
	case (first.Row == 0) == (first.Column == 0): // a diagonal of one corner cell
		step = Spot{1, -1}
	default:
		step = Spot{1, 1}
	}
	return first.Minus(step), step
}

// LongestPill is the most cells that the bulb of an arrow can have.
const LongestPill = 4

// Fits reports whether a rule has the cells and the value that its kind needs.
func Fits(size variant.Size, rule variant.Rule) bool {
	const highestValue, mostCells = 9999, 512
	n, set := len(rule.Cells), variant.CellsOf(rule.Cells...)
	foreign := func(d variant.Digit) bool { return d < 1 || d > size.Highest }
	if !set.Within(size.Cells()) || n > mostCells || rule.Value < 0 || rule.Value > highestValue || slices.ContainsFunc(rule.Digits, foreign) {
		return false
	}
	switch rule.ID {
	case variant.AntiKnight, variant.AntiKing, variant.Disjoint, variant.NonConsecutive, variant.RatioNegative, variant.XVNegative:
		return n == 0
	case variant.Difference, variant.Ratio, variant.XV:
		return n == 2 && set.Len() == 2 && rule.Value > 0
	case variant.Arrow:
		return rule.Value > 0 && rule.Value <= LongestPill && n > rule.Value
	case variant.Quadruple:
		return n > 0 && len(rule.Digits) > 0 && len(rule.Digits) <= n
	case variant.Clone:
		return n > 0 && n%2 == 0
	case variant.Sandwich, variant.XSum, variant.Skyscraper:
		return n == int(size.Highest)
	case variant.Indexing:
		return n == int(size.Highest)+1
	case variant.Between, variant.Lockout, variant.DoubleArrow:
		return n > 1
	case variant.Killer, variant.ExtraRegion, variant.Diagonal:
		return n > 0 && n == set.Len()
	}
	return n > 0
}

// Areas splits cells into the groups that hang together, where joined says which neighbours do.
func Areas(cells variant.Cells, joined func(a, b variant.Cell) bool) (areas []variant.Cells) {
	for !cells.Empty() {
		area := []variant.Cell{cells.First()}
		cells = cells.Minus(area[0].Set())
		for i := 0; i < len(area); i++ {
			for _, step := range Sides {
				next := SpotOf(area[i]).Plus(step)
				if next.In(variant.Square(variant.MaxSize)) && cells.Has(next.Cell()) && joined(area[i], next.Cell()) {
					area, cells = append(area, next.Cell()), cells.Minus(next.Cell().Set())
				}
			}
		}
		areas = append(areas, variant.CellsOf(area...))
	}
	return areas
}

// BoxPlaces returns, for each place in a box of a square grid, the cells in that place.
func BoxPlaces(size variant.Size) []variant.Cells {
	if size.Rows != size.Columns {
		return nil
	}
	places := make([]variant.Cells, size.Rows)
	for _, box := range size.Boxes() {
		for i, c := range slices.Collect(box.All()) {
			places[i] = places[i].With(c)
		}
	}
	return places
}

// Windows returns the four extra regions of a windoku.
func Windows() (rules []variant.Rule) {
	for _, corner := range []Spot{{1, 1}, {1, 5}, {5, 1}, {5, 5}} {
		window := variant.Rule{ID: variant.ExtraRegion}
		for c := range variant.Square(3).Cells().All() {
			window.Cells = append(window.Cells, SpotOf(c).Plus(corner).Cell())
		}
		rules = append(rules, window)
	}
	return rules
}
