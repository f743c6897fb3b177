package notation

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/variant"
)

// A grid on one line has one of lineSides, since a classic that was cut to 64 cells can pass for
// an 8x8. Rows leave no such doubt.
var (
	lineSides = []int{4, 6, 12, 16}
	rowSides  = []int{4, 6, 8, 10, 12, 14, 15, 16}
)

const (
	longestPasted = 2000 // bytes in a line
	// zero is a blank, unless a 16x16 has other blanks too. Then it takes the place of G.
	zero variant.Digit = variant.MaxSize + 1
)

// readOtherSize reads a plain grid other than a 9x9.
func readOtherSize(r *reader, text string) ([]reading, bool) {
	got, lines := r.otherSizeAhead()
	if got.other == nil {
		return nil, false
	}
	r.skip(lines - 1)
	found := []reading{got}
	if lines == 1 && strings.ContainsAny(text, "/:^") { // A link or a code may stand beside it.
		found = append(found, slices.DeleteFunc(r.scanLine(text), isAboutCells)...)
	}
	return found, true
}

// isAboutCells tells the errors that the forms of a 9x9 find in a grid of another size.
func isAboutCells(got reading) bool {
	ofLinks := []Cause{ShortLink, DamagedLink, DamagedCode, Variant, SizeLimit, Seed, TooLarge}
	return got.err != nil && !slices.Contains(ofLinks, got.err.Cause)
}

// hasClassicsLine is a quick test for a run of digits and dots whose length fits no other size.
func hasClassicsLine(text string) bool {
	const halfOf12x12, halfOf16x16 = 72, 128
	start := 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && ('0' <= text[i] && text[i] <= '9' || text[i] == '.' || text[i] == '+') {
			continue
		}
		if halfOf12x12 < i-start && i-start < halfOf16x16 && !touchesLetter(text, start, i) {
			return true
		}
		start = i + 1
	}
	return false
}

func touchesLetter(text string, start, end int) bool {
	return start > 0 && unicode.IsLetter(rune(text[start-1])) || end < len(text) && unicode.IsLetter(rune(text[end]))
}

// otherSizeAhead looks for such a grid from the current line on, and tells how many lines it has.
func (r *reader) otherSizeAhead() (got reading, lines int) {
	text := r.cleaned()
	if r.number <= r.rowsEnd || hasClassicsLine(text) {
		return got, 0
	}
	if got = pastedLine(text); got.other != nil {
		mayBePiece := got.other.Rows < 9 && (isFragment(r.cleanedAt(-1)) || isFragment(r.cleanedAt(1)))
		if !mayBePiece {
			return got, 1
		}
	}
	got, lines = pastedRows(r.cleanedAt, rowOf(text, 1))
	rowsEnd := r.number + lines - 1
	if first := bareRow(text); got.other == nil && slices.Contains(rowSides, len(first)) {
		got, lines = pastedRows(r.cleanedAt, first)
	}
	if got.other == nil {
		r.rowsEnd = rowsEnd
	}
	return got, lines
}

func fieldsOf(line string) []string {
	if len(line) > longestPasted {
		return nil
	}
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;[]{}()\"'/|~", r) })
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

var (
	// What a list, a label or a rating puts before and after a puzzle on its line.
	lineLabel = lazy(`^\s*\d{1,3}[.)]\s|^[^:]*\pL:|\s[A-Za-z]+=\S*`)
	// Words up to a colon, or from one on that has a letter which is no cell.
	talkAroundRow = lazy(`^[^:|]*:|\s\pL*[h-wyzH-WYZ].*$`)
)

// pastedLine reads a line that holds one grid, and otherwise only words.
func pastedLine(line string) reading {
	if len(line) < 4*4 || len(line) > longestPasted {
		return reading{}
	}
	got := gridAmongWords(line)
	if got.other == nil && (strings.ContainsAny(line, ":=)") || strings.Contains(line, ". ")) {
		got = gridAmongWords(lineLabel().ReplaceAllString(line, " "))
	}
	return got
}

func gridAmongWords(line string) reading {
	var run []string
	ended := false
	for _, field := range fieldsOf(line) {
		if len(field) >= 4*4 {
			field = strings.TrimFunc(field, func(r rune) bool { return r == '!' || r == ':' || r > unicode.MaxASCII })
		}
		switch {
		case field == "" || signCells(field) == nil || isWord(field):
			ended = len(run) > 0
		case !ended:
			run = append(run, field)
		case len(field) > 2:
			return reading{}
		}
	}
	blank := usualBlank(strings.Join(run, ""))
	for i := range run {
		run[i] = trimWrapping(run[i], blank, false)
	}
	run = slices.DeleteFunc(run, func(field string) bool { return field == "" })
	cells := cellsOf(run)
	side := int(math.Sqrt(float64(len(cells))))
	uneven := slices.ContainsFunc(run, func(f string) bool { return len(f) != len(run[0]) })
	if side*side != len(cells) || !slices.Contains(lineSides, side) || uneven && len(run) != len(cells) {
		return reading{}
	}
	return pastedGrid(cells, side)
}

// isWord is for what could be cells, but is much likelier "a", "bad" or "6x6".
func isWord(field string) bool {
	across, down, isSize := strings.Cut(strings.TrimRight(field, ".?"), "x")
	if isSize && across == down && across != "" && strings.Trim(across, "0123456789") == "" {
		return true
	}
	const letters = "abcdefg"
	return len(field) < 8 && strings.Trim(field[1:], letters) == "" && strings.ContainsAny(field, letters)
}

