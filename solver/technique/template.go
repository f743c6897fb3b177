package technique

import (
	"iter"
	"slices"

	"example.com/sudokubot/solver/grid"
)

// Crossed is the form of a template that keeps out of the cells which other digits need.
const Crossed Form = "crossed"

// templates tries the ways to put a digit once in every row, column and box. A place that no way
// uses is false, and one that every way uses is true. A step's part is the places that some way uses.
func templates(b *grid.Board) iter.Seq[Step] {
	return slices.Values(templateSteps(b, Plain, new(usedPlaces(b))))
}

// crossedTemplates goes on to deny each digit the cells that every way of another digit uses.
func crossedTemplates(b *grid.Board) iter.Seq[Step] {
	plain := usedPlaces(b)
	used := plain
	for last := (candidateSet{}); used != last; {
		last = used
		for d := range grid.AllDigits.All() {
			left := used[d-1]
			for other := range (grid.AllDigits &^ d.Set()).All() {
				left = left.Minus(alone(used[other-1]))
			}
			used[d-1] = inTemplates(b, d, left)
		}
	}
	crossed := slices.DeleteFunc(templateSteps(b, Crossed, &used), func(s Step) bool {
		d := s.Digits.First()
		return used[d-1] == plain[d-1] || s.Places() && alone(plain[d-1]).Has(s.Place.Cell)
	})
	return slices.Values(append(templateSteps(b, Plain, &plain), crossed...))
}

func templateSteps(b *grid.Board, form Form, used *candidateSet) []Step {
	var removing, placing []Step
	for d := range grid.AllDigits.All() {
		step := Step{Technique: Template, Form: form, Digits: d.Set(), Parts: []Part{{Base, used[d-1], d.Set()}}}
		for c := range alone(used[d-1]).All() {
			placing = append(placing, step)
			placing[len(placing)-1].Place = grid.Candidate{Cell: c, Digit: d}
		}
		if step.Remove = present(b, b.Places(d).Minus(used[d-1]), d.Set()); step.Remove != nil && !used[d-1].Empty() {
			removing = append(removing, step)
		}
	}
	return append(removing, placing...)
}

// alone returns those of some cells that see no other.
func alone(cells grid.Cells) grid.Cells { return cells.Minus(seenFrom(cells)) }

// usedPlaces returns the candidates that are in some template of their digit.
func usedPlaces(b *grid.Board) (used candidateSet) {
	for d := range grid.AllDigits.All() {
		used[d-1] = inTemplates(b, d, b.Places(d))
	}
	return used
}

// inTemplates returns those of some places that are in a template which keeps to them.
func inTemplates(b *grid.Board, d grid.Digit, places grid.Cells) (used grid.Cells) {
	rows := grid.AllCells()
	for c := range grid.AllCells().Minus(b.Open()).All() {
		if b.Digit(c) == d {
			rows = rows.Minus(c.Row().Cells())
		}
	}
	for c := range places.All() {
		if used.Has(c) {
			continue
		}
		if rest, found := template(places.Minus(c.Peers()), rows.Minus(c.Row().Cells())); found {
			used = used.Or(rest).With(c)
		}
	}
	return used
}

// template picks, in each of some whole rows, a place that sees none of the others.
func template(places, rows grid.Cells) (grid.Cells, bool) {
	if rows.Empty() {
		return grid.Cells{}, true
	}
	row := rows.First().Row().Cells()
	for c := range places.And(row).All() {
		if rest, found := template(places.Minus(c.Peers()), rows.Minus(row)); found {
			return rest.With(c), true
		}
	}
	return grid.Cells{}, false
}
