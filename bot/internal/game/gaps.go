package game

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// AnswerOf writes a grid as Accepts takes it, without the cells of which the solution says nothing.
func (r Round) AnswerOf(digits variant.Grid) string {
	for c := range r.Puzzle.Cells().Minus(r.Solution.Filled()).Minus(r.Puzzle.Blanks()).All() {
		digits[c] = 0
	}
	return digits.Line(r.Puzzle.Size)
}

// readWithGaps reads the whole grid, or the key rows, of a solution that has no digit in some cells.
// Those cells are either all written, or all left out.
func (r Round) readWithGaps(text string) (answer string, fits bool) {
	signs, ok := readSigns(text, r.Puzzle.Size)
	if !ok {
		return "", false
	}
	solution, width := r.Solution.Line(r.Puzzle.Size), r.Puzzle.Columns
	var rows []string
	for row := range r.KeyRows.All() {
		rows = append(rows, solution[int(row-1)*width:][:width])
	}
	var readings []string
	for _, want := range []string{solution, rows[0] + rows[1], rows[1] + rows[0]} {
		if reading, fits := layOver(want, signs); fits {
			readings = append(readings, reading)
		}
	}
	if len(readings) == 0 {
		return "", false
	}
	return readings[max(0, slices.IndexFunc(readings, r.Accepts))], true
}

// blank stands for a cell without a digit in a grid's line.
const blank = "."

// readSigns reads digits and blanks, however they are spaced, with or without the rows' names.
func readSigns(text string, size variant.Size) (signs string, ok bool) {
	for _, sign := range rowName().ReplaceAllString(strings.ToLower(text), " ") {
		switch d, _ := variant.ParseDigit(sign); {
		case len(signs) > len(variant.Grid{}):
			return "", false
		case size.AllDigits().Has(d) || strings.ContainsRune("0._?", sign):
			signs += d.String()
		case !strings.ContainsRune(keySeparators, sign):
			return "", false
		}
	}
	return signs, true
}

// layOver puts signs in the places where a line has digits, if they are as many as its cells or as its digits.
func layOver(line, signs string) (laid string, fits bool) {
	cellByCell := len(signs) == len(line)
	if !cellByCell {
		signs = strings.ReplaceAll(signs, blank, "")
		if len(signs) != len(line)-strings.Count(line, blank) {
			return "", false
		}
	}
	for _, cell := range strings.Split(line, "") {
		switch {
		case cell != blank:
			laid, signs = laid+signs[:1], signs[1:]
		case cellByCell:
			laid, signs = laid+blank, signs[1:]
		default:
			laid += blank
		}
	}
	return laid, true
}
