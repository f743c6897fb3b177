package notation

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// readRows reads a grid that has a line for each row.
func readRows(r *reader, text string) ([]reading, bool) {
	first, ok := parseRow(text, r.number)
	if !ok {
		return nil, false
	}
	rows := r.gatherRows(first)
	if len(rows) > maxRows {
		r.giveUp(first.line)
		return nil, true
	}
	found := readTable(rows)
	if len(found) == 0 || len(found) == 1 && found[0].err != nil {
		if got, ok := readOtherTable(rows); ok {
			found = []reading{got}
		}
	}
	if found != nil {
		addCaveats(found, besideRows(rows, len(found)))
		return found, true
	}
	for _, row := range rows {
		found = append(found, onLine(row.line, r.scanLine(row.text))...)
	}
	return found, true
}

// gatherRows reads on to the end of a grid. An empty line ends it only if it is about complete,
// since such lines also set off boxes.
func (r *reader) gatherRows(first row) []row {
	rows, gaps, afterGap := []row{first}, 0, false
	for len(rows) <= maxRows && r.next() {
		text := r.cleaned()
		if isGap(text) {
			if !afterGap && complete(rows, gaps) {
				break
			}
			if !afterGap {
				gaps++
			}
			afterGap = true
			continue
		}
		if other, _ := r.otherSizeAhead(); other.other != nil {
			r.back()
			break
		}
		next, ok := parseRow(text, r.number)
		if isBorder(text) || !ok && strings.Trim(text, "-_*| ") == "" && strings.Trim(text, "-") != "" {
			continue
		}
		if !ok && (strings.Trim(text, "- ") != "" || len(rows) >= 9) {
			r.back()
			break
		}
		if ok {
			rows, afterGap = append(rows, next), false
		}
	}
	return rows
}

func complete(rows []row, gaps int) bool {
	rows = withoutRules(rows)
	width, n := usualWidth(rows), 0
	for i, r := range rows {
		if len(r.cells) >= width-2 && !isDate(r.text) && (i > 0 || !r.countsColumns()) {
			n++
		}
	}
	switch {
	case width > 11:
		return n >= width
	case gaps > 4: // there is one after every row
		return n >= 9
	}
	return n >= 7
}

// readTable reads rows as grids. It returns nil if they look like none.
func readTable(rows []row) []reading {
	rows = withoutRules(rows)
	width := usualWidth(rows)
	if len(rows) == 3 && width == 27 {
		return []reading{readCells(joinCells(allCells(rows)))}
	}
	if len(rows) < 3 || !slices.ContainsFunc(rows, func(r row) bool { return !r.empty() }) {
		return nil
	}
	if width == 9 || !isSquare(rows) || width == 10 {
		rows = withoutCaptions(rows)
	}
	rows, err := withoutMargins(withoutSigns(withoutFullStop(rows)), 9)
	switch width = usualWidth(rows); {
	case err != nil:
		return []reading{refusal(err)}
	case width != 9 && isSquare(rows):
		return []reading{readSquare(rows)}
	case len(rows) != 9 && (width < 8 || width > 10):
		return nil
	case len(rows)%9 != 0:
		return []reading{refusal(&Error{Cause: RowCount, Count: len(rows)})}
	}
	var found []reading
	for nine := range slices.Chunk(rows, 9) {
		got := readNineRows(nine).onLine(nine[0].line)
		got.tall = true
		found = append(found, got)
	}
	return found
}

func readNineRows(rows []row) reading {
	cells, width := allCells(rows), 0
	for i, r := range rows {
		if len(r.cells) != 9 {
			return slip(joinCells(cells), &Error{Cause: RowLength, Line: r.line, Row: i + 1, Count: len(r.cells)})
		}
		if r.boxWidth != 0 && width != 0 && r.boxWidth != width {
			return refusal(&Error{Cause: Uneven, Line: r.line})
		}
		width = max(width, r.boxWidth)
	}
	got := readGroups(cells)
	if got.err != nil && got.err.Row > 0 {
		got.err.Line = rows[got.err.Row-1].line
	}
	if kind := namedKind(rows); got.err == nil && kind != grid.Row {
		return readGroups(inRowOrder(cells, kind))
	}
	return got
}

var houseName = lazy(`(?i)\b(?:(col(?:umn)?|spalte)|box|block|square|region|kasten|quadrat) ?\d`)

// namedKind tells whether all nine lines call themselves columns or boxes, and not rows.
func namedKind(rows []row) grid.HouseKind {
	kind := grid.Row
	for _, r := range rows {
		if !r.amidProse {
			return grid.Row
		}
		switch name := houseName().FindStringSubmatch(r.text); {
		case name == nil:
			return grid.Row
		case name[1] != "":
			kind = grid.Column
		default:
			kind = grid.Box
		}
	}
	return kind
}

// inRowOrder sorts cells that were listed house by house.
func inRowOrder(cells []string, kind grid.HouseKind) []string {
	sorted := make([]string, len(cells))
	for i := range 9 {
		for c := range kind.House(i).Cells().All() {
			sorted[c], cells = cells[0], cells[1:]
		}
	}
	return sorted
}

func allCells(rows []row) (cells []string) {
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

func usualWidth(rows []row) (usual int) {
	counts := map[int]int{}
	for _, r := range rows {
		counts[len(r.cells)]++
		if counts[len(r.cells)] > counts[usual] {
			usual = len(r.cells)
		}
	}
	return usual
}

func isSquare(rows []row) bool {
	width, n := usualWidth(rows), 0
	for _, r := range rows {
		if len(r.cells) == width {
			n++
		}
	}
	return n == width && width != 10 || len(rows) == width
}
