package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// A form is one way to write a puzzle. It has one of the two functions.
type form struct {
	// inLine finds every instance in a piece of one line, in order, and gives each its span.
	inLine func(text string) []reading
	// overLines reads an instance that begins with the current line, and reports whether one does.
	overLines func(r *reader, text string) ([]reading, bool)
}

// forms are tried from the top. What one finds within a line is hidden from those below it.
func (a *allowance) forms() []form {
	return []form{
		{overLines: readOpenSudoku},
		{overLines: readSavedJSON},
		{overLines: readSavedXML},
		{overLines: readSadManSection},
		{overLines: readBlock},
		{overLines: readOtherSize},
		{overLines: readTallArray},
		{overLines: readTallSukaku},
		{overLines: readSpacedRows},
		{overLines: readRows},
		{overLines: readWrapped},
		{overLines: readCellALine},
		{inLine: a.findLinks},
		{inLine: a.finder(coachCode)},
		{inLine: a.finder(sudokuPadCode)},
		{inLine: a.finder(jSudokuCode)},
		{inLine: a.finder(killerArrowsCode)},
		{inLine: a.finder(sumoCueCode)},
		{inLine: a.finder(soloCode)},
		{inLine: a.finder(s9bCode)},
		{inLine: findOpenSudokuData},
		{inLine: findHoDoKu},
		{inLine: findCellsWithRemovals},
		{inLine: findPlayedCells},
		{inLine: findSukaku},
		{inLine: findOtherLists},
		{inLine: findArrays},
		{inLine: findFlatFrame},
		{inLine: findFlatTable},
		{inLine: findNamedRows},
		{inLine: findMarkLines},
		{inLine: findRuns},
	}
}

// A reading is what a form made of some text: a puzzle, or an error.
type reading struct {
	grid.Position
	// other is set in place of the Position for a puzzle that is no classic.
	other *variant.Position
	Line  int
	err   *Error
	span
	// faint marks an error in what may be ordinary text. It is told only if nothing else is found.
	faint bool
	// near marks an error in what is surely a puzzle, but for a slip.
	near bool
	// doubtful marks what may be just numbers: pencil marks out of order, or a small full grid with a clash.
	doubtful bool
	// listed marks pencil marks that are candidates by the form's own word, whatever their pattern.
	listed bool
	// tall marks a grid of nine rows.
	tall bool
	// apart marks a puzzle of its own, however like the one before it.
	apart bool
	// caveats are what was passed over beside it.
	caveats []variant.Caveat
	// work is what it took to decode, in the units of a Meter.
	work int
}

type span struct{ start, end int }

func readingOf(p grid.Position) reading { return reading{Position: p} }

func readingOfAny(p variant.Position) reading {
	if p.IsClassic() {
		return readingOf(p.Classic())
	}
	return reading{other: &p}
}

func (r *reading) position() variant.Position { return r.puzzle().Position() }

func (r *reading) puzzle() Puzzle { return Puzzle{Line: r.Line, classic: r.Position, other: r.other} }

func refusal(err *Error) reading { return reading{err: err} }

func (r reading) at(start, end int) reading {
	r.span = span{start, end}
	return r
}

// onLine places a reading that has no line yet.
func (r reading) onLine(number int) reading {
	if r.Line == 0 {
		r.Line = number
	}
	if r.err != nil && r.err.Line == 0 {
		r.err.Line = r.Line
	}
	return r
}

// onLine places the readings of one line.
func onLine(number int, found []reading) []reading {
	for i := range found {
		found[i] = found[i].onLine(number)
	}
	return found
}

type reader struct {
	*lines
	sequence
	allowance
	table  []form
	expand func(line string) string
	isFile bool
	// rowsEnd is the last of some rows that are no grid of another size, so that no part of them is read as one.
	rowsEnd int
	// blockEnd is the same for the forms of readBlock.
	blockEnd int
	// wraps is set once a puzzle's line has been found broken.
	wraps bool
	// lookedAt is the last line of a document that was no saved game, so that its parts are not tried too.
	lookedAt int
}

// read passes each reading to yield, which must not keep it. It returns only the source's error.
func (options Reader) read(source io.Reader, yield func(*reading) bool) error {
	r := &reader{lines: newLines(source), sequence: sequence{yield: yield}, expand: options.Expand}
	r.meter, r.table, r.isFile = options.Meter, r.forms(), options.IsFile
	var plain reading
	for !r.stopped && r.next() {
		switch {
		case !r.spend(len(r.raw()) + 1):
			r.giveUp(r.number)
		case readPlainLine(r.raw(), &plain.Givens):
			plain.Line = r.number
			r.addPlain(&plain)
		case !r.found && otherFile(r.raw()) != nil:
			r.addAll(0, refusal(otherFile(r.raw())))
			return nil
		default:
			r.inList = false
			r.readLine(r.cleaned())
		}
		if r.waiting != nil && !r.waiting.tall && r.isDrained() { // The source may be a person who waits.
			r.flush()
		}
	}
	err := r.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		r.giveUp(r.number + 1)
	}
	r.release()
	r.flush()
	if r.stopped {
		return nil
	}
	if err == nil && !r.found {
		r.sayWhyNothing()
	}
	return err
}

