package notation

import (
	"slices"
	"strings"
)

var innermostList = lazy(`[\[{(][^\[\]{}()]{7,}[\]})]`)

// findArrays finds nine lists of nine, or one of 81, as a program's source has them.
func findArrays(text string) (found []reading) {
	if !strings.ContainsAny(text, "[{(") {
		return nil
	}
	var rows []row
	var whole span
	finish := func() {
		if got, ok := readLists(rows); ok {
			found = append(found, got.at(whole.start, whole.end))
		}
		rows = nil
	}
	for _, list := range innermostList().FindAllStringIndex(text, -1) {
		between := text[whole.end:list[0]]
		if len(rows) > 0 && strings.Trim(between, " \t,") != "" {
			finish()
		}
		if len(rows) == 0 {
			whole.start = list[0]
		}
		whole.end = list[1]
		// MATLAB and Julia end each row with a semicolon.
		parts := []string{text[list[0]+1 : list[1]-1]}
		if n := strings.Count(parts[0], ";"); n == 8 || n == 9 {
			parts = strings.Split(strings.TrimRight(parts[0], "; "), ";")
		}
		for _, part := range parts {
			if r := (row{cells: listItems(part)}); len(r.cells) >= 4 {
				rows = append(rows, r)
			} else {
				finish()
			}
		}
	}
	finish()
	return found
}

func listItems(list string) []string {
	items := strings.Fields(list)
	if strings.Contains(list, ",") {
		items = strings.Split(strings.TrimSuffix(strings.TrimSpace(list), ","), ",")
	}
	for i, item := range items {
		item = strings.Trim(item, " \t\"'")
		if len(item) == 2 && item[1] == '.' { // as NumPy prints a float
			item = item[:1]
		}
		items[i] = literal(item)
	}
	return items
}

func readLists(rows []row) (reading, bool) {
	cells := allCells(rows)
	switch {
	case len(rows) == 1 && len(cells) == 81:
		return readGroups(cells), true
	case len(rows) < 4 || slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 9 }):
		return reading{}, false
	case len(rows) == 9:
		return readNineRows(rows), true
	case isSquare(rows):
		return readSquare(rows), true
	}
	return refusal(&Error{Cause: RowCount, Count: len(rows)}), true
}

var (
	arrayLine   = lazy(`(?i)^(?:[\s\[\]{}(),;"']|(?:[-\d._*x?]{1,9}|[a-g]|null|none|nil|nan)(?:[\s\[\]{}(),;"']|$))*$`)
	codeComment = lazy(`(?://|#).*$|/\*.*?\*/`)
	arrayEnd    = lazy(`[\]})][\s,]*[\]})][\s,;)]*$`)
)

// readTallArray joins the lines of an array that opens on this one.
func readTallArray(r *reader, text string) ([]reading, bool) {
	const longest = 16 << 10
	depth := openBrackets(text)
	if depth <= 0 || len(text) > longest {
		return nil, false
	}
	text = codeComment().ReplaceAllString(text, "")
	if !arrayLine().MatchString(text[strings.LastIndexAny(text, "[{(")+1:]) || strings.Trim(text[len(text)-min(len(text), 1):], " \t[]{}(),;") != "" {
		return nil, false
	}
	var joined strings.Builder
	joined.WriteString(text)
	for depth > 0 && joined.Len() < longest && r.next() {
		line := strings.TrimSpace(codeComment().ReplaceAllString(r.cleaned(), ""))
		if !arrayLine().MatchString(line) {
			r.back()
			break
		}
		joined.WriteString(" " + line)
		depth += openBrackets(line)
		if all := joined.String(); arrayEnd().MatchString(all[max(0, len(all)-16):]) {
			break
		}
	}
	return r.scanLine(joined.String()), true
}

func openBrackets(text string) (depth int) {
	for i := range len(text) {
		switch text[i] {
		case '[', '{', '(':
			depth++
		case ']', '}', ')':
			depth--
		}
	}
	return depth
}
