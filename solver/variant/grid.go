package variant

import (
	"fmt"
	"slices"
)

// Size is the extent of a grid, and the highest digit that goes in it.
type Size struct {
	Rows    int   `json:"rows"`
	Columns int   `json:"columns"`
	Highest Digit `json:"highest"`
}

// Square returns the size of a grid with n rows, columns and digits.
func Square(n int) Size { return Size{n, n, Digit(n)} }

// AllDigits returns the digits that go in the grid.
func (s Size) AllDigits() Digits { return Digits(uint32(1)<<s.Highest - 1) }

// Cells returns all cells of the grid.
func (s Size) Cells() Cells { return block(0, 0, s.Rows, s.Columns) }

// Row returns the cells of a row, counted from 0.
func (s Size) Row(row int) Cells { return block(row, 0, 1, s.Columns) }

// Column returns the cells of a column, counted from 0.
func (s Size) Column(column int) Cells { return block(0, column, s.Rows, 1) }

// Boxes returns the usual boxes of a square grid: as near to square as can be, and wider than high.
func (s Size) Boxes() (boxes []Cells) {
	height := 1
	for h := 2; h*h <= s.Rows; h++ {
		if s.Rows%h == 0 {
			height = h
		}
	}
	width := s.Rows / height
	for i := range s.Rows {
		boxes = append(boxes, block(i/height*height, i%height*width, height, width))
	}
	return boxes
}

func block(top, left, height, width int) Cells {
	var words [4]uint64
	for row := top; row < top+height; row++ {
		words[row/4] |= (1<<width - 1) << (row%4*MaxSize + left)
	}
	return Cells{words[0], words[1], words[2], words[3]}
}

// Grid holds a digit or a blank for each cell.
type Grid [MaxSize * MaxSize]Digit

// ParseGrid reads one character for each cell of a size, row by row.
func ParseGrid(line string, size Size) (g Grid, err error) {
	signs, cells := []rune(line), slices.Collect(size.Cells().All())
	if len(signs) != len(cells) {
		return g, fmt.Errorf("%d cells, %d are needed", len(signs), len(cells))
	}
	for i, c := range cells {
		d, ok := ParseDigit(signs[i])
		if !ok || d > size.Highest {
			return Grid{}, fmt.Errorf("%q in %v is not a digit or a blank", signs[i], c)
		}
		g[c] = d
	}
	return g, nil
}

// Line writes the cells of a size, row by row, with "." for a blank.
func (g Grid) Line(size Size) string {
	line := make([]byte, size.Rows*size.Columns)
	for row := range size.Rows {
		signs := line[row*size.Columns:][:size.Columns]
		for column, d := range g[row*MaxSize:][:len(signs)] {
			signs[column] = digitSigns[d]
		}
	}
	return string(line)
}

// Filled returns the cells that hold a digit.
func (g Grid) Filled() Cells {
	var words [4]uint64
	for first := 0; first < len(g); first += 8 {
		if eight := (*[8]Digit)(g[first:]); *eight != [8]Digit{} {
			for i, d := range eight {
				words[first/64] |= uint64(min(d, 1)) << (first%64 + i)
			}
		}
	}
	return Cells{words[0], words[1], words[2], words[3]}
}

// MarshalText writes nine rows of nine, or 16 of 16 if there is a digit that does not fit in those.
func (g Grid) MarshalText() ([]byte, error) {
	size := Square(9)
	if !g.Filled().Within(size.Cells()) || slices.Max(g[:]) > size.Highest {
		size = Square(MaxSize)
	}
	return []byte(g.Line(size)), nil
}

// UnmarshalText reads what MarshalText writes.
func (g *Grid) UnmarshalText(line []byte) (err error) {
	size := Square(9)
	if len(line) == len(g) {
		size = Square(MaxSize)
	}
	*g, err = ParseGrid(string(line), size)
	return err
}
