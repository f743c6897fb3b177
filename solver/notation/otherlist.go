package notation

import (
	"slices"
	"strconv"
	"strings"
)

var shortNumbers = lazy(`\b\d{1,3}\b(?:"?[,;\t] ?"?\d{1,3}\b){9,}`)

// findOtherLists hides what archives keep beside their puzzles: a header with a name for each
// cell, and lists of other numbers, such as an order of cells.
func findOtherLists(text string) (found []reading) {
	if countFunc(text, isFieldSeparator) < 9 {
		return nil
	}
	nothing := reading{err: &Error{Cause: NoPuzzle}, faint: true}
	fields := strings.FieldsFunc(text, isFieldSeparator)
	// A spreadsheet pads a title, or an empty row, to the width of its puzzles.
	isPadding := countFunc(text, isFieldSeparator) >= 80 && len(fields) <= 3 && countFunc(text, isDigit) < fewestGivens
	if isPadding || isHeader(fields) {
		return []reading{nothing.at(0, len(text))}
	}
	for _, match := range shortNumbers().FindAllStringIndex(text, -1) {
		if areNoCells(strings.FieldsFunc(text[match[0]:match[1]], isSeparator)) {
			found = append(found, nothing.at(match[0], match[1]))
		}
	}
	return found
}

func isFieldSeparator(r rune) bool { return r == ',' || r == ';' || r == '\t' }

// isHeader knows that 81 cells cannot all differ, unless they are long lists of pencil marks.
func isHeader(fields []string) bool {
	isLong := func(field string) bool { return len(field) > 24 }
	return len(fields) >= 81 && !slices.ContainsFunc(fields, isLong) && allDiffer(fields[:81])
}

func allDiffer(items []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(items)))) == len(items)
}

// areNoCells reports whether numbers are too high for digits of any size, and no pencil marks or
// groups of cells either.
func areNoCells(numbers []string) bool {
	const highestDigit = 25
	high, odd, longest := false, 0, 0
	for _, number := range numbers {
		value, _ := strconv.Atoi(number)
		g, ok := parseGroup(number)
		high, longest = high || value > highestDigit, max(longest, len(number))
		if !ok || g.unsorted {
			odd++
		}
	}
	inThrees := len(numbers) >= 20 && !slices.ContainsFunc(numbers, func(n string) bool { return len(n) != 3 })
	return high && !inThrees && (3*odd >= len(numbers) || odd > 0 && longest <= 2 && allDiffer(numbers))
}
