package variant

import "example.com/sudokubot/solver/grid"

// IsClassic reports whether the puzzle is a 9x9 with the usual boxes, and no other rule.
func (p *Puzzle) IsClassic() bool {
	return p.Rows == 9 && p.IsPlain() && p.HasUsualBoxes()
}

// ClassicPuzzle returns the classic puzzle with these givens.
func ClassicPuzzle(givens grid.Grid) *Puzzle { return BarePuzzle(9, GridOf(givens)) }

// PositionOf converts a classic position.
func PositionOf(classic grid.Position) Position {
	p := Position{Puzzle: ClassicPuzzle(classic.Givens), Entries: GridOf(classic.Entries), Emptied: SetOf(classic.Emptied)}
	copyNine(p.Marks[:], MaxSize, classic.Marks[:], 9, classic.HasMarks())
	copyNine(p.Notes[:], MaxSize, classic.Notes[:], 9, classic.HasNotes())
	return p
}

// Classic converts a position of a 9x9 grid.
func (p Position) Classic() grid.Position {
	classic := grid.Position{Givens: p.Givens.Classic(), Entries: p.Entries.Classic(), Emptied: p.Emptied.Classic()}
	copyNine(classic.Marks[:], 9, p.Marks[:], MaxSize, p.HasMarks())
	copyNine(classic.Notes[:], 9, p.Notes[:], MaxSize, p.HasNotes())
	return classic
}

// GridOf converts a classic grid.
func GridOf(classic grid.Grid) (g Grid) {
	copyNine(g[:], MaxSize, classic[:], 9, classic != grid.Grid{})
	return g
}

// Classic converts a 9x9 grid.
func (g Grid) Classic() (classic grid.Grid) {
	copyNine(classic[:], 9, g[:], MaxSize, g != Grid{})
	return classic
}

// copyNine copies nine rows of nine between two widths, if they hold anything.
func copyNine[To, From ~uint8 | ~uint16](to []To, toWidth int, from []From, fromWidth int, holdAny bool) {
	for row := 0; row < 9 && holdAny; row++ {
		target := (*[9]To)(to[row*toWidth:])
		for column, value := range (*[9]From)(from[row*fromWidth:]) {
			target[column] = To(value)
		}
	}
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