// otherFile knows by one of its first lines a file that is not read.
func otherFile(line []byte) *Error {
	switch {
	case bytes.HasPrefix(line, []byte("PK\x03\x04")) || bytes.HasPrefix(line, []byte("\xd0\xcf\x11\xe0")):
		return &Error{Cause: Workbook}
	case bytes.HasPrefix(line, []byte("SAVEFILE:")):
		return &Error{Cause: SoloSave}
	case bytes.IndexByte(line, 0) >= 0:
		return &Error{Cause: NotText}
	}
	return nil
}

// giveUp ends the reading at a text past a limit, since nothing tells where the next puzzle begins.
func (r *reader) giveUp(line int) {
	r.addAll(line, refusal(&Error{Cause: TooLarge}))
	r.stopped = true
}

func (r *reader) readLine(text string) {
	if isGap(text) || isBorder(text) {
		return
	}
	first := r.number
	for _, f := range r.table {
		if f.overLines == nil {
			continue
		}
		if found, ok := f.overLines(r, text); ok {
			r.addAll(first, found...)
			return
		}
	}
	r.admit(text)
	found := r.scanLine(text)
	isTold := slices.ContainsFunc(found, func(got reading) bool { return !got.faint })
	switch line := string(r.raw()); {
	case r.spent:
		r.giveUp(first)
	case !isTold && r.number > r.lookedAt && isListEntry(line):
		why := &Error{Cause: UnknownForm, Found: quotable(strings.TrimSpace(line))}
		if len(found) == 1 && found[0].err.Cause != NoPuzzle {
			why = found[0].err
		}
		r.addAll(first, refusal(why))
	default:
		r.addAll(first, found...)
	}
}

// scanLine finds the puzzles within a line. What stands alone on its line is no part of a
// sentence, so that an error in it is told.
func (r *reader) scanLine(text string) []reading {
	text = r.expanded(strings.Trim(text, " "))
	found := r.scan(nil, text, 0, r.table)
	if len(found) == 1 && found[0].faint && found[0].span == (span{0, len(text)}) {
		found[0].faint = !meantAsPuzzle(text, found[0].err, r.found)
	}
	if !r.spent {
		r.noteUnread(text, found)
	}
	// In a table or in JSON, the grid after a puzzle is what some program made of it.
	if len(found) > 1 && strings.Contains(text, " ") && !strings.ContainsAny(text, "\t\"") {
		return withProgressJoined(found)
	}
	return found
}

func (r *reader) expanded(text string) string {
	if r.expand != nil && strings.Contains(text, "/") {
		return r.expand(text)
	}
	return text
}

func meantAsPuzzle(line string, err *Error, inCollection bool) bool {
	switch {
	case err.Cause == NoPuzzle || isDate(line) || strings.Trim(line, blanks+separators) == "":
		return false
	case err.Cause == CellCount:
		return err.Count >= 9 || inCollection && err.Count >= 5
	case err.Cause == BadCharacter:
		return len(line) >= 9
	}
	return inCollection || err.Cause != UnknownLink
}

// scan appends what the forms find in text. It begins at offset in its line.
func (a *allowance) scan(found []reading, text string, offset int, forms []form) []reading {
	i := slices.IndexFunc(forms, func(f form) bool { return f.inLine != nil })
	if i < 0 || text == "" || !a.spend(len(text)) {
		return found
	}
	done := 0
	for _, got := range forms[i].inLine(text) {
		found = a.scan(found, text[done:got.start], offset+done, forms[i+1:])
		found = append(found, got.at(offset+got.start, offset+got.end))
		done = got.end
	}
	return a.scan(found, text[done:], offset+done, forms[i+1:])
}

// findAll reads each match of a pattern. The function gets the match and then its groups.
func findAll(text string, matches [][]int, read func(groups []string) reading) (found []reading) {
	for _, match := range matches {
		var groups []string
		for pair := range slices.Chunk(match, 2) {
			groups = append(groups, text[max(pair[0], 0):max(pair[1], 0)])
		}
		found = append(found, read(groups).at(match[0], match[1]))
	}
	return found
}
