package notation

import (
	"slices"
	"strings"
)

// This file takes off what stands around and between the rows of a grid.

// withoutRules drops the rows of dashes, stars or underscores, unless that sign is the blank.
// If it is, they go only where they stand between the boxes and around them.
func withoutRules(rows []row) []row {
	var others []string
	for _, r := range rows {
		if r.rule() == "" {
			others = append(others, r.cells...)
		}
	}
	blank := string(usualBlank(strings.Join(slices.DeleteFunc(others, func(c string) bool { return len(c) > 1 }), "")))
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
		otherSign := len(others) > 0 && r.rule() != blank
		return r.rule() != "" && (otherSign || len(strings.Join(r.cells, "")) != 9)
	})
	for _, places := range [...][]int{{3, 7}, {0, 4, 8, 12}} {
		if len(rows) == 9+len(places) && !slices.ContainsFunc(places, func(i int) bool { return rows[i].rule() == "" }) {
			for _, i := range slices.Backward(places) {
				rows = slices.Delete(rows, i, i+1)
			}
		}
	}
	return rows
}

// withoutCaptions drops titles, dates and the numbers of the columns, as far as there are rows
// to spare.
func withoutCaptions(rows []row) []row {
	width := usualWidth(rows)
	isCaption := func(r row) bool {
		isShort := len(joinCells(r.cells)) < width-2
		return r.isTitle() || r.flaws() > 1 || isDate(r.text) || isShort || r.countsColumns()
	}
	for _, spare := range [...]func(row) bool{isCaption, func(r row) bool { return r.amidProse }} {
		for len(rows) > 9 && len(rows)%9 != 0 && spare(rows[0]) {
			rows = rows[1:]
		}
		for len(rows) > 9 && len(rows)%9 != 0 && spare(rows[len(rows)-1]) {
			rows = rows[:len(rows)-1]
		}
	}
	// Numbers that are laid out unlike the rows below must not stand in for a missing row.
	lacksBars := func() bool { return !strings.Contains(rows[0].text, "|") && strings.Contains(rows[1].text, "|") }
	if first := rows[0]; first.countsColumns() && (len(first.cells) < width || len(first.cells[1]) > 1 || lacksBars()) {
		rows = rows[1:]
	}
	return rows
}

func (r row) isTitle() bool {
	return slices.ContainsFunc(r.cells, func(c string) bool { return len(c) > 1 && !isGroup(c) }) &&
		!slices.ContainsFunc(r.cells, func(c string) bool { return hasDigit(c) && isGroup(c) })
}

var rowLabel = lazy(`(?i)^[ \t|"]*(?:r(?:ow)? ?)?([0-9A-J*-])"?(?:[.):]?[\t,;]|[.):] ?| ?= ?| |\b)`)

// withoutLabels drops the names of the rows, if all have theirs.
func withoutLabels(rows []row) []row {
	if len(rows) != 9 || usualWidth(rows) == 9 {
		return rows
	}
	var labels string
	var bare []row
	for _, r := range rows {
		match := rowLabel().FindStringSubmatch(r.text)
		if match == nil {
			return rows
		}
		labels += strings.ToUpper(match[1])
		bare = append(bare, splitRow(r.text[len(match[0]):], r.line))
	}
	if slices.Contains([]string{"123456789", "012345678", "987654321", "ABCDEFGHI", "ABCDEFGHJ", "---------", "*********"}, labels) {
		return bare
	}
	return rows
}

// withoutFullStop drops the sign that ends a sentence after the last row, unless it is a blank.
func withoutFullStop(rows []row) []row {
	if len(rows) == 9 && len(rows[8].cells) == 9 { // It may touch a group of pencil marks.
		if last := strings.TrimRight(rows[8].cells[8], ".?"); last != "" && isGroup(last) {
			rows = slices.Clone(rows)
			rows[8].cells = append(rows[8].cells[:8:8], last)
		}
	}
	if len(rows) != 9 || len(rows[8].cells) != 10 {
		return rows
	}
	sign, cut := rows[8].cells[9], slices.Clone(rows)
	cut[8].cells = rows[8].cells[:9]
	if sign != "." && sign != "?" || slices.Contains(allCells(cut), sign) {
		return rows
	}
	return cut
}

// withoutSigns drops what stands at the same place in every row and nowhere else, such as a slash
// between the boxes.
func withoutSigns(rows []row) []row {
	width := usualWidth(rows)
	if len(rows) != 9 || width <= 9 || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != width }) {
		return rows
	}
	inGrid := map[string]bool{"": true}
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell != rows[0].cells[i] || strings.ContainsAny(cell, "0123456789") {
				inGrid[cell], inGrid[rows[0].cells[i]] = true, true
			}
		}
	}
	bare := slices.Clone(rows)
	for i, r := range rows {
		bare[i].cells = slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !inGrid[cell] })
		if len(bare[i].cells) != 9 {
			return rows
		}
	}
	return bare
}

// withoutMargins drops labels, and the empty rows and columns of a spreadsheet.
func withoutMargins(rows []row, side int) ([]row, *Error) {
	spellsBlanks := slices.ContainsFunc(allCells(rows), func(c string) bool { return len(c) == 1 && isBlank(rune(c[0])) })
	rows, err := withoutEmpty(rows, side, func(i int) bool { return rows[i].empty() }, spellsBlanks)
	if err != nil || len(rows) == 0 {
		return rows, err
	}
	rows = withoutLabels(rows)
	width := len(rows[0].cells)
	ragged := slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != width })
	emptyColumn := func(i int) bool { return !slices.ContainsFunc(rows, func(r row) bool { return r.cells[i] != "" }) }
	trimmed := slices.Clone(rows)
	for i, r := range rows {
		switch {
		case !ragged:
			trimmed[i].cells, err = withoutEmpty(r.cells, side, emptyColumn, spellsBlanks)
			if err != nil {
				return nil, err
			}
		case spellsBlanks && len(r.cells) > side:
			trimmed[i].cells = slices.DeleteFunc(slices.Clone(r.cells), func(c string) bool { return c == "" })
		}
	}
	return trimmed, nil
}

// withoutEmpty cuts rows or columns down to side, if there is only one way to do so. An empty one
// may belong to the puzzle, unless the puzzle spells its blanks.
func withoutEmpty[T any](all []T, side int, empty func(i int) bool, spellsBlanks bool) ([]T, *Error) {
	if len(all) <= side && !spellsBlanks {
		return all, nil
	}
	var filled []T
	first, last := len(all), 0
	for i, item := range all {
		if !empty(i) {
			filled, first, last = append(filled, item), min(first, i), i
		}
	}
	earliest, latest := max(0, last+1-side), min(first, len(all)-side)
	switch {
	case spellsBlanks || len(filled) > 0 && len(filled)%side == 0:
		return filled, nil
	case earliest == latest:
		return all[earliest : earliest+side], nil
	case earliest < latest:
		return nil, &Error{Cause: Ambiguous}
	}
	return all, nil
}
