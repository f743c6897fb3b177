// Package variant is the vocabulary of sudoku in any size up to 16, with any rules. A classic
// puzzle is one of them too, and converts to and from the types of package grid.
package variant

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxSize is the most rows, columns and digits that a puzzle can have.
const MaxSize = 16

// Cell is a cell of a grid of any size. It is the same number in every size: 16 times its row, plus its column.
type Cell uint8

// CellAt returns the cell in a row and a column, both counted from 0.
func CellAt(row, column int) Cell { return Cell(row*MaxSize + column) }

// ParseCell reads a name such as "r4c7" or "R12C3".
func ParseCell(name string) (Cell, error) {
	rest, named := strings.CutPrefix(strings.ToLower(name), "r")
	rowText, columnText, _ := strings.Cut(rest, "c")
	row, _ := strconv.ParseUint(rowText, 10, 8)
	column, _ := strconv.ParseUint(columnText, 10, 8)
	if !named || min(row, column) < 1 || max(row, column) > MaxSize {
		return 0, fmt.Errorf("%q is not a cell such as r4c7", name)
	}
	return CellAt(int(row)-1, int(column)-1), nil
}

// Row returns the cell's row, counted from 0.
func (c Cell) Row() int { return int(c) / MaxSize }

// Column returns the cell's column, counted from 0.
func (c Cell) Column() int { return int(c) % MaxSize }

// Set returns the set that holds only c.
func (c Cell) Set() Cells { return Cells{}.With(c) }

// String returns the cell's name, such as "r4c7".
func (c Cell) String() string {
	return "r" + strconv.Itoa(c.Row()+1) + "c" + strconv.Itoa(c.Column()+1)
}

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name.
func (c *Cell) UnmarshalText(name []byte) (err error) {
	*c, err = ParseCell(string(name))
	return err
}

// Candidate is a digit in a cell: one that may go there, or that is placed there.
type Candidate struct {
	Cell  Cell
	Digit Digit
}

// String writes the candidate as "r4c7=5".
func (c Candidate) String() string { return c.Cell.String() + "=" + c.Digit.String() }
