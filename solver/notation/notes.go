package notation

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

// In a grid of groups, notes look much like placed digits and slips. This file tells them apart.

func blanksOf(groups *[81]group) (blanks grid.Cells) {
	for c, g := range groups {
		if g.digits == 0 {
			blanks = blanks.With(grid.Cell(c))
		}
	}
	return blanks
}

// twinsOf returns the lone digits that stand twice in a box of a partly marked grid. They are
// notes of a digit's places, and no clash.
func twinsOf(groups *[81]group) (twins grid.Cells) {
	var lone [10]grid.Cells
	hasGroups := false
	for c, g := range groups {
		hasGroups = hasGroups || g.digits.Len() > 1
		if g.digits.Len() == 1 && g.origin == unsaid {
			lone[g.digits.First()] = lone[g.digits.First()].With(grid.Cell(c))
		}
	}
	// A blank that no digit fits is not an unmarked cell, but what a clash has left.
	var unmarked grid.Cells
	for c := range blanksOf(groups).All() {
		if slices.ContainsFunc(lone[1:], func(cells grid.Cells) bool { return !cells.Meets(c.Peers()) }) {
			unmarked = unmarked.With(c)
		}
	}
	if !hasGroups || unmarked.Empty() {
		return twins
	}
	for _, cells := range lone {
		for c := range cells.All() {
			if cells.And(c.Box().Cells()).Len() > 1 {
				twins = twins.With(c)
			}
		}
	}
	return twins
}

// areSparseMarks reports whether the few groups among many blanks are meant: the grid labels its
// givens, or has other notes, or has several groups, all in order.
func areSparseMarks(groups *[81]group) bool {
	several := 0
	for _, g := range groups {
		switch {
		case g.origin == given:
			return true
		case g.unsorted:
			return false
		case g.digits.Len() > 1:
			several++
		}
	}
	return several > 1 || !twinsOf(groups).Empty()
}
