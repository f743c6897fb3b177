package technique

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

// Emptied is the form of a Medusa in which a colour would leave a cell without a candidate.
const Emptied Form = "emptied"

// web is candidates that are joined by strong links, in cells and in houses, in two colours so that
// each link has both. All of one colour are true, and none of the other.
type web struct {
	colours [2]candidateSet
	// rivals are the candidates that clash with some candidate of each colour.
	rivals [2]candidateSet
	links  []Link
}

// medusas colours each web with several digits. A candidate that clashes with both colours is false,
// and so is a colour that clashes with itself, or with all of a cell.
func medusas(b *grid.Board, found func(Step)) {
	var done candidateSet
	var w web
	for cell := range cellsWith(b, 2).All() {
		start := grid.Candidate{Cell: cell, Digit: b.Candidates(cell).First()}
		if done.has(start) {
			continue
		}
		w = web{links: w.links[:0]}
		w.spread(b, start, 0)
		done.add(&w.colours[0])
		done.add(&w.colours[1])
		// Two links make no more than a pair.
		if len(w.links) > 2 {
			w.conclude(b, found)
		}
	}
}

func (w *web) spread(b *grid.Board, c grid.Candidate, colour int) {
	own, rivals := &w.colours[colour][c.Digit-1], &w.rivals[colour]
	*own, rivals[c.Digit-1] = own.With(c.Cell), rivals[c.Digit-1].Or(c.Cell.Peers().And(b.Places(c.Digit)))
	follow := func(to grid.Candidate, within grid.Cells) {
		if !w.colours[0].has(to) && !w.colours[1].has(to) {
			link := Link{From: off(c.Cell.Set(), c.Digit), To: on(to.Cell.Set(), to.Digit), Within: within}
			w.links = append(w.links, link)
			w.spread(b, to, 1-colour)
		}
	}
	others := b.Candidates(c.Cell) &^ c.Digit.Set()
	for d := range others.All() {
		rivals[d-1] = rivals[d-1].With(c.Cell)
	}
	if others.Len() == 1 {
		follow(grid.Candidate{Cell: c.Cell, Digit: others.First()}, c.Cell.Set())
	}
	for _, h := range c.Cell.Houses() {
		if rest := b.Places(c.Digit).And(h.Cells()).Without(c.Cell); rest.Len() == 1 {
			follow(grid.Candidate{Cell: rest.First(), Digit: c.Digit}, h.Cells())
		}
	}
}

func (w *web) conclude(b *grid.Board, found func(Step)) {
	for colour := range w.colours {
		if w.colours[colour].meets(&w.rivals[colour]) {
			found(w.step(Wrap, colour, &w.colours[colour]))
			return
		}
	}
	for colour := range w.colours {
		emptied := b.Open()
		for d := range grid.AllDigits.All() {
			emptied = emptied.Minus(b.Places(d).Minus(w.rivals[colour][d-1]))
		}
		if !emptied.Empty() {
			step := w.step(Emptied, colour, &w.colours[colour])
			step.Parts = append(step.Parts, Part{Accent, emptied.First().Set(), b.Candidates(emptied.First())})
			found(step)
			return
		}
	}
	if trapped := w.rivals[0].and(&w.rivals[1]); !trapped.empty() {
		found(w.step(Trap, 0, &trapped))
	}
}

// step has a part for each digit of each colour, with the given colour as the first.
func (w *web) step(form Form, first int, lost *candidateSet) Step {
	s := Step{Technique: Medusa, Form: form, Remove: lost.list(), Chains: []Chain{{Links: slices.Clone(w.links)}}}
	for i, colour := range [...]int{first, 1 - first} {
		for d := range grid.AllDigits.All() {
			if cells := w.colours[colour][d-1]; !cells.Empty() {
				s.Parts, s.Digits = append(s.Parts, Part{First + Role(i), cells, d.Set()}), s.Digits|d.Set()
			}
		}
	}
	return s
}

// Web is the two colours of a Medusa. In the forms Wrap and Emptied, the First is false.
type Web struct {
	First, Second Colour
	// Emptied is the cell that the first colour would leave without a candidate.
	Emptied Part
}

// Colour is candidates that are all true, or all false. It has a part for each digit.
type Colour []Part

// Web names the parts of a step of MedusaFamily.
func (s Step) Web() (w Web) {
	for _, p := range s.Parts {
		switch p.Role {
		case First:
			w.First = append(w.First, p)
		case Second:
			w.Second = append(w.Second, p)
		default:
			w.Emptied = p
		}
	}
	return w
}

// Rival returns a candidate of the colour that clashes with another candidate, if there is one.
func (colour Colour) Rival(c grid.Candidate) (grid.Candidate, bool) {
	for _, p := range colour {
		rivals := p.Cells.And(c.Cell.Set())
		if p.Digits.Has(c.Digit) {
			rivals = p.Cells.And(c.Cell.Peers())
		}
		if !rivals.Empty() {
			return grid.Candidate{Cell: rivals.First(), Digit: p.Digits.First()}, true
		}
	}
	return grid.Candidate{}, false
}
