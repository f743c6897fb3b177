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
	mostWithSlips = 83   // cells in a classic
	// zero is a blank, unless a grid has other blanks too and lacks its highest digit. Then it is that digit.
	zero variant.Digit = variant.MaxSize + 1
)

// readOtherSize reads a plain grid other than a 9x9.
func readOtherSize(r *reader, text string) ([]reading, bool) {
	got, lines := r.otherSizeAhead()
	if got.other == nil {
		return r.readGridWords(text)
	}
	found := []reading{got}
	addCaveats(found, namedRules(text+" "+r.cleanedAt(lines-1)))
	r.skip(lines - 1)
	if lines == 1 && strings.ContainsAny(text, "/:^") { // A link or a code may stand beside it.
		found = append(found, slices.DeleteFunc(r.scan(nil, r.expanded(text), 0, r.table), isAboutCells)...)
	}
	return found, true
}

// isAboutCells tells the errors that the forms of a 9x9 find in a grid of another size.
func isAboutCells(got reading) bool {
	ofLinks := []Cause{ShortLink, DamagedLink, DamagedCode, Variant, SizeLimit, Seed, TooLarge, OtherSite}
	return got.err != nil && !slices.Contains(ofLinks, got.err.Cause)
}

// readGridWords reads a line in which such grids, each of them one word, stand beside other puzzles or numbers.
func (r *reader) readGridWords(text string) (found []reading, ok bool) {
	if len(text) > longestPasted {
		return nil, false
	}
	fields, done := words(text, isSeparator), 0
	var grids []reading
	for _, word := range fields {
		if got := gridWord(word.of(text)); got.other != nil {
			isPiece := func(other span) bool { return isPieceBeside(other.of(text), got.other) }
			cells := len(bareCells(text))
			isBrokenClassic := cells >= wholeRun && cells <= mostWithSlips && !got.other.Clashes().Empty()
			if isBrokenClassic || slices.ContainsFunc(fields, isPiece) || r.mayBePiece(got.other) {
				return nil, false
			}
			grids = append(grids, got.at(word.start, word.end))
		}
	}
	if grids == nil {
		return nil, false
	}
	between := func(end int) []reading {
		inPart := r.scan(nil, r.expanded(text[done:end]), 0, r.table)
		return withProgressJoined(slices.DeleteFunc(inPart, func(got reading) bool { return got.faint }))
	}
	for _, got := range grids {
		found, done = append(found, between(got.start)...), got.end
		if len(found) == 0 || !found[len(found)-1].takeProgress(got.other) {
			found = append(found, got)
		}
	}
	found = append(found, between(len(text))...)
	addCaveats(found, namedRules(text))
	return found, true
}

func gridWord(word string) reading {
	isAbout := func(side int) bool { return side*side <= len(word) && len(word) <= side*side+len("****?") }
	if !slices.ContainsFunc(lineSides, isAbout) {
		return reading{}
	}
	return gridAmongWords(word)
}

// takeProgress reports whether a later grid is how a puzzle goes on. Its digits are then the player's,
// unless they are the solution.
func (r *reading) takeProgress(later *variant.Position) bool {
	p := r.other
	if p == nil || p.Size != later.Size || p.Givens == later.Givens || !agrees(later.Givens, p.Givens) {
		return false
	}
	if !later.Open().Empty() || !later.Clashes().Empty() {
		for c := range p.Open().All() {
			p.Entries[c] = later.Givens[c]
		}
	}
	return true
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
	if got = pastedLine(text); got.other != nil && !r.mayBePiece(got.other) {
		return got, 1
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

// mayBePiece reports whether a small grid on the current line may be a piece of a wrapped classic.
func (r *reader) mayBePiece(p *variant.Position) bool {
	return p.Rows < 9 && (isPieceBeside(r.cleanedAt(-1), p) || isPieceBeside(r.cleanedAt(1), p))
}

// isPieceBeside reports whether a text and a small grid are likelier two pieces of one classic.
func isPieceBeside(text string, p *variant.Position) bool {
	const fewest = 5
	cells := rowOf(text, 0)
	if len(cells) < fewest || len(cells)+p.Rows*p.Rows > mostWithSlips || isDate(text) || pastedLine(text).other != nil {
		return false
	}
	isHigher := func(d variant.Digit) bool { return d > p.Highest && d <= 9 }
	return slices.ContainsFunc(cells, isHigher) || !p.Clashes().Empty()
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
	isOdd := func(field string) bool { return len(field) > 2 && !isGroup(field) }
	if i := slices.IndexFunc(fields, isOdd); i >= 0 && !isUneven {
		return refusal(badCharacter(fields[i], i/side+1))
	}
	return refusal(&Error{Cause: Size, Count: side})
}

// readOtherTable reads a spreadsheet's grid of another size, without its title and its margins.
func readOtherTable(rows []row) (reading, bool) {
	rows = slices.DeleteFunc(slices.Clone(rows), row.isTitle)
	if !slices.Contains(allCells(rows), "") {
		return reading{}, false
	}
	for _, side := range rowSides {
		inner, err := withoutMargins(rows, side)
		if err != nil {
			break
		}
		isCutClassic := side == 8 && usualWidth(rows) == 9 && len(rows) >= 9
		if len(inner) != side || isCutClassic {
			continue
		}
		if got := readSquare(inner); got.other != nil && int(slices.Max(got.other.Givens[:])) >= side-1 {
			return got, true
		}
	}
	return reading{}, false
}

// followWalls takes the shape of the boxes from the walls in a row, if it has any.
func followWalls(p *variant.Puzzle, row string) {
	parts := slices.DeleteFunc(strings.Split(row, "|"), func(part string) bool { return len(fieldsOf(part)) == 0 })
	if len(parts) < 2 || len(parts) >= p.Rows {
		return
	}
	p.Caveats = without(p.Caveats, variant.AssumedBoxes)
	upright, last := p.Rows/boxWidth(p), fieldsOf(parts[len(parts)-1])
	if len(last) == upright || len(last) == 1 && len(last[0]) == upright {
		turnBoxes(p)
	}
}

// pastedGrid gives no puzzle for cells that are likelier something else, such as a classic's.
func pastedGrid(cells []variant.Digit, side int) reading {
	size := variant.Square(side)
	p := (&variant.Puzzle{Size: size, Regions: size.Boxes()}).Start()
	hasBlank := slices.Contains(cells, 0)
	zeros := len(cells) - len(slices.DeleteFunc(slices.Clone(cells), func(d variant.Digit) bool { return d == zero }))
	zeroIsDigit := hasBlank && zeros > 0 && zeros <= side && !slices.Contains(cells, size.Highest)
	if zeroIsDigit {
		p.Caveats = append(p.Caveats, variant.Caveat{Kind: variant.AssumedZero, Text: size.Highest.String()})
	}
	if width := boxWidth(p.Puzzle); width*width != side {
		p.Caveats = append(p.Caveats, boxCaveat(variant.AssumedBoxes, p.Puzzle))
	}
	var seen variant.Digits
	for i, c := range slices.Collect(size.Cells().All()) {
		d := cells[i]
		switch {
		case d == zero && zeroIsDigit:
			d = size.Highest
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
