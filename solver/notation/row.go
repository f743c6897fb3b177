package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A row is a line that may belong to a grid. A cell of it is empty where a field or a space is.
type row struct {
	text  string
	line  int
	cells []string
	// boxWidth is set where cells were read by their column.
	boxWidth int
	// amidProse is set where words stood before or after the cells.
	amidProse bool
}

// parseRow reports whether a line looks like a row of a grid of any size.
func parseRow(text string, line int) (row, bool) {
	const longest = 400
	trimmed := strings.TrimSpace(text)
	if len(trimmed) > longest {
		return row{}, false
	}
	r := splitRow(text, line)
	if len(trimmed) > 1 && trimmed[0] == '#' && unicode.IsLetter(rune(trimmed[1])) {
		// The header of an .sdk file, unless it is a spreadsheet's #REF!.
		fields := splitFields(text)
		isTable := len(fields) == 9 || len(fields) >= 6 && slices.Contains(fields, "")
		return r, isTable && r.plausible()
	}
	if r.plausible() && r.flaws() == 0 {
		return r, true
	}
	if r.hasOwnBlank() {
		return r, true
	}
	inner := splitRow(withoutProse(text), line)
	// Words in a field of a table are its title, and not what was said before its first row.
	inField := slices.Contains(inner.cells, "") && inner.boxWidth == 0 && !strings.ContainsAny(text, ":|")
	cutsPuzzle := countFunc(text, isCell)-countFunc(inner.text, isCell) >= wholeRun
	isWholeRow := len(inner.cells) == 9 && inner.flaws() == 0 && inner.plausible()
	if isWholeRow && !inField && !cutsPuzzle {
		inner.text, inner.amidProse = text, true
		return inner, true
	}
	return r, r.plausible()
}

var (
	proseBefore = lazy(`^(?:\|\|)?(?:[^|]*\pL{2}[^|]*:|[^|]*[^\W\dxX_]{2}[^\s,;|]*(?: |$))`)
	proseAfter  = lazy(`\s(?:#[ a-zA-Z]|//|<-|[(\[{"]?[^\W\dxX_]{2}|[(\[]\d+ [a-z]{2})[^|]*(?:\|\|)?$`)
)

// withoutProse cuts off the words before a first row, or after any.
func withoutProse(text string) string {
	if first := strings.IndexFunc(text, func(r rune) bool { return !isSeparator(r) }); first >= 0 && isCell(rune(text[first])) {
		return proseAfter().ReplaceAllString(text, "")
	}
	return proseBefore().ReplaceAllString(text, "")
}

func splitRow(text string, line int) row {
	r := row{text: text, line: line}
	if list, inYAML := strings.CutPrefix(strings.TrimLeft(text, " "), "- ["); inYAML {
		text = list
	}
	for _, markup := range [...]string{"**", "__"} {
		if bare := strings.ReplaceAll(text, markup, ""); bare != text && !strings.Contains(bare, markup[:1]) {
			if cells := splitTokens(bare); len(cells) == 9 {
				r.cells = cells
				return r
			}
		}
	}
	r.cells = splitFields(text)
	if r.cells != nil {
		return r
	}
	r.cells, r.boxWidth = splitColumns(text)
	if r.cells == nil {
		r.cells = splitTokens(text)
	}
	return r
}

var listedMarks = lazy(`^[1-9](?:[ ,]+[1-9])+$`)

// splitFields reads a row of a table, in which an empty field is a blank.
func splitFields(text string) []string {
	if strings.ContainsAny(text, "]})") {
		text = strings.TrimRight(text, " ,;")
	}
	for _, separator := range [...]string{"\t", ";", ",", "|"} {
		n := strings.Count(text, separator)
		if n < 3 || separator == "|" && n < 7 {
			continue
		}
		fields := strings.Split(text, separator)
		if separator == "|" {
			fields = withinFrame(fields)
		}
		for i, field := range fields {
			fields[i] = literal(strings.Trim(field, " \t\"'[]{}()|"))
			if separator == "\t" && n == 8 && len(fields[i]) > 2 && listedMarks().MatchString(fields[i]) {
				fields[i] = withoutSpaces(fields[i])
			}
		}
		several := 0
		for _, field := range fields {
			if strings.ContainsFunc(field, isSeparator) || n < 7 && len(field) > 2 {
				several++
			}
		}
		// One odd field among nine, or among empty ones, is a flaw to be named.
		isTable := n == 8 || n >= 5 && slices.Contains(fields[:n], "")
		if several == 0 || several == 1 && isTable && separator != "|" {
			return fields
		}
	}
	return nil
}

// withinFrame drops the fields outside a frame, and those within a double bar.
func withinFrame(fields []string) []string {
	if len(fields) <= 9 {
		return fields
	}
	if strings.TrimSpace(fields[len(fields)-1]) == "" {
		fields = fields[:len(fields)-1]
	}
	if strings.TrimSpace(fields[0]) == "" {
		fields = fields[1:]
	}
	if len(fields) > 10 {
		fields = slices.DeleteFunc(fields, func(field string) bool { return field == "" })
	}
	return fields
}

