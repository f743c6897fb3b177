package generate

import (
	"math/bits"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Quads and jellyfish are four members of a table with four options between them. Most of those
// on a board are the other side of a smaller set, and would lead a hunt astray: a set of its own
// takes a table with room for both.
type fours struct {
	// room is the fewest members that the table must have.
	room int
	// options is the most that the four may have between them. A fin is a fifth.
	options int
	tables  func(b *grid.Board, room int, visit func(*table))
	// members returns the size of the table that a step is from.
	members func(b *grid.Board, step technique.Step) int
}

// A table has the options of each member, as bits.
type table [9]uint16

var foursOf = map[technique.ID]*fours{
	technique.NakedQuad:       {8, 4, digitsByCell, openInHouse},
	technique.HiddenQuad:      {9, 4, cellsByDigit, openInHouse},
	technique.Jellyfish:       {8, 4, placesByLine, openLines},
	technique.FinnedJellyfish: {8, 5, placesByLine, openLines},
}

// nearness grows as four members of a roomy table close in on few enough options.
func (f *fours) nearness(b *grid.Board) (best score) {
	f.tables(b, f.room, func(t *table) {
		best = max(best, score(10-max(t.tightest(0, 4, 0), f.options))*perOption)
	})
	return best
}

// tightest returns the fewest options that n more members, from first on, leave together with some.
func (t *table) tightest(first, n int, some uint16) int {
	if n == 0 {
		return bits.OnesCount16(some)
	}
	fewest := len(t)
	for i := first; i+n <= len(t); i++ {
		if with := some | t[i]; t[i] != 0 && bits.OnesCount16(with) < fewest {
			fewest = min(fewest, t.tightest(i+1, n-1, with))
		}
	}
	return fewest
}

func (t *table) turned() *table {
	var turned table
	for member, options := range t {
		for ; options != 0; options &= options - 1 {
			turned[bits.TrailingZeros16(options)] |= 1 << member
		}
	}
	return &turned
}

func digitsByCell(b *grid.Board, room int, visit func(*table)) {
	for h := range grid.Houses() {
		if open := b.Open().And(h.Cells()); open.Len() >= room {
			var t table
			for i := 0; !open.Empty(); i, open = i+1, open.Rest() {
				t[i] = uint16(b.Candidates(open.First()))
			}
			visit(&t)
		}
	}
}

func cellsByDigit(b *grid.Board, room int, visit func(*table)) {
	digitsByCell(b, room, func(t *table) { visit(t.turned()) })
}

func placesByLine(b *grid.Board, room int, visit func(*table)) {
	for d := range grid.AllDigits.All() {
		if rowsWith(b, d) < room {
			continue
		}
		var t table
		for c := range b.Places(d).All() {
			t[c.Row().Index()] |= 1 << c.Column().Index()
		}
		visit(&t)
		visit(t.turned())
	}
}

func rowsWith(b *grid.Board, d grid.Digit) (n int) {
	for i := range 9 {
		if b.Places(d).Meets(grid.Row.House(i).Cells()) {
			n++
		}
	}
	return n
}

func openInHouse(b *grid.Board, step technique.Step) int {
	return b.Open().And(step.Subset().House.Cells()).Len()
}

func openLines(b *grid.Board, step technique.Step) int { return rowsWith(b, step.Digits.First()) }
