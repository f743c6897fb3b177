package notation

import "strings"

// This file reads 81 cells whose line breaks are not those of their rows.

// readWrapped joins a line that a mail program or a terminal has broken. Lines that were cut short
// may add up to 81 by chance, so the digits must not clash, and a list of whole lines has no such
// puzzle.
func readWrapped(r *reader, text string) ([]reading, bool) {
	const band = 27 // no longer line is a row
	cells := bareCells(text)
	if len(cells) <= band || len(cells) >= 81 || r.found && !r.wraps {
		return nil, false
	}
	apart := onLine(r.number, r.scanLine(text))
	for r.next() {
		text = r.cleaned()
		more := bareCells(text)
		cells += more
		if got := readCells(cells); got.err == nil && got.Givens.Filled().Len() >= fewestGivens && len(got.Givens.Clashes()) == 0 {
			r.wraps = true
			return []reading{got}, true
		}
		if len(more) <= band || len(cells) >= 81 {
			r.back()
			break
		}
		apart = append(apart, onLine(r.number, r.scanLine(text))...)
	}
	return apart, true
}

// bareCells returns the cells of a line that holds nothing else.
func bareCells(text string) string {
	if strings.Trim(text, "123456789 "+blanks) != "" {
		return ""
	}
	return strings.ReplaceAll(text, " ", "")
}

// readCellALine reads a puzzle with a line for each cell, as a column of a spreadsheet has it.
func readCellALine(r *reader, text string) ([]reading, bool) {
	isOneCell := func(text string) bool { return len(bareCells(text)) == 1 }
	if !isOneCell(text) {
		return nil, false
	}
	first, cells := r.number, bareCells(text)
	for len(cells) <= maxRows && r.next() {
		text = r.cleaned()
		if !isOneCell(text) {
			r.back()
			break
		}
		cells += bareCells(text)
	}
	switch {
	case len(cells) > maxRows:
		r.giveUp(first)
	case len(cells) >= fewestGivens && hasDigit(cells):
		got := readCells(cells)
		got.faint = len(cells) < wholeRun && got.err != nil
		return []reading{got}, true
	}
	return nil, true
}
