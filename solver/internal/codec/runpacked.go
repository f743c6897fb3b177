package codec

import (
	"strings"

	"example.com/sudokubot/solver/grid"
)

// In the run-packed form a character's index holds a cell in its ones, and in its tens the number
// of blanks that follow.
const packedAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

// WriteRunPacked writes the form that SudokuPad and Sudoku Exchange use for plain digits.
func WriteRunPacked(g grid.Grid) string {
	var out strings.Builder
	for c := 0; c < len(g); {
		index := int(g[c])
		for c++; c < len(g) && g[c] == 0 && index+10 < len(packedAlphabet); c++ {
			index += 10
		}
		out.WriteByte(packedAlphabet[index])
	}
	return out.String()
}

// ReadRunPacked reads 81 cells, and returns what follows them.
func ReadRunPacked(code string) (g grid.Grid, rest string, ok bool) {
	c := 0
	for ; c < len(g) && code != ""; code = code[1:] {
		index := strings.IndexByte(packedAlphabet, code[0])
		if index < 0 {
			return g, code, false
		}
		g[c] = grid.Digit(index % 10)
		c += 1 + index/10
	}
	return g, code, c == len(g)
}
