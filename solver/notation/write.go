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
// cell of its houses lists.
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

// SudokuPad writes a link that opens the position in SudokuPad. To stay within 512 characters it
// first leaves out the marks, and then writes the entries as givens.
func SudokuPad(p grid.Position) string {
	const site = "https://sudokupad.app/"
	for _, kept := range []grid.Position{p, {Givens: p.Givens, Entries: p.Entries}} {
		if kept == (grid.Position{Givens: p.Givens}) {
			break
		}
		if link := site + "fpuzzles" + codec.CompressLZ(writeFPuzzles(kept)); len(link) <= maxLink {
			return link
		}
	}
	return site + "scf" + codec.WriteRunPacked(p.Digits())
}
