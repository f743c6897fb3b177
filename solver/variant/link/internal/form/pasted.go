package form

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// A grid on one line has one of lineSides, since a classic that was cut to 64 cells can pass for
// an 8x8. Rows leave no such doubt.
var (
	lineSides = []int{4, 6, 12, 16}
	rowSides  = []int{4, 6, 8, 10, 12, 14, 15, 16}
)

const (
	blanks        = "._*-xX?·□"
	walls         = "|│┃║"
	separators    = " \t\r,;[]{}()\"'`/" + walls
	longestPasted = 2000 // bytes in a line
	classicCells  = 81
	// zero is a blank, unless a 16x16 has other blanks too. Then it takes the place of G.
	zero variant.Digit = variant.MaxSize + 1
)

// Pasted reads a plain grid other than a 9x9 that begins in a line, or gives nil. It also returns
// the first line in which another may begin.
func Pasted(lines []string, first int) (*Source, int) {
	s := pastedLine(lines[first])
	if s != nil && !isFragment(lines, first-1) && !isFragment(lines, first+1) {
		return s, first + 1
	}
	return pastedRows(lines, first)
}

func fieldsOf(line string) []string {
	if len(line) > longestPasted {
		return nil
	}
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// signCells reads a character for each cell, or gives nil.
func signCells(signs string) (cells []variant.Digit) {
	for _, sign := range signs {
		d, ok := variant.ParseDigit(sign)
		switch {
		case sign == '0':
			d = zero
		case !ok && !strings.ContainsRune(blanks, sign):
			return nil
		}
		cells = append(cells, d)
	}
	return cells
}

// cellsOf reads fields that are all cells: each a number if any is from 10 to 16, or else signs.
func cellsOf(fields []string) (cells []variant.Digit) {
	if len(fields) < 10 || slices.ContainsFunc(fields, func(f string) bool { return len([]rune(f)) > 2 }) {
		return signCells(strings.Join(fields, ""))
	}
	for _, field := range fields {
		n, err := strconv.ParseUint(field, 10, 8)
		signs := signCells(field)
		switch {
		case err == nil && n > 0 && n <= variant.MaxSize:
			cells = append(cells, variant.Digit(n))
		case len(signs) == 1 || len(signs) == 2 && signs[0] == signs[1] && signs[0]%zero == 0:
			cells = append(cells, signs[0])
		default:
			return nil
		}
	}
	return cells
}

// pastedLine reads a line that holds one grid, and otherwise only words.
func pastedLine(line string) *Source {
	var run []string
	ended := false
	for _, field := range fieldsOf(line) {
		if len(field) > variant.MaxSize && signCells(field) == nil {
			field = strings.TrimRight(field, "!:")
		}
		switch {
		case signCells(field) == nil || isWord(field):
			ended = len(run) > 0
		case !ended:
			run = append(run, field)
		case len(field) > 2:
			return nil
		}
	}
	cells := cellsOf(run)
	side := int(math.Sqrt(float64(len(cells))))
	uneven := slices.ContainsFunc(run, func(f string) bool { return len(f) != len(run[0]) })
	if side*side != len(cells) || !slices.Contains(lineSides, side) || uneven && len(run) != len(cells) {
		return nil
	}
	return pastedGrid(cells, side)
}

// isWord is for what could be cells, but is much likelier "a", "bad" or "6x6".
func isWord(field string) bool {
	across, down, isSize := strings.Cut(strings.TrimRight(field, ".?"), "x")
	return isSize && across == down && strings.Trim(across, "0123456789") == "" && across != "" ||
		len(field) < 8 && field != "x" && strings.Trim(field[1:], "abcdefg") == "" && strings.ContainsAny(field, "abcdefg")
}

// isFragment reports whether a line has cells, but no whole grid: a piece of a wrapped classic, say.
func isFragment(lines []string, i int) bool {
	if i < 0 || i >= len(lines) {
		return false
	}
	cells := rowOf(lines[i], 0)
	return len(cells) > 0 && len(cells) != classicCells && pastedLine(lines[i]) == nil
}

func isBorder(line string) bool {
	isDrawn := func(r rune) bool { return r >= '─' && r <= '╿' || strings.ContainsRune("-=+*:.,' \t\r|", r) }
	hasRule := strings.Contains(line, "--") && strings.ContainsAny(line, "+|") || strings.ContainsAny(line, "─━═=") || strings.Contains(line, "-----")
	return hasRule && strings.TrimFunc(line, isDrawn) == ""
}

// rowOf reads a row, without its number where that stands before a wall.
func rowOf(line string, number int) []variant.Digit {
	before, after, ok := strings.Cut(line, "|")
	if ok && strings.TrimSpace(before) == strconv.Itoa(number) {
		line = after
	}
	if isBorder(line) {
		return nil
	}
	return cellsOf(fieldsOf(line))
}

// pastedRows takes all the rows that follow each other, so that no part of a larger grid is read.
func pastedRows(lines []string, first int) (*Source, int) {
	var rows [][]variant.Digit
	end, walled := first, lines[first]
	for gap := 0; end < len(lines); end++ {
		row := rowOf(lines[end], len(rows)+1)
		isHeader := len(rows) == 0 && len(row) > 3 && row[0] == 1 && slices.IsSorted(row) && end+1 < len(lines) && isBorder(lines[end+1])
		isWhole := len(rows) > 0 && len(rows) == len(rows[0])
		if len(row) > variant.MaxSize || isHeader {
			break
		}
		if len(row) > 0 {
			rows, gap, walled = append(rows, row), 0, lines[end]
			continue
		}
		gap++
		if len(rows) == 0 || gap > 1 || !isBorder(lines[end]) && (isWhole || len(fieldsOf(lines[end])) > 0) {
			break
		}
	}
	side := len(rows)
	if !slices.Contains(rowSides, side) || slices.ContainsFunc(rows, func(row []variant.Digit) bool { return len(row) != side }) {
		return nil, max(end, first+1)
	}
	s := pastedGrid(slices.Concat(rows...), side)
	if s != nil {
		s.followWalls(walled)
	}
	return s, end
}

// followWalls turns the boxes upright if the walls in a row say so.
func (s *Source) followWalls(row string) {
	parts := strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(walls, r) })
	parts = slices.DeleteFunc(parts, func(part string) bool { return len(fieldsOf(part)) == 0 })
	usualWidth := s.Regions[0].And(s.Row(0)).Len()
	if len(parts) < 2 || len(parts) >= s.Rows {
		return
	}
	last := fieldsOf(parts[len(parts)-1])
	if width := s.Rows / usualWidth; len(last) == width || len(last) == 1 && len(last[0]) == width {
		var numbers []int
		for c := range s.Cells().All() {
			numbers = append(numbers, c.Row()/usualWidth*usualWidth+c.Column()/width)
		}
		s.setRegions(numbers)
	}
}

// pastedGrid gives nil for cells that are likelier something else, such as a classic's.
func pastedGrid(cells []variant.Digit, side int) *Source {
	size := variant.Square(side)
	s := &Source{Position: (&variant.Puzzle{Size: size, Regions: size.Boxes()}).Start()}
	hasBlank := slices.Contains(cells, 0)
	var seen variant.Digits
	for i, c := range slices.Collect(size.Cells().All()) {
		d := cells[i]
		switch {
		case d == zero && hasBlank && side == variant.MaxSize && !slices.Contains(cells, variant.MaxSize):
			d = variant.MaxSize
		case d == zero:
			d = 0
		case d > size.Highest:
			return nil
		}
		s.Givens[c], seen = d, seen|d.Set()
	}
	if seen.Len() < 3 || side > 9 && seen>>9 == 0 {
		return nil
	}
	likeNumber := !hasBlank && (side == 4 || side == variant.MaxSize && !slices.Contains(cells, variant.MaxSize))
	s.MayBeNumber = likeNumber && !s.Clashes().Empty()
	return s
}
