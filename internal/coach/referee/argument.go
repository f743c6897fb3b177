// Package referee reads a chain as a player has written it, and checks it link by link, in a puzzle
// of any size and rules.
package referee

import (
	"reflect"
	"slices"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

// Argument is one chain or several, and what the player concludes from them. It is plain data, and
// does not depend on the grid's size.
type Argument struct {
	Chains []Chain `json:",omitempty"`
	// Branches are those of a forcing chain, and Notes those of its footnotes, by number.
	Branches []Branch         `json:",omitempty"`
	Notes    map[int][]Branch `json:",omitempty"`
	// Removes and Places are the conclusion, if the player has drawn one.
	Removes []Term `json:",omitempty"`
	Places  []Term `json:",omitempty"`
	// ByUniqueness is set if the player says that a strong link rests on there being only one solution.
	ByUniqueness bool `json:",omitempty"`
	// Deadly are the cells at which such links begin, if the player has marked them.
	Deadly []Term `json:",omitempty"`
}

// Empty reports whether there is no chain of either kind.
func (a *Argument) Empty() bool { return len(a.Chains)+len(a.Branches) == 0 }

// HasLinksOf reports whether two arguments are the same but for their conclusions.
func (a *Argument) HasLinksOf(other Argument) bool {
	return !a.Empty() && reflect.DeepEqual(a.Chains, other.Chains) && reflect.DeepEqual(a.Branches, other.Branches)
}

// Chain is terms with a link between each and the next.
type Chain struct {
	Terms []Term
	// Strong has an entry for each link.
	Strong []bool
	// ByCells is set for the nice-loop notation, which does not write the links inside a cell.
	ByCells bool `json:",omitempty"`
}

// Term is a node as it is written.
type Term struct {
	Digits variant.Digits
	// Any is set if the digits have "|" between them.
	Any    bool `json:",omitempty"`
	Places []Place
}

// Place is the two numbers of "r12c3", or with InBox those of "b4p56". Only the grid's size tells
// whether 12 is one row or two.
type Place struct {
	Major, Minor int
	InBox        bool `json:",omitempty"`
}

// PlaceOf returns the place of one cell.
func PlaceOf(c variant.Cell) Place { return Place{Major: c.Row() + 1, Minor: c.Column() + 1} }

func (c *Chain) add(strong bool, t Term) {
	if len(c.Terms) > 0 {
		c.Strong = append(c.Strong, strong)
	}
	c.Terms = append(c.Terms, t)
}

// Node is a statement about some cells: that they hold one of Digits, or with All each of them.
type Node struct {
	Cells  variant.Cells
	Digits variant.Digits
	All    bool
}

// nodeIn reads a term in a puzzle, and reports whether it lies within the grid.
func (t Term) nodeIn(p *variant.Puzzle) (n Node, inside bool) {
	for _, place := range t.Places {
		for _, major := range indexes(place.Major, p.Size) {
			for _, minor := range indexes(place.Minor, p.Size) {
				cell, found := cellAt(p, place.InBox, major, minor)
				if !found {
					return n, false
				}
				n.Cells = n.Cells.With(cell)
			}
		}
	}
	// "(12)r1c12" is a pair, but "(12)r1c1" can only mean either digit.
	n.Digits, n.All = t.Digits, !t.Any && t.Digits.Len() > 1 && t.Digits.Len() <= n.Cells.Len()
	return n, true
}

// indexes counts from 0.
func indexes(number int, size variant.Size) (all []int) {
	if number <= max(size.Rows, size.Columns) {
		return []int{number - 1}
	}
	for _, digit := range strconv.Itoa(number) {
		all = append(all, int(digit-'1'))
	}
	return all
}

func cellAt(p *variant.Puzzle, inBox bool, major, minor int) (variant.Cell, bool) {
	switch {
	case major < 0 || minor < 0:
		return 0, false
	case !inBox:
		return variant.CellAt(major, minor), major < p.Rows && minor < p.Columns
	case major >= len(p.Regions) || minor >= p.Regions[major].Len():
		return 0, false
	}
	return slices.Collect(p.Regions[major].All())[minor], true
}
