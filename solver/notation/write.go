package notation

import (
	"cmp"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"unicode/utf16"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

// maxLink is what fits a button on Discord.
const maxLink = 512

// Candidates writes a position on one line. A classic gets the form that other programs read, and
// any other puzzle a list of its open cells, as in "r1c2:234 r1c3:34".
func Candidates(p variant.Position) string {
	if p.IsClassic() {
		return classicCandidates(p.Classic())
	}
	var cells []string
	allowed := p.WithCandidates().Marks
	for c := range p.Open().All() {
		cells = append(cells, c.String()+":"+cmp.Or(p.Marks[c], allowed[c]).String())
	}
	return strings.Join(cells, " ")
}

// classicCandidates writes one line of 81 groups. A group is the cell's digit, else its
// marks, else the digits that its row, column and box allow, else "0".
//
// The form does not tell givens from entries, nor a digit from a last candidate that no other
// cell of its houses lists. It leaves out notes.
func classicCandidates(p grid.Position) string {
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

// SudokuPad writes a link that opens a position in SudokuPad, which shows entries as givens. It
// holds the puzzle's Answer only under fog, which SudokuPad cannot lift without it.
func SudokuPad(p variant.Position) string {
	if !p.Fog {
		p.Puzzle = new(*p.Puzzle)
		p.Answer = variant.Grid{}
	}
	return SudokuPadWithAnswer(p)
}

// WholeSudokuPad is [SudokuPad] for a link of any length, which leaves out none of a player's digits and marks.
func WholeSudokuPad(p variant.Position) string {
	if p.IsClassic() && p.Classic() != (grid.Position{Givens: p.Classic().Givens}) {
		return sudokuPad + "fpuzzles" + codec.CompressLZ(writeFPuzzles(p.Classic()))
	}
	return SudokuPad(p)
}

// SudokuPadWithAnswer is [SudokuPad] for a link that may give a variant's Answer away.
func SudokuPadWithAnswer(p variant.Position) string {
	if p.IsClassic() {
		return classicLink(p.Classic())
	}
	// A setter's text speaks of the setter's drawings, which only scl can hold.
	ownLook := p.Text != "" && len(p.Drawings) > 0 && !reflect.DeepEqual(p.Drawings, clue.Draw(p.Size, p.Rules))
	ownLook = ownLook || p.Undrawn.Any()
	puzzle := *p.Puzzle
	p.Puzzle = &puzzle
	if !p.Unread {
		p.Text = cmp.Or(p.Text, clue.Tell(p.Puzzle))
	}
	if p.Unread && (p.Text == "" || p.Fog) || ownLook || !format.FitsFPuzzles(p.Puzzle) {
		return sudokuPad + "scl" + pack(string(format.WriteSCL(p)))
	}
	return sudokuPad + "fpuzzles" + pack(string(format.WriteFPuzzles(p)))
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

// classicLink stays within 512 characters. It first leaves out the pencil marks, and then which
// digits are entries. Only the link of a Sukaku may be longer, since its marks are the puzzle.
func classicLink(p grid.Position) string {
	digits := p.Digits()
	for _, kept := range []grid.Position{p, p.Unmarked(), {Givens: digits}} {
		link := sudokuPad + "fpuzzles" + codec.CompressLZ(writeFPuzzles(kept))
		if len(link) <= maxLink || p.HasMarks() && digits.Filled().Len() < fewestGivens {
			return link
		}
	}
	// Only this form holds 60 digits or more, and SudokuPad misreads some of its spellings.
	for _, cells := range []string{codec.WriteRunPacked(digits), strings.ReplaceAll(digits.String(), ".", "0")} {
		if !codec.PassesForLZ(cells) {
			return sudokuPad + "scf" + cells
		}
	}
	digits[digits.Filled().First()] = 0 // very rare, and better than a wrong grid
	return classicLink(grid.Position{Givens: digits})
}

// writeFPuzzles calls the player's digits givens, since SudokuPad drops every other value. A key
// that it does not know tells them apart for our own reader.
func writeFPuzzles(p grid.Position) string {
	var out strings.Builder
	out.Grow(2048)
	out.WriteString(`{"size":9,"grid":[[`)
	for c := range p.Givens {
		switch {
		case c%9 > 0:
			out.WriteByte(',')
		case c > 0:
			out.WriteString("],[")
		}
		switch {
		case p.Givens[c] != 0:
			out.WriteString(`{"given":true,"value":` + p.Givens[c].String())
		case p.Entries[c] != 0:
			out.WriteString(`{"entered":true,"given":true,"value":` + p.Entries[c].String())
		case p.Marks[c]|p.Notes[c] == 0:
			out.WriteByte('{')
		default:
			out.WriteByte('{')
			centre, corner := marksField("centerPencilMarks", p.Marks[c]), marksField("cornerPencilMarks", p.Notes[c])
			out.WriteString(strings.Join(append(centre, corner...), ","))
		}
		out.WriteByte('}')
	}
	out.WriteString("]]}")
	return out.String()
}

func marksField(key string, marks grid.Digits) []string {
	if marks == 0 {
		return nil
	}
	return []string{`"` + key + `":[` + strings.Join(strings.Split(marks.String(), ""), ",") + "]"}
}
