package stepcheck

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

const mostTries = 400_000

// demand is what a clue asks of some cells.
type demand struct {
	cells []variant.Cell
	// house is set if the cells hold every digit.
	house bool
	// possible, if set, is false only if no digits for the blank cells of a grid can meet the demand.
	possible func(g *variant.Grid, left *variant.Marks) bool
}

func whenFull(cells []variant.Cell, ok func(*variant.Grid) bool) demand {
	return demand{cells: cells, possible: func(g *variant.Grid, _ *variant.Marks) bool {
		return slices.ContainsFunc(cells, func(c variant.Cell) bool { return g[c] == 0 }) || ok(g)
	}}
}

// canMeet reports whether the cells of some demands, and one more, can be filled so that all are met.
func (j *judge) canMeet(left variant.Marks, demands []demand, also variant.Cell) bool {
	blank := also.Set()
	for _, d := range demands {
		blank = blank.Or(variant.CellsOf(d.cells...))
	}
	return j.fill(new(variant.Grid), &left, blank, demands)
}

func (j *judge) fill(g *variant.Grid, left *variant.Marks, blank variant.Cells, demands []demand) bool {
	if slices.ContainsFunc(demands, func(d demand) bool { return d.possible != nil && !d.possible(g, left) }) {
		return false
	}
	choices, found := j.fewestChoices(g, left, blank, demands)
	if j.tries++; !found || j.tries > mostTries {
		return true
	}
	for _, at := range choices {
		next := with(*left, at.Cell, at.Digit.Set())
		for other := range j.apart[at.Cell].And(blank).All() {
			next[other] &^= at.Digit.Set()
		}
		g[at.Cell] = at.Digit
		lookAhead(g, &next, at.Cell, demands)
		filled := j.fill(g, &next, blank.Minus(at.Cell.Set()), demands)
		if g[at.Cell] = 0; filled {
			return true
		}
	}
	return false
}

// lookAhead takes from the partners of a cell that has just been filled the digits that don't go with it.
func lookAhead(g *variant.Grid, left *variant.Marks, filled variant.Cell, demands []demand) {
	for _, d := range demands {
		i := slices.Index(d.cells, filled)
		if len(d.cells) != 2 || i < 0 || d.possible == nil || g[d.cells[1-i]] != 0 {
			continue
		}
		partner := d.cells[1-i]
		for digit := range left[partner].All() {
			if g[partner] = digit; !d.possible(g, left) {
				left[partner] &^= digit.Set()
			}
		}
		g[partner] = 0
	}
}

// fewestChoices returns the digits of one cell, or the places of one digit in a house.
func (j *judge) fewestChoices(
	g *variant.Grid, left *variant.Marks, blank variant.Cells, demands []demand,
) (choices []variant.Candidate, found bool) {
	var cells variant.Cells
	var digits variant.Digits
	consider := func(someCells variant.Cells, someDigits variant.Digits) {
		n := someCells.Len() * someDigits.Len()
		allowed := n <= 1 || j.guesses.Empty() || someCells.Within(j.guesses)
		if allowed && (!found || n < cells.Len()*digits.Len()) {
			cells, digits, found = someCells, someDigits, true
		}
	}
	for c := range blank.All() {
		consider(c.Set(), left[c])
	}
	for _, h := range demands {
		if !h.house || found && cells.Len()*digits.Len() <= 1 {
			continue
		}
		missing := j.AllDigits()
		for _, c := range h.cells {
			missing &^= g[c].Set()
		}
		for d := range missing.All() {
			consider(placesOf(left, h.cells, d.Set()), d.Set())
		}
	}
	for c := range cells.All() {
		for d := range digits.All() {
			choices = append(choices, variant.Candidate{Cell: c, Digit: d})
		}
	}
	return choices, found
}

func placesOf(left *variant.Marks, cells []variant.Cell, digits variant.Digits) (places variant.Cells) {
	for _, c := range cells {
		if left[c]&digits != 0 {
			places = places.With(c)
		}
	}
	return places
}
