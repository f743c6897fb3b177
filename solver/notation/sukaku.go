package notation

import (
	"strings"

	"example.com/sudokubot/solver/grid"
)

// A Sukaku has nine characters for each cell. The n-th is the digit n, or a blank.
const sukakuLength = 81 * 9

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

// sukakuSpans returns where a text has one long piece, or pieces of at most a row with only bars and spaces between.
func sukakuSpans(text string) (spans [][]int) {
	const row = 81
	wasShort := false
	for _, piece := range sukakuPiece().FindAllStringIndex(text, -1) {
		isShort, last := piece[1]-piece[0] <= row+mostStops, len(spans)-1
		if wasShort && isShort && strings.Trim(text[spans[last][1]:piece[0]], " |") == "" {
			spans[last][1] = piece[1]
		} else {
			spans = append(spans, piece)
		}
		wasShort = isShort
	}
	return spans
}

func findSukaku(text string) (found []reading) {
	if len(text) < sukakuLength {
		return nil
	}
	for _, match := range sukakuSpans(text) {
		if got, ok := readBetweenStops(withoutSpaces(text[match[0]:match[1]])); ok {
			found = append(found, got.at(match[0], match[1]))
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

// readTallSukaku reads a Sukaku with a line for each row, which would else pass for nine puzzles.
func readTallSukaku(r *reader, text string) ([]reading, bool) {
	isRow := func(cells string) bool { return len(cells) == 81 && isSukaku(cells) }
	cells := withoutSpaces(text)
	// A row without blanks is as well one of a pencil-mark grid.
	if !isRow(cells) || !strings.ContainsAny(cells, ".0") {
		return nil, false
	}
	for len(cells) < sukakuLength && r.next() {
		line := r.cleaned()
		if more := withoutSpaces(line); isRow(more) {
			cells += more
		} else if !isGap(line) && !isBorder(line) {
			r.back()
			break
		}
	}
	switch len(cells) {
	case 81:
		return []reading{readCells(cells)}, true
	case sukakuLength:
		got, _ := readSukaku(cells)
		return []reading{got}, true
	}
	return []reading{refusal(&Error{Cause: RowCount, Count: len(cells) / 81})}, true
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