// isFragment reports whether a line has cells, but no whole grid: a piece of a wrapped classic, say.
func isFragment(line string) bool {
	cells := rowOf(line, 0)
	return len(cells) > 0 && len(cells) != 81 && !isDate(line) && pastedLine(line).other == nil
}

// isRule is isBorder for a grid whose width is not known, so that five dashes are a border too.
func isRule(line string) bool {
	isDashes := strings.Contains(line, "-----") || strings.Contains(line, "--") && strings.Contains(line, "|")
	return isBorder(line) || isDashes && strings.Trim(line, "-|, \t") == ""
}

// rowOf reads a row, without its number where that stands before a wall.
func rowOf(line string, number int) []variant.Digit {
	before, after, ok := strings.Cut(line, "|")
	if ok && strings.TrimSpace(before) == strconv.Itoa(number) {
		line = after
	}
	if isRule(line) {
		return nil
	}
	return cellsOf(fieldsOf(line))
}

// bareRow reads a first or a last row that a sentence or markup touches.
func bareRow(line string) []variant.Digit {
	const longest = 200
	if len(line) > longest {
		return nil
	}
	line = strings.TrimRight(strings.TrimSpace(line), "?!")
	for _, markup := range [...]string{"**", "__"} {
		line = strings.TrimSuffix(strings.TrimPrefix(line, markup), markup)
	}
	if row := rowOf(line, 0); row != nil {
		return row
	}
	return rowOf(talkAroundRow().ReplaceAllString(line, ""), 0)
}

// countsUp reports whether a row may be the numbers above a grid.
func countsUp(row []variant.Digit) bool {
	return len(row) > 3 && row[0] == 1 && int(row[len(row)-1]) == len(row) && slices.IsSorted(row)
}

// pastedRows takes all the rows that follow each other, so that no part of a larger grid is read.
func pastedRows(line func(offset int) string, first []variant.Digit) (got reading, lines int) {
	var rows [][]variant.Digit
	walled := ""
	for i, gap := 0, 0; len(rows) <= maxRows && gap <= 1; i++ {
		text, row := line(i), first
		if i > 0 {
			row = rowOf(text, len(rows)+1)
		}
		if i == 0 && countsUp(row) && isRule(line(1)) {
			i++
			continue
		}
		if len(rows) > 0 && len(row) != len(rows[0]) && countsUp(row) {
			break // The next grid begins.
		}
		isLast := len(rows) > 0 && len(rows)+1 == len(rows[0])
		if isLast && len(row) != len(rows[0]) && len(bareRow(text)) == len(rows[0]) {
			row = bareRow(text)
		}
		isWhole := len(rows) > 0 && len(rows) == len(rows[0])
		isBetween := isRule(text) || !isWhole && len(fieldsOf(text)) == 0
		if len(row) > 0 && len(row) <= variant.MaxSize {
			rows, gap, walled, lines = append(rows, row), 0, text, i+1
			continue
		}
		if len(rows) == 0 || !isBetween || len(text) > longestPasted {
			break
		}
		gap++
	}
	side := len(rows)
	isUneven := slices.ContainsFunc(rows, func(row []variant.Digit) bool { return len(row) != side })
	if !slices.Contains(rowSides, side) || isUneven {
		return got, lines
	}
	got = pastedGrid(slices.Concat(rows...), side)
	if got.other != nil {
		followWalls(got.other.Puzzle, walled)
	}
	return got, lines
}

// readSquare reads a table or an array that has as many rows as columns, but not nine.
func readSquare(rows []row) reading {
	side, fields := usualWidth(rows), allCells(rows)
	for i, field := range fields {
		fields[i] = cmp.Or(field, ".")
	}
	isUneven := slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != side })
	if cells := cellsOf(fields); !isUneven && len(cells) == side*side && slices.Contains(rowSides, side) {
		if got := pastedGrid(cells, side); got.other != nil {
			return got
		}
	}
	return refusal(&Error{Cause: Size, Count: side})
}

// followWalls turns the boxes upright if the walls in a row say so.
func followWalls(p *variant.Puzzle, row string) {
	parts := slices.DeleteFunc(strings.Split(row, "|"), func(part string) bool { return len(fieldsOf(part)) == 0 })
	if len(parts) < 2 || len(parts) >= p.Rows {
		return
	}
	height := p.Regions[0].And(p.Row(0)).Len()
	width, last := p.Rows/height, fieldsOf(parts[len(parts)-1])
	if len(last) == width || len(last) == 1 && len(last[0]) == width {
		p.Regions = make([]variant.Cells, p.Rows)
		for c := range p.Cells().All() {
			box := c.Row()/height*height + c.Column()/width
			p.Regions[box] = p.Regions[box].With(c)
		}
	}
}

// pastedGrid gives no puzzle for cells that are likelier something else, such as a classic's.
func pastedGrid(cells []variant.Digit, side int) reading {
	size := variant.Square(side)
	p := (&variant.Puzzle{Size: size, Regions: size.Boxes()}).Start()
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
			return reading{}
		}
		p.Givens[c], seen = d, seen|d.Set()
	}
	if seen.Len() < 3 || side > 9 && seen>>9 == 0 {
		return reading{}
	}
	likeNumber := !hasBlank && (side == 4 || side == variant.MaxSize && !slices.Contains(cells, variant.MaxSize))
	return reading{other: &p, doubtful: likeNumber && !p.Clashes().Empty()}
}
