package technique

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/grid"
)

// A multi-sector locked set is cells, and for each digit some houses that hold all its places among
// them. A house gives its digit to one cell at most. If there are only as many such houses as cells,
// each must do so, and has the digit nowhere else.

// SKLoop is the form whose cells lie in four boxes, beside the corners of a rectangle.
const SKLoop Form = "sk-loop"

// Sectors is the Cells of a multi-sector locked set, with the digits that each of some houses gives them.
type Sectors struct {
	Cells  grid.Cells
	Houses []grid.House
	Digits []grid.Digits
}

// Sectors names the parts of a step of SectorFamily.
func (s Step) Sectors() Sectors {
	sectors := Sectors{Cells: s.cells(), Houses: s.Houses}
	for _, p := range s.Parts {
		sectors.Digits = append(sectors.Digits, p.Digits)
	}
	return sectors
}

// leastSectorCells keeps out what is only a few naked sets.
const leastSectorCells = 12

func sectorSets(b *grid.Board, budget *Budget) iter.Seq[Step] {
	const cost = 1500
	if !budget.Spend(cost) {
		return func(func(Step) bool) {}
	}
	return simplestFirst(func(b *grid.Board, found func(Step)) {
		skLoops(b, found)
		crossedSets(b, found)
	})(b, budget)
}

func skLoops(b *grid.Board, found func(Step)) {
	filled := grid.AllCells().Minus(b.Open())
	for first := range filled.All() {
		for last := range filled.All() {
			top, left := first.Row().Index(), first.Column().Index()
			bottom, right := last.Row().Index(), last.Column().Index()
			if top/3 >= bottom/3 || left/3 >= right/3 {
				continue
			}
			corners := grid.CellsOf(first, last, grid.CellAt(top, right), grid.CellAt(bottom, left))
			if !corners.Within(filled) {
				continue
			}
			var cells grid.Cells
			for c := range corners.All() {
				cells = cells.Or(c.Box().Cells().And(c.Row().Cells().Or(c.Column().Cells())))
			}
			lockSectors(b, cells.And(b.Open()), SKLoop, found)
		}
	}
}

// lineSet is some rows or columns, with the crossing lines in which they have each digit.
type lineSet struct {
	chosen  uint16
	open    grid.Cells
	crossed [9]uint16
}

func lineSets(b *grid.Board, kind grid.HouseKind) (sets []lineSet) {
	var crossed [9][9]uint16 // by line and digit
	for i := range crossed {
		crossed[i] = placesIn(b, kind.House(i))
	}
	for chosen := range uint16(1 << 9) {
		if n := bits.OnesCount16(chosen); n < 3 || n > 5 {
			continue
		}
		set := lineSet{chosen: chosen, open: cellsOfLines(kind, chosen).And(b.Open())}
		for rest := chosen; rest != 0; rest &= rest - 1 {
			for d, lines := range &crossed[bits.TrailingZeros16(rest)] {
				set.crossed[d] |= lines
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// crossedSets tries the cells where some rows cross some columns. It counts lines first, which is
// quick, and looks closer only where boxes or a mix of lines could make up the difference.
func crossedSets(b *grid.Board, found func(Step)) {
	const slack, mostFilled = 1, 3
	columnSets := lineSets(b, grid.Column)
	for _, rows := range lineSets(b, grid.Row) {
		for i := range columnSets {
			columns := &columnSets[i]
			cells := rows.open.And(columns.open)
			crossings := bits.OnesCount16(rows.chosen) * bits.OnesCount16(columns.chosen)
			if cells.Len() < max(leastSectorCells, crossings-mostFilled) {
				continue
			}
			lines := 0
			for d := range rows.crossed {
				byColumns := bits.OnesCount16(rows.crossed[d] & columns.chosen)
				lines += min(byColumns, bits.OnesCount16(columns.crossed[d]&rows.chosen))
			}
			if lines <= cells.Len()+slack {
				lockSectors(b, cells, Plain, found)
			}
		}
	}
}

// lockSectors reports the cells if they are locked. Of a digit's smallest covers it takes the one
// that removes most.
func lockSectors(b *grid.Board, cells grid.Cells, form Form, found func(Step)) {
	spare := cells.Len()
	for d := range grid.AllDigits.All() {
		spare -= apart(cells.And(b.Places(d)), 9)
	}
	if spare < 0 || cells.Len() < leastSectorCells {
		return
	}
	var lost candidateSet
	var gives [27]grid.Digits
	for d := range grid.AllDigits.All() {
		places := cells.And(b.Places(d))
		least := apart(places, 9)
		best, covered := fewestHouses(places, least+spare)
		if !covered {
			return
		}
		spare -= len(best) - least
		eachCover(nil, places, len(best), func(cover []grid.House) {
			if gone := cellsOfHouses(cover).And(b.Places(d)).Minus(cells); gone.Len() > lost[d-1].Len() {
				best, lost[d-1] = slices.Clone(cover), gone
			}
		})
		for _, h := range best {
			gives[h] |= d.Set()
		}
	}
	step := Step{Technique: MSLS, Form: form, Digits: digitsIn(b, cells), Remove: lost.list()}
	for h := range grid.Houses() {
		if gives[h] != 0 {
			step.Houses = append(step.Houses, h)
			step.Parts = append(step.Parts, Part{sectorRoles[h.Kind()], cells.And(h.Cells()), gives[h]})
		}
	}
	found(step)
}

var sectorRoles = [...]Role{grid.Row: First, grid.Column: Second, grid.Box: Fourth}
