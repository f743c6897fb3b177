// Package grid is the vocabulary of classic 9x9 sudoku: digits, cells, houses and their sets.
//
// Three types hold a whole board. A [Grid] is 81 digits or blanks. A [Position] is what a player
// has on the page: givens, entries and pencil marks. A [Board] is what logic works on: the digits
// placed so far, and the candidates left everywhere else.
package grid

import (
	"fmt"
	"unicode/utf8"
)

// Grid holds a digit or a blank for each cell.
type Grid [81]Digit

// Parse reads exactly 81 characters, with "." or "0" for a blank. Package notation reads every
// other way to write a puzzle.
func Parse(line string) (Grid, error) {
	var g Grid
	if n := utf8.RuneCountInString(line); n != len(g) {
		return Grid{}, fmt.Errorf("%d cells, 81 are needed", n)
	}
	for i := range g {
		// A table, because a branch between digits and blanks is a coin toss.
		if g[i] = digitAbove[line[i]] - 1; g[i] > 9 {
			r, _ := utf8.DecodeRuneInString(line[i:])
			return Grid{}, fmt.Errorf("%q in %v is not a digit or a blank", r, Cell(i))
		}
	}
	return g, nil
}

// digitAbove gives one more than a character's digit, and zero if it is no cell.
var digitAbove = [256]Digit{'.': 1, '0': 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}

// MustParse is Parse for a grid that is written in the source. It panics on a bad one.
func MustParse(line string) Grid {
	g, err := Parse(line)
	if err != nil {
		panic(err)
	}
	return g
}

// String writes the grid as 81 characters, with "." for a blank.
func (g Grid) String() string {
	var line [81]byte
	for c, d := range g {
		line[c] = ".123456789"[d]
	}
	return string(line[:])
}

// Filled returns the cells that hold a digit.
func (g Grid) Filled() Cells {
	filled := Cells{high: filledOfEight(g[64:]) | filledOfEight(g[72:])<<8 | uint64(min(g[80], 1))<<16}
	for c := 0; c < 64; c += 8 {
		filled.low |= filledOfEight(g[c:]) << c
	}
	return filled
}

// filledOfEight returns a bit for each of the first eight cells that holds a digit. It takes them
// as one word: adding 127 sets a digit's top bit, and the product gathers those bits.
func filledOfEight(cells []Digit) uint64 {
	c := (*[8]Digit)(cells)
	word := uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
	return (word + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080 * 0x0002040810204081 >> 56
}

// Blanks returns the cells that hold no digit.
func (g Grid) Blanks() Cells { return AllCells().Minus(g.Filled()) }

// Clash is a digit that stands more than once in a house.
type Clash struct {
	Digit Digit
	House House
	Cells Cells
}

// Clashes lists the clashes in rows, then columns, then boxes. Cells that clash in a line are not
// listed again for their box.
func (g Grid) Clashes() []Clash {
	var holding [10]Cells
	for c, d := range g {
		holding[d] = holding[d].With(Cell(c))
	}
	var clashes []Clash
	for h := range Houses() {
		for d := range AllDigits.All() {
			cells := holding[d].And(h.Cells())
			if cells.Len() > 1 && (h.Kind() != Box || !inOneLine(cells)) {
				clashes = append(clashes, Clash{d, h, cells})
			}
		}
	}
	return clashes
}

func inOneLine(cells Cells) bool {
	first := cells.First()
	return cells.Within(first.Row().Cells()) || cells.Within(first.Column().Cells())
}
