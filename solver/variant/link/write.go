package link

import (
	"cmp"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"unicode/utf16"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link/internal/clue"
	"example.com/sudokubot/solver/variant/link/internal/form"
)

const sudokuPad = "https://sudokupad.app/"

// Write returns a SudokuPad link that holds the position, but not its puzzle's Answer. The
// player's entries become givens, since SudokuPad loads no other digits.
func Write(p variant.Position) string {
	puzzle := *p.Puzzle
	puzzle.Answer, p.Puzzle = variant.Grid{}, &puzzle
	return WriteWithAnswer(p)
}

// WriteWithAnswer is [Write] for a link that may give the Answer away. SudokuPad needs it to lift fog.
func WriteWithAnswer(p variant.Position) string {
	// A setter's text speaks of the setter's drawings, which only scl can hold.
	ownLook := p.Text != "" && len(p.Drawings) > 0 && !reflect.DeepEqual(p.Drawings, clue.Draw(p.Size, p.Rules))
	puzzle := *p.Puzzle
	p.Puzzle = &puzzle
	if !p.Unread {
		p.Text = cmp.Or(p.Text, clue.Tell(p.Puzzle))
	}
	if p.Unread && (p.Text == "" || p.Fog) || ownLook || !form.FitsFPuzzles(p.Puzzle) {
		return sudokuPad + "scl" + pack(string(form.WriteSCL(p)))
	}
	return sudokuPad + "fpuzzles" + pack(string(form.WriteFPuzzles(p)))
}

// Long returns the long link for what SudokuPad's server holds under a short one: a packed payload
// with its prefix, or the bare text of a puzzle. It reports false for anything else.
func Long(stored string) (string, bool) {
	stored = strings.TrimSpace(stored)
	if strings.HasPrefix(stored, "{") {
		prefix := "scl"
		if strings.Contains(stored, `"grid"`) && strings.Contains(stored, `"size"`) {
			prefix = "fpuzzles"
		}
		return sudokuPad + prefix + pack(stored), true
	}
	if decoded, err := url.PathUnescape(stored); err == nil {
		stored = decoded
	}
	for _, format := range sudokuPadFormats {
		if payload, ok := strings.CutPrefix(stored, format.prefix); ok {
			if strings.HasPrefix(payload, "{") {
				return sudokuPad + format.prefix + pack(payload), true
			}
			return sudokuPad + format.prefix + url.QueryEscape(payload), isPacked(payload)
		}
	}
	return sudokuPad + url.PathEscape(stored), strings.HasPrefix(stored, "scf") && len(stored) > longestShortSCF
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
