package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/variant"
)

// This file knows some forms only by all their lines together. Line by line, each would be many errors.

// readBlock reads a large grid of letters, and names a samurai, a killer's sums and a grid that is too large.
func readBlock(r *reader, text string) ([]reading, bool) {
	if r.number <= r.blockEnd {
		return nil, false
	}
	if line := strings.TrimSpace(text); len(line) == 16*16 {
		got := letterGrid(strings.Split(line, ""), 16)
		return []reading{got}, got.other != nil
	}
	rows, lines := r.blockAhead()
	if len(rows) == 0 {
		return nil, false
	}
	r.blockEnd = r.number + lines[len(rows)-1]
	got, used := blockOf(rows)
	if used == 0 {
		return nil, false
	}
	r.skip(lines[used-1])
	r.blockEnd = r.number
	if got.err != nil && got.err.Found == "killer" && r.latest() != nil {
		r.passOver([]variant.Caveat{unusedData(text)})
		return nil, true
	}
	return []reading{got}, true
}

// blockAhead returns the rows from the current line on, and how far ahead each is.
func (r *reader) blockAhead() (rows [][]string, lines []int) {
	const mostLines, longestGap = 100, 1
	for i, gap := 0, 0; i < mostLines && gap <= longestGap; i++ {
		text := r.cleanedAt(i)
		switch row := blockRow(text); {
		case i > 0 && (isGap(text) || isBorder(text)):
			gap++
		case row == nil:
			return rows, lines
		default:
			rows, lines, gap = append(rows, row), append(lines, i), 0
		}
	}
	return rows, lines
}

// blockRow splits a line of short fields, or one of signs that is no row of the usual forms.
func blockRow(text string) []string {
	const longest, widest = 250, 64
	if len(text) > longest || countFunc(text, isFieldSeparator) > widest {
		return nil
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return isSeparator(r) || r == '=' || r == '+' })
	isLong := func(field string) bool { return len(field) > 2 && !clueToken().MatchString(field) }
	if len(fields) > 1 && len(fields) <= widest && !slices.ContainsFunc(fields, isLong) {
		return fields
	}
	signs := strings.Join(fields, "")
	isOther := func(r rune) bool { return !isCell(r) && (r < 'A' || r > 'Z') }
	isUneven := func(field string) bool { return len(field) != len(fields[0]) }
	if slices.ContainsFunc(fields, isUneven) {
		return nil
	}
	if len(signs) < 9 || len(signs) > 25 || strings.ContainsFunc(signs, isOther) {
		return nil
	}
	return strings.Split(signs, "")
}

// blockOf tells what the first rows are, and how many of them it takes.
func blockOf(rows [][]string) (got reading, used int) {
	const samuraiRows = 21
	side := len(rows[0])
	if len(rows) >= samuraiRows && isSamurai(rows[:samuraiRows]) {
		return refusal(otherRules("samurai")), samuraiRows
	}
	isUneven := func(row []string) bool { return len(row) != side }
	if side > 9 && len(rows) >= side && !slices.ContainsFunc(rows[:side], isUneven) {
		cells := slices.Concat(rows[:side]...)
		if side > variant.MaxSize && slices.ContainsFunc(cells, isAboveNine) {
			return refusal(&Error{Cause: SizeLimit, Count: side}), side
		}
		if got = letterGrid(cells, side); got.other != nil {
			return got, side
		}
	}
	if len(rows) >= 9 && hasCageSums(rows) {
		return refusal(otherRules("killer")), len(rows)
	}
	return got, 0
}

func isAboveNine(cell string) bool { return len(cell) > 1 || cell[0] >= 'A' && cell[0] <= 'W' }

// isSamurai knows five grids that overlap, with or without signs for the gaps between them.
func isSamurai(rows [][]string) bool {
	widths := [...]int{18, 18, 21, 9, 21, 18, 18}
	for i, row := range rows {
		if len(row) != widths[i/3] && len(row) != 21 || slices.ContainsFunc(row, isAboveNine) {
			return false
		}
	}
	return true
}

// hasCageSums looks in narrow rows for numbers that are neither digits nor pencil marks.
func hasCageSums(rows [][]string) bool {
	const highestSum, fewestSums = 45, 3
	sums, highest := 0, 0
	for _, row := range rows {
		for _, field := range row {
			if n, _ := strconv.Atoi(field); n >= 10 && len(row) >= 3 && len(row) <= 9 {
				highest = max(highest, n)
				if !isGroup(field) {
					sums++
				}
			}
		}
	}
	return sums >= fewestSums && highest > variant.MaxSize && highest <= highestSum
}

// letterGrid reads a grid without digits, in which A is 1. One that ends at G is left to the usual reading.
func letterGrid(signs []string, side int) reading {
	var cells []variant.Digit
	for _, sign := range signs {
		switch letter := unicode.ToUpper(rune(sign[0])); {
		case len(sign) > 1 || !slices.Contains(rowSides, side):
			return reading{}
		case isBlank(letter):
			cells = append(cells, 0)
		case 'A' <= letter && letter < 'A'+rune(side):
			cells = append(cells, variant.Digit(letter-'A'+1))
		default:
			return reading{}
		}
	}
	got := pastedGrid(cells, side)
	if got.other != nil {
		last := variant.Caveat{Kind: variant.AssumedLetters, Text: string('A' + rune(side-1))}
		got.other.Caveats = append(got.other.Caveats, last)
	}
	return got
}
