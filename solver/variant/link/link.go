// Package link reads and writes sudoku of any size and rules: the links of SudokuPad, f-puzzles and
// SudokuMaker, the text forms of killers and of Solo, and pasted grids that are not 9x9.
//
// It fetches nothing. Where rules stand in drawings or in prose, [Read] leaves a puzzle Unread,
// and only [Understand] can change that.
package link

import (
	"iter"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link/internal/clue"
)

// Puzzle is a position that was read, with any progress that its link holds.
type Puzzle struct {
	variant.Position
	// Line is where it begins, counted from 1.
	Line int
}

// Read yields each puzzle of a text in order, and an [*Error] in place of each that is unreadable.
// It yields nothing for the forms that only hold classics, which package notation reads. A classic
// in one of the forms of this package is yielded, and IsClassic.
func Read(text string) iter.Seq2[Puzzle, error] { return readAll(text, false) }

// ReadAsked is [Read] for a text that is meant as a puzzle. It also yields a full grid with a
// clash, which Read passes over where it may be just a long number.
func ReadAsked(text string) iter.Seq2[Puzzle, error] { return readAll(text, true) }

func readAll(text string, asked bool) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for found := range find(text) {
			source, err := found.read()
			if err != nil {
				if !yield(Puzzle{}, errorOf(err, found.line)) {
					return
				}
			} else if (asked || !source.MayBeNumber) && !yield(Puzzle{interpret(source), found.line}, nil) {
				return
			}
		}
	}
}

// Draw returns the usual drawings of rules, for a puzzle that no setter has drawn.
func Draw(size variant.Size, rules []variant.Rule) []scene.Drawing { return clue.Draw(size, rules) }
