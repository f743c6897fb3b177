// Package render draws scenes, as monospace text and as pictures, and builds those of classic boards.
package render

import (
	"bytes"
	"strconv"
	"sync"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Text is SceneText for a position. It is narrow enough for a phone up to size 9.
func Text(p variant.Position) string {
	if p.Fog || !p.HasUsualBoxes() {
		return write(new(p.Scene()))
	}
	text, digits := []byte(emptyTexts()[p.Rows]()), p.Digits().Line(p.Size)
	for i, sign := range text {
		if sign == '.' {
			text[i], digits = digits[0], digits[1:]
		}
	}
	return string(text)
}

// emptyTexts are drawn once for each size, since every plain reply fills one in.
var emptyTexts = sync.OnceValue(func() (bySide []func() string) {
	for side := range variant.MaxSize + 1 {
		empty := variant.BarePuzzle(side, variant.Grid{})
		bySide = append(bySide, sync.OnceValue(func() string { return write(new(empty.Start().Scene())) }))
	}
	return bySide
})

// SceneText draws a scene's regions and digits in ASCII, with "." for an open cell and "~" for
// fog. It fails only if the scene's Check does.
func SceneText(s scene.Scene) (string, error) {
	if err := s.Check(); err != nil {
		return "", err
	}
	return write(&s), nil
}

// textBoard is a board while it is being written as text.
type textBoard struct {
	board
	// cellX and wallX are the places in a line of each column, and of the wall to its left.
	cellX, wallX []int
	line, out    []byte
}

func write(s *scene.Scene) string {
	t := textBoardOf(boardOf(s))
	t.header()
	for row := range s.Size.Rows {
		t.border(row)
		t.row(row)
	}
	t.border(s.Size.Rows)
	return string(t.out)
}

// textBoardOf puts spaces round the walls of boxes. Irregular regions have walls in most columns, and
// with spaces they would be too wide for a phone.
func textBoardOf(b board) *textBoard {
	padding := 1
	for row := range b.Size.Rows {
		for column := range b.Size.Columns {
			if b.wallLeft(row, column) != b.wallLeft(0, column) {
				padding = 0
			}
		}
	}
	t := &textBoard{board: b}
	x := len(strconv.Itoa(b.Size.Rows)) + 1 - padding
	for column := range b.Size.Columns + 1 {
		space := 0
		if column == 0 || b.wallLeft(0, column) { // A grid without a frame needs that room too, for its row numbers.
			space = padding
		}
		t.wallX, t.cellX = append(t.wallX, x+space), append(t.cellX, x+2*space+1)
		x += 2*space + 2
	}
	t.line = bytes.Repeat([]byte{' '}, x)
	return t
}

// endLine writes the line, unless it is blank, and starts another.
func (t *textBoard) endLine() {
	if line := bytes.TrimRight(t.line, " "); len(line) > 0 {
		t.out = append(append(t.out, line...), '\n')
	}
	for i := range t.line {
		t.line[i] = ' '
	}
}

// header numbers the columns, with the tens on a line above the ones.
func (t *textBoard) header() {
	for _, unit := range []int{10, 1} {
		for number := unit; number <= t.Size.Columns; number++ {
			t.line[t.cellX[number-1]] = '0' + byte(number/unit%10)
		}
		t.endLine()
	}
}

// border draws the walls above a row, if it has any.
func (t *textBoard) border(row int) {
	walled := false
	for column := range t.Size.Columns {
		if t.wallAbove(row, column) {
			walled = true
			for x := t.wallX[column]; x <= t.wallX[column+1]; x++ {
				t.line[x] = '-'
			}
		}
	}
	if !walled {
		return
	}
	for column, x := range t.wallX {
		switch upright := t.wallLeft(row, column) || t.wallLeft(row-1, column); {
		case upright && t.line[x] == '-':
			t.line[x] = '+'
		case upright:
			t.line[x] = '|'
		}
	}
	t.endLine()
}

func (t *textBoard) row(row int) {
	number := strconv.Itoa(row + 1)
	copy(t.line[t.wallX[0]-1-len(number):], number)
	for column, x := range t.wallX {
		if t.wallLeft(row, column) {
			t.line[x] = '|'
		}
	}
	for column := range t.Size.Columns {
		cell := t.cellAt(row, column)
		d, _ := t.digit(cell)
		t.line[t.cellX[column]] = d.String()[0]
		if d == 0 && t.inFog(cell) {
			t.line[t.cellX[column]] = '~'
		}
	}
	t.endLine()
}