// literal turns the ways in which programs write a blank or a whole number into a cell.
func literal(field string) string {
	switch strings.ToLower(field) {
	case "-1", "null", "none", "nil", "nan", "na", "undefined":
		return "0"
	}
	if len(field) > 2 && strings.ContainsAny(field[1:2], ".E") {
		if n, err := strconv.ParseFloat(field, 64); err == nil && n == float64(field[0]-'0') {
			return field[:1]
		}
	}
	if len(field) > 3 && (field[2] == '.' || strings.Contains(field, "E+")) { // 10 to 16
		if n, err := strconv.ParseFloat(field, 64); err == nil && n >= 10 && n <= 16 && n == float64(int(n)) {
			return strconv.Itoa(int(n))
		}
	}
	return field
}

// splitColumns reads three boxes between bars, in which a space is a blank. Each digit must stand
// exactly where a cell does.
func splitColumns(text string) (cells []string, width int) {
	boxes := strings.Split(text, "|")
	switch len(boxes) {
	case 3:
		missing := func(box string) string { return strings.Repeat(" ", max(0, len(boxes[1])-len(box))) }
		first, last := strings.TrimLeft(boxes[0], " "), strings.TrimRight(boxes[2], " ")
		boxes[0], boxes[2] = missing(first)+first, last+missing(last)
	case 5:
		if strings.TrimSpace(boxes[4]) != "" {
			return nil, 0
		}
		cells, boxes = strings.Fields(boxes[0]), boxes[1:4] // a label counts as a cell for now
	default:
		return nil, 0
	}
	width = len(boxes[1])
	columns := map[int][3]int{3: {0, 1, 2}, 5: {0, 2, 4}, 7: {1, 3, 5}, 9: {1, 4, 7}, 11: {1, 5, 9}}[width]
	for _, box := range boxes {
		if columns[2] == 0 || len(box) != width || strings.Trim(box, " 123456789") != "" {
			return nil, 0
		}
		for _, column := range columns {
			cells = append(cells, strings.TrimSpace(box[column:column+1]))
		}
		if strings.Join(cells[len(cells)-3:], "") != strings.ReplaceAll(box, " ", "") {
			return nil, 0
		}
	}
	return cells, width
}

// splitTokens reads a row whose cells are set apart, or else one with a character for each cell.
func splitTokens(text string) []string {
	tokens := strings.FieldsFunc(text, isSeparator)
	packed := strings.Split(strings.Join(tokens, ""), "")
	areMarks := len(packed) > 12 && !slices.ContainsFunc(tokens, func(token string) bool { return !isGroup(token) })
	if len(tokens) >= 9 || len(tokens) >= 6 && areMarks {
		return tokens
	}
	return packed
}

func (r row) flaws() (n int) {
	for _, cell := range r.cells {
		if !isGroup(cell) {
			n++
		}
	}
	return n
}

// hasOwnBlank reports whether nine cells are digits and one other sign, which may be the blank.
func (r row) hasOwnBlank() bool {
	cells := strings.Join(r.cells, "")
	others := strings.Join(strings.FieldsFunc(cells, isDigit), "")
	return len(r.cells) == 9 && len(cells) == 9 && others != "" && isOwnBlank(rune(others[0])) && strings.Trim(others, others[:1]) == ""
}

func (r row) plausible() bool {
	const narrowest, widest = 4, 27
	width := len(r.cells)
	short := !slices.ContainsFunc(r.cells, func(cell string) bool { return len(cell) > 2 })
	switch {
	case width < narrowest && strings.Count(r.text, "|") >= 4: // its spaces for blanks have shifted
		return width > 0 && r.flaws() == 0
	case width < narrowest || width > widest || !short && r.isWholePuzzle():
		return false
	case (width == 12 || width == 16) && slices.Contains(r.cells, ""): // a spreadsheet's
		return countFunc(r.text, unicode.IsLetter) <= width && r.flaws() <= width*2/3
	case width == 12 || width == 16 || width == 25: // these have letters or numbers for digits
		return short && r.flaws() <= width*2/3 && countFunc(r.text, isCell) >= width/3
	}
	return r.flaws() <= width/4
}

// isWholePuzzle tells 81 cells in groups, even with a slip, from a row of pencil marks.
func (r row) isWholePuzzle() bool {
	cells := strings.Join(r.cells, "")
	unsorted := func(cell string) bool { g, ok := parseGroup(cell); return !ok || g.unsorted }
	return len(cells) >= wholeRun && (len(r.cells) > 20 || slices.ContainsFunc(r.cells, unsorted))
}

func (r row) empty() bool { return strings.Join(r.cells, "") == "" }

// rule returns the sign that a row consists of, if it may as well be a line between rows.
func (r row) rule() string {
	cells := strings.Join(r.cells, "")
	if cells != "" && strings.ContainsAny(cells[:1], "-_*") && strings.Trim(cells, cells[:1]) == "" {
		return cells[:1]
	}
	return ""
}

// countsColumns reports whether a row may be the numbers above a grid.
func (r row) countsColumns() bool {
	numbers := strings.Map(func(c rune) rune {
		if unicode.IsDigit(c) || isBlank(c) {
			return c
		}
		return -1
	}, strings.Join(r.cells, ""))
	return numbers == "123456789" || numbers == "012345678"
}
