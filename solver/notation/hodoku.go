package notation

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// The fields after the removed candidates describe a step that is yet to be taken.
var hodokuLine = lazy(`:\d{4,5}(?:-[\w-]+)?:[^:\s]*:([^:\s]{40,}):([^:]*)(?::[\d ]*){0,2}(?::\w*)?`)

// findHoDoKu finds the lines of HoDoKu's library.
func findHoDoKu(text string) []reading {
	if strings.Count(text, ":") < 4 {
		return nil
	}
	return findAll(text, hodokuLine().FindAllStringSubmatchIndex(text, -1), func(fields []string) reading {
		return readHoDoKu(fields[1], fields[2])
	})
}

var cellsWithRemovals = lazy(`([+\d.]{81,}) ?: ?([1-9]{3}(?:[ ,]+[1-9]{3})*)\b`)

// findCellsWithRemovals finds the two fields of a library line that tell a position, where the
// others were left out. A number after a colon that removes nothing is only a comment.
func findCellsWithRemovals(text string) []reading {
	if !strings.Contains(text, ":") {
		return nil
	}
	found := findAll(text, cellsWithRemovals().FindAllStringSubmatchIndex(text, -1), func(fields []string) reading {
		return readHoDoKu(fields[1], strings.ReplaceAll(fields[2], ",", " "))
	})
	return slices.DeleteFunc(found, func(got reading) bool {
		board := grid.Position{Givens: got.Givens, Entries: got.Entries}.Board()
		return got.err == nil && got.Entries == (grid.Grid{}) && got.Marks == board.Position().Marks
	})
}

var playedCells = lazy(`[+\d.]{80,}`)

// findPlayedCells finds the cells of a library line where they stand alone.
func findPlayedCells(text string) []reading {
	if !strings.Contains(text, "+") {
		return nil
	}
	matches := slices.DeleteFunc(playedCells().FindAllStringIndex(text, -1), func(match []int) bool {
		cells := text[match[0]:match[1]]
		entries := strings.Count(cells, "+")
		count := len(cells) - entries
		wrongLength := count < 79 || count > 83
		entersBlank := strings.Contains(cells, "+.") || strings.Contains(cells, "+0")
		inLibraryLine := strings.HasPrefix(text[match[1]:], ":") // a damaged one, whose marks would be lost
		return entries == 0 || wrongLength || entersBlank || inLibraryLine
	})
	return findAll(text, matches, func(cells []string) reading { return readPlayedCells(cells[0]) })
}

// readPlayedCells reads 81 cells, of which the player's have a plus before them.
func readPlayedCells(cells string) reading {
	got, c := readCells(strings.ReplaceAll(cells, "+", "")), 0
	for _, part := range strings.Split(cells, "+") {
		if got.err == nil && c < len(got.Givens) && part != "" && (c > 0 || cells[0] == '+') {
			got.Entries[c], got.Givens[c] = got.Givens[c], 0
		}
		c += len(part)
	}
	return got
}

func readHoDoKu(cells, removed string) reading {
	got := readPlayedCells(cells)
	if got.err != nil {
		return got
	}
	board := got.Board()
	got.Marks, got.listed = board.Position().Marks, true
	for _, entry := range strings.Fields(removed) {
		if len(entry) != 3 || countFunc(entry, isDigit) != 3 {
			return refusal(badCharacter(entry, 0))
		}
		cell := grid.CellAt(int(entry[1]-'1'), int(entry[2]-'1'))
		got.Marks[cell] &^= grid.Digit(entry[0] - '0').Set()
		if got.Marks[cell] == 0 && board.Candidates(cell) != 0 {
			got.Emptied = got.Emptied.With(cell)
		}
	}
	return got
}
