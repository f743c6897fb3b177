package scale

import (
	"math/bits"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// screen tells cheaply that no set or fish of some size removes anything.
//
// The solution pairs each open cell of a house with a digit. Let a digit lead to the other
// candidates of its cell. A naked set is then some digits that lead to no others, and it removes
// something if another leads into it. A hidden set is the reverse. Fish are the same, with the rows
// and the columns of one digit.
type screen struct {
	solution *grid.Grid
	// columns says where the solution has each digit in each row.
	columns [10][9]uint8
	// houses holds the smallest sets in each house of a board, and sets those of all.
	houses   [27]smallest
	sets     smallest
	housesOf grid.Board
	// digits holds the smallest fish in the places of each digit.
	digits [10]smallest
	places [10]grid.Cells
}

func newScreen(solution *grid.Grid) (s screen) {
	s.solution = solution
	for c, d := range solution {
		s.columns[d][c/9] = uint8(c % 9)
	}
	for h := range s.houses {
		s.houses[h] = noSets
	}
	for d := range s.digits {
		s.digits[d] = noSets
	}
	return s
}

// smallest holds the size of the smallest naked and hidden set that removes something, and of the
// smallest hidden set that leaves another digit one place.
type smallest struct{ naked, hidden, direct uint8 }

var noSets = smallest{9, 9, 9}

func (s smallest) min(t smallest) smallest {
	return smallest{min(s.naked, t.naked), min(s.hidden, t.hidden), min(s.direct, t.direct)}
}

// These use a rung only if the screen leaves room for its pattern, of some size.

func naked(size uint8, use user) user {
	return func(c *climb, floor int) bool { return c.screen.setsIn(&c.board).naked <= size && use(c, floor) }
}

func hidden(size uint8, use user) user {
	return func(c *climb, floor int) bool { return c.screen.setsIn(&c.board).hidden <= size && use(c, floor) }
}

func directHidden(size uint8, id, of technique.ID) user {
	use := direct(id, of)
	return func(c *climb, floor int) bool {
		// An easy puzzle has a pair at nearly every turn, so the screen would cost more than it saves.
		isEasySoFar := size == 2 && c.Rating <= floor
		return (isEasySoFar || c.screen.setsIn(&c.board).direct <= size) && use(c, floor)
	}
}

func fish(size uint8, use user) user {
	return func(c *climb, floor int) bool { return c.screen.fishIn(&c.board) <= size && use(c, floor) }
}

// setsIn looks again at the houses that have changed.
func (s *screen) setsIn(b *grid.Board) smallest {
	changed := changedCells(&s.housesOf, b)
	if changed.Empty() {
		return s.sets
	}
	s.sets, s.housesOf = noSets, *b
	for h := range grid.Houses() {
		if changed.Meets(h.Cells()) {
			s.houses[h] = s.ofHouse(b, h)
		}
		s.sets = s.sets.min(s.houses[h])
	}
	return s.sets
}

// fishIn looks again at the digits that have changed.
func (s *screen) fishIn(b *grid.Board) uint8 {
	all := noSets
	for d := range grid.AllDigits.All() {
		if s.places[d] != b.Places(d) {
			s.places[d], s.digits[d] = b.Places(d), s.ofDigit(b, d)
		}
		all = all.min(s.digits[d])
	}
	return min(all.naked, all.hidden)
}

// changedCells returns the cells that have other candidates than before.
func changedCells(before, b *grid.Board) (changed grid.Cells) {
	for d := range grid.AllDigits.All() {
		changed = changed.Or(before.Places(d).Minus(b.Places(d))).Or(b.Places(d).Minus(before.Places(d)))
	}
	return changed
}

func (s *screen) ofHouse(b *grid.Board, h grid.House) smallest {
	var leads [9]uint16
	var open uint16
	for _, c := range &cellsIn[h] {
		leads[s.solution[c]-1] = uint16(b.Candidates(c))
		open |= uint16(b.Candidates(c))
	}
	return smallestOf(&leads, open)
}

func (s *screen) ofDigit(b *grid.Board, d grid.Digit) smallest {
	var leads [9]uint16
	var open uint16
	for c := range b.Places(d).All() {
		leads[s.columns[d][c/9]] |= 1 << (c % 9)
		open |= 1 << (c % 9)
	}
	return smallestOf(&leads, open)
}

// smallestOf takes what each of the open members leads to, itself included.
func smallestOf(leads *[9]uint16, open uint16) smallest {
	found := noSets
	for open != 0 {
		// A member has the same sets around it as all that it both leads to and is reached from.
		start := open & -open
		to, from := start, start
		for before := [2]uint16{}; before != [2]uint16{to, from}; {
			before = [2]uint16{to, from}
			for i, next := range leads {
				to |= next & -(to >> i & 1)
				from |= uint16(-uint32(next&from)>>31) << i
			}
		}
		if from&^to != 0 {
			found.naked = min(found.naked, uint8(bits.OnesCount16(to)))
		}
		if to&^from != 0 {
			found.hidden = min(found.hidden, uint8(bits.OnesCount16(from)))
		}
		if to&from == start && from != start {
			found.direct = min(found.direct, uint8(bits.OnesCount16(from)-1))
		}
		open &^= to & from
	}
	return found
}
