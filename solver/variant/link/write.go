package link

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf16"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link/internal/clue"
	"example.com/sudokubot/solver/variant/link/internal/form"
)

const sudokuPad = "https://sudokupad.app/"

// Write returns a SudokuPad link that holds the position, but not its puzzle's Answer.
func Write(p variant.Position) string {
	puzzle := *p.Puzzle
	puzzle.Answer, p.Puzzle = variant.Grid{}, &puzzle
	return WriteWithAnswer(p)
}

// WriteWithAnswer is [Write] for a link that may give the Answer away. SudokuPad needs it to lift fog.
func WriteWithAnswer(p variant.Position) string {
	puzzle := *p.Puzzle
	puzzle.Text, p.Puzzle = cmp.Or(p.Text, clue.Tell(p.Puzzle)), &puzzle
	return sudokuPad + "fpuzzles" + pack(string(form.WriteFPuzzles(p)))
}

// pack compresses JSON, in which it first escapes all that is not ASCII.
func pack(json string) string {
	var ascii strings.Builder
	for _, unit := range utf16.Encode([]rune(json)) {
		if unit < 0x80 {
			ascii.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return url.QueryEscape(codec.CompressLZ(ascii.String()))
}
