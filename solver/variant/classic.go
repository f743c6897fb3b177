package variant

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

var classicBoxes = Square(9).Boxes()

// IsClassic reports whether the puzzle is a 9x9 with the usual boxes, and no other rule.
func (p *Puzzle) IsClassic() bool {
	return p.Size == Square(9) && p.IsPlain() && slices.Equal(p.Regions, classicBoxes)
}

// ClassicPuzzle returns the classic puzzle with these givens.
func ClassicPuzzle(givens grid.Grid) *Puzzle {
	return &Puzzle{Size: Square(9), Givens: GridOf(givens), Regions: classicBoxes}
}

// PositionOf converts a classic position.
func PositionOf(classic grid.Position) Position {
	p := Position{Puzzle: ClassicPuzzle(classic.Givens), Entries: GridOf(classic.Entries), Emptied: SetOf(classic.Emptied)}
	for c, marks := range classic.Marks {
		p.Marks[CellOf(grid.Cell(c))] = Digits(marks)
		p.Notes[CellOf(grid.Cell(c))] = Digits(classic.Notes[c])
	}
	return p
}

// Classic converts a position of a 9x9 grid.
func (p Position) Classic() grid.Position {
	classic := grid.Position{Givens: p.Givens.Classic(), Entries: p.Entries.Classic(), Emptied: p.Emptied.Classic()}
	for c := range classic.Marks {
		classic.Marks[c] = grid.Digits(p.Marks[CellOf(grid.Cell(c))])
		classic.Notes[c] = grid.Digits(p.Notes[CellOf(grid.Cell(c))])
	}
	return classic
}

// GridOf converts a classic grid.
func GridOf(classic grid.Grid) (g Grid) {
	for c, d := range classic {
		g[CellOf(grid.Cell(c))] = Digit(d)
	}
	return g
}

// Classic converts a 9x9 grid.
func (g Grid) Classic() (classic grid.Grid) {
	for c := range classic {
		classic[c] = grid.Digit(g[CellOf(grid.Cell(c))])
	}
	return classic
}

// CellOf converts a cell of a classic grid.
func CellOf(classic grid.Cell) Cell { return CellAt(int(classic/9), int(classic%9)) }

// Classic converts a cell of a 9x9 grid.
func (c Cell) Classic() grid.Cell { return grid.CellAt(c.Row(), c.Column()) }

// CandidateOf converts a candidate of a classic grid.
func CandidateOf(classic grid.Candidate) Candidate {
	return Candidate{CellOf(classic.Cell), Digit(classic.Digit)}
}

// SetOf converts cells of a classic grid.
func SetOf(classic grid.Cells) (s Cells) {
	for c := range classic.All() {
		s = s.With(CellOf(c))
	}
	return s
}

// Classic converts cells of a 9x9 grid.
func (s Cells) Classic() (classic grid.Cells) {
	for c := range s.All() {
		classic = classic.With(c.Classic())
	}
	return classic
}
