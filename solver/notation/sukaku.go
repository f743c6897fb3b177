package notation

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// A Sukaku has nine characters for each cell. The n-th is the digit n, or a blank.
const (
	sukakuRow    = 9 * 9
	sukakuLength = 81 * 9
)

// isSukaku reports whether a text is whole cells of a Sukaku, each with a candidate.
func isSukaku[T string | []byte](text T) bool {
	filled := false
	for i := range len(text) {
		switch char := text[i]; {
		case char == '1'+byte(i%9):
			filled = true
		case char != '.' && char != '0':
			return false
		}
		if i%9 == 8 {
			if !filled {
				return false
			}
			filled = false
		}
	}
	return len(text)%9 == 0
}

// mostStops is how many full stops of a sentence may touch a Sukaku.
const mostStops = 3

// sukakuPiece is a cell, a row or more. One pattern for the whole would have hundreds of states, and take 10 ms.
var sukakuPiece = lazy(`[\d.]{9,}`)

// A sukakuRun is pieces of a line that may together be a Sukaku.
type sukakuRun struct {
	span
	cells string
}

// sukakuRuns returns each long piece of a text, and the pieces of at most a row that belong together.
func sukakuRuns(text string) (runs []sukakuRun) {
	for _, at := range sukakuPiece().FindAllStringIndex(text, -1) {
		piece, last := text[at[0]:at[1]], len(runs)-1
		if last >= 0 && len(piece) <= sukakuRow+mostStops && runs[last].goesOnAfter(text[runs[last].end:at[0]]) {
			runs[last].end, runs[last].cells = at[1], runs[last].cells+piece
		} else {
			runs = append(runs, sukakuRun{span{at[0], at[1]}, piece})
		}
	}
	return runs
}

func (run sukakuRun) goesOnAfter(gap string) bool {
	if len(run.cells) >= sukakuLength {
		return false
	}
	endsRow := len(run.cells)%sukakuRow == 0 && isSukaku(run.cells)
	return strings.Trim(gap, " |") == "" || endsRow && isRowLabel(withoutSpaces(gap))
}

// isRowLabel takes a text without its spaces, such as "Row1", "A" or none.
func isRowLabel(text string) bool {
	const longest = 20
	isShort := len(text) <= longest && countFunc(text, isDigit) <= 1
	return text == "" || isShort && !houseName().MatchString(text) && namedRules(text) == nil
}

func findSukaku(text string) (found []reading) {
	if len(text) < sukakuLength {
		return nil
	}
	for _, run := range sukakuRuns(text) {
		if got, ok := readBetweenStops(run.cells); ok {
			found = append(found, got.at(run.start, run.end))
		}
	}
	return found
}

// readBetweenStops tells full stops from blanks by where the digits of the Sukaku must stand.
func readBetweenStops(cells string) (reading, bool) {
	spare := len(cells) - sukakuLength
	for before := 0; before <= spare && spare <= 2*mostStops; before++ {
		end := before + sukakuLength
		if strings.Trim(cells[:before]+cells[end:], ".") != "" {
			continue
		}
		if got, ok := readSukaku(cells[before:end]); ok {
			return got, true
		}
	}
	return reading{}, false
}

func withoutSpaces(text string) string {
	return strings.Join(strings.FieldsFunc(text, isSeparator), "")
}

func readSukaku(cells string) (got reading, ok bool) {
	var groups [81]group
	for i, char := range []byte(cells) {
		if isDigit(char) && char != '1'+byte(i%9) {
			return got, false
		} else if isDigit(char) {
			groups[i/9].digits |= grid.Digit(char - '0').Set()
		}
	}
	got = readingOf(positionOf(&groups))
	// A cell or two without a candidate are the player's slips. Many are cells not marked yet.
	const mostEmptied = 2
	switch empty := blanksOf(&groups); {
	case empty.Len() > len(groups)-fewestGivens:
		return refusal(&Error{Cause: NoCandidates, Cell: empty.First()}), true
	case empty.Len() <= mostEmptied:
		got.Emptied, got.listed = empty, true
	}
	return got, true
}

// readTallSukaku reads a Sukaku with a line for each row or cell, which would else pass for nine puzzles.
// No real puzzle looks so, as each of its digits would stay in one column.
func readTallSukaku(r *reader, text string) ([]reading, bool) {
	const longestGap, fewestCells = 3, 60
	cells := sukakuLine(text)
	width, last := len(cells), 0
	for i := 1; width > 0 && len(cells) < sukakuLength && i <= last+longestGap+1; i++ {
		line := r.cleanedAt(i)
		if more := sukakuLine(line); len(more) == width {
			cells, last = cells+more, i
		} else if !isGap(line) && !isBorder(line) {
			break
		}
	}
	var got reading
	switch {
	case last == 0 || !strings.ContainsAny(cells, ".0"): // Rows without blanks are as well a pencil-mark grid.
		return nil, false
	case len(cells) == sukakuLength:
		got, _ = readSukaku(cells)
	case width == sukakuRow:
		got = refusal(&Error{Cause: RowCount, Count: len(cells) / sukakuRow})
	case len(cells) >= 9*fewestCells:
		got = refusal(&Error{Cause: CellCount, Count: len(cells) / 9})
	default:
		return nil, false
	}
	r.skip(last)
	return []reading{got}, true
}

// sukakuLine returns the cells of a line that is a cell, a box's width, a row or a band of a Sukaku.
// A row may have a label. Where the digits stand tells that, and a full stop, from the cells.
func sukakuLine(text string) string {
	packed := withoutSpaces(text)
	for _, cells := range [...]string{packed, strings.TrimSuffix(packed, ".")} {
		if slices.Contains([]int{9, 3 * 9, 3 * sukakuRow}, len(cells)) && isSukaku(cells) {
			return cells
		}
		if start := len(cells) - sukakuRow; start >= 0 && isSukaku(cells[start:]) && isRowLabel(cells[:start]) {
			return cells[start:]
		}
	}
	return ""
}

// sukakuSide returns the side of a small Sukaku, or 0 for any other cells.
func sukakuSide(cells string) int {
	side := map[int]int{4 * 4 * 4: 4, 6 * 6 * 6: 6, 8 * 8 * 8: 8}[len(cells)]
	for i := 0; side > 0 && i < len(cells); i++ {
		if cells[i] != '1'+byte(i%side) && cells[i] != '.' && cells[i] != '0' {
			return 0
		}
	}
	if countFunc(cells, isDigit) < side*side {
		return 0
	}
	return side
}
