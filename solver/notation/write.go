package notation

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

// maxLink is what fits a button on Discord.
const maxLink = 512

// Candidates writes a position as one line of 81 groups. A group is the cell's digit, else its
// marks, else the digits that its row, column and box allow, else "0".
//
// The form does not tell givens from entries, nor a digit from a last candidate that no other
// cell of its houses lists. It leaves out notes.
func Candidates(p grid.Position) string {
	board := p.Board()
	groups := make([]string, len(p.Marks))
	for c := range grid.AllCells().All() {
		switch {
		case board.Digit(c) != 0:
			groups[c] = board.Digit(c).String()
		case p.Marks[c] != 0:
			groups[c] = p.Marks[c].String()
		case board.Candidates(c) != 0:
			groups[c] = board.Candidates(c).String()
		default:
			groups[c] = "0"
		}
	}
	return strings.Join(groups, " ")
}

// SudokuPad writes a link that opens the position in SudokuPad, which shows entries as givens. To
// stay within 512 characters it first leaves out the pencil marks, and then which digits are
// entries. Only the link of a Sukaku may be longer, since its marks are the puzzle.
func SudokuPad(p grid.Position) string {
	const site = "https://sudokupad.app/"
	digits := p.Digits()
	for _, kept := range []grid.Position{p, p.Unmarked(), {Givens: digits}} {
		link := site + "fpuzzles" + codec.CompressLZ(writeFPuzzles(kept))
		if len(link) <= maxLink || p.HasMarks() && digits.Filled().Len() < fewestGivens {
			return link
		}
	}
	// Only this form holds 60 digits or more, and SudokuPad misreads some of its spellings.
	for _, cells := range []string{codec.WriteRunPacked(digits), strings.ReplaceAll(digits.String(), ".", "0")} {
		if !codec.PassesForLZ(cells) {
			return site + "scf" + cells
		}
	}
	digits[digits.Filled().First()] = 0 // very rare, and better than a wrong grid
	return SudokuPad(grid.Position{Givens: digits})
}
