package notation_test

import (
	"fmt"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func ExampleRead() {
	text := `Two for today:
530 070 000 600 195 000 098 000 060 800 060 003 400 803 001 700 020 006 060 000 280 000 419 005 000 080 079
https://www.sudokuwiki.org/sudoku.htm?bd=53007000060019500009800006080006000340080300170002000606000028000041900500008007`
	for p, err := range notation.Read(strings.NewReader(text)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		position := p.Position()
		fmt.Println(position.Givens.Line(position.Size))
	}
	// Output:
	// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
	// 80 cells, 81 are needed
}

func ExampleSpot() {
	for _, message := range []string{"See you at 19:30", "Stuck on ||" + puzzle + "||", puzzle + "12"} {
		sure, nearMiss := notation.Spot(message)
		fmt.Println(len(sure), nearMiss)
	}
	// Output:
	// 0 <nil>
	// 1 <nil>
	// 0 83 cells, 81 are needed
}

func ExampleSudokuPad() {
	link := notation.SudokuPad(variant.ClassicPuzzle(grid.MustParse(puzzle)).Start())
	fmt.Println(link[:40] + "…")
	// Output: https://sudokupad.app/fpuzzlesN4IgzglgXg…
}
