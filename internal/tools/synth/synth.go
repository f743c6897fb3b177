// Package synth draws sudoku boards in random styles, with labels, to train and test the picture
// reader. The same seed and fonts give the same picture.
package synth

import (
	"context"
	"image"
	"math"
	"math/rand/v2"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

type point = raster.Point

// Sample is a picture and the truth about it.
type Sample struct {
	Image    image.Image
	Mesh     lattice.Mesh
	Position grid.Position
	// Spots are the centres of the pencil marks, as shares of their cell's side.
	Spots map[grid.Candidate]point
	// Foreign cells hold a letter or a longer number in place of their digit.
	Foreign grid.Cells
	// Decorated cells show the drawings of a variant.
	Decorated grid.Cells
	// Written cells are filled in by hand, and Printed ones in a typeface that does not look so.
	Written, Printed grid.Cells
	// Blurred is set if the picture is like a photo, in which few marks are legible.
	Blurred bool
}

// Options choose what is drawn.
type Options struct {
	Fonts []Family
	// Position, if it is set, is drawn in place of a random game.
	Position *grid.Position
	// Screen puts the board, at a device's size, among an app's bars and keys.
	Screen bool
	// Dashed rules the cells with dashes, a look that training leaves out.
	Dashed bool
	// Lettered puts letters and numbers where the digits would be.
	Lettered bool
	// Rule adds the drawings of a variant. They say nothing true about the digits.
	Rule Rule
	// Paper draws a photo of a printed puzzle that was filled in by hand, and Slip makes one of those digits wrong.
	Paper, Slip bool
	// Hands write on paper, but for FormShare of the digits, which are drawn from their usual forms. Without hands all are.
	Hands     *Hands
	FormShare float64
}

// dice is the source of every choice.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

func (d dice) chance(p float64) bool          { return d.Float64() < p }
func (d dice) between(lo, hi float64) float64 { return lo + (hi-lo)*d.Float64() }

// scaled favours small values, as each doubling is equally likely.
func (d dice) scaled(lo, hi float64) float64 { return lo * math.Pow(hi/lo, d.Float64()) }

func (d dice) cell() grid.Cell   { return grid.Cell(d.IntN(81)) }
func (d dice) digit() grid.Digit { return grid.Digit(1 + d.IntN(9)) }

func (d dice) offset(reach float64) point {
	return point{X: d.between(-reach, reach), Y: d.between(-reach, reach)}
}

func pick[T any](d dice, among ...T) T { return among[d.IntN(len(among))] }

// Game returns a puzzle with one solution, perhaps partly played, with no mistake in it.
func Game(seed uint64) grid.Position { return newDice(seed).game() }

func (d dice) puzzle() (grid.Position, grid.Grid) {
	solution := d.solution()
	p := grid.Position{Givens: solution}
	for _, c := range d.Perm(81)[:50+d.IntN(25)] {
		p.Givens[c] = 0
		if n, _ := solver.Count(context.Background(), p, 2); n != 1 {
			p.Givens[c] = solution[c]
		}
	}
	return p, solution
}

func (d dice) game() grid.Position {
	p, solution := d.puzzle()
	played, marked := pick(d, 0, 0, 0.1, 0.3, 0.6, 1), pick(d, 0, 0, 0.3, 1, 1)
	for c := range p.Givens.Blanks().All() {
		if d.chance(played) {
			p.Entries[c] = solution[c]
		}
	}
	board := p.Board()
	for c := range board.Open().All() {
		if d.chance(marked) {
			p.Marks[c] = board.Candidates(c)&grid.Digits(d.Uint32()|d.Uint32()) | solution[c].Set()
		}
	}
	return p
}

// solution shuffles the digits, rows and columns of the simplest full grid.
func (d dice) solution() grid.Grid {
	order := func() (lines []int) {
		for _, band := range d.Perm(3) {
			for _, line := range d.Perm(3) {
				lines = append(lines, 3*band+line)
			}
		}
		return lines
	}
	var g grid.Grid
	rows, columns, digits := order(), order(), d.Perm(9)
	for c := range g {
		row := rows[c/9]
		g[c] = grid.Digit(1 + digits[(3*row+row/3+columns[c%9])%9])
	}
	return g
}
