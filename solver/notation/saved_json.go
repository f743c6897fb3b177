package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// readSavedJSON reads a JSON object that an app has saved. Any other is left to the forms below.
func readSavedJSON(r *reader, text string) ([]reading, bool) {
	if !strings.HasPrefix(strings.TrimLeft(text, " \t"), "{") || r.number <= r.lookedAt {
		return nil, false
	}
	depth := 0
	document, more := r.document(func(line string) bool {
		depth += strings.Count(line, "{") - strings.Count(line, "}")
		return depth <= 0
	})
	for _, app := range [...]struct {
		sign *regexp.Regexp
		read func(data []byte) ([]reading, *Error)
	}{
		{gnomeSign(), readGNOMESave}, {libreSign(), readLibreBackup}, {keyedCell(), readKeyedCells},
		{replaySign(), readReplay},
	} {
		if !app.sign.MatchString(document) {
			continue
		}
		r.skip(more)
		found, err := app.read([]byte(document))
		if err != nil {
			found = []reading{refusal(&Error{Cause: DamagedFile})}
		}
		if len(found) == 1 {
			addCaveats(found, namedRules(document))
		}
		return found, true
	}
	return nil, false
}

var (
	gnomeSign = lazy(`"position"\s*:\s*\[[^{]*"(?:fixed|earmarks)"|"(?:fixed|earmarks)"[^{}]*"position"\s*:\s*\[`)
	libreSign = lazy(`"backupSchemeVersion"`)
	keyedCell = lazy(`(?i)"\(?(?:(\d), ?(\d)|r(\d)c(\d))\)?"\s*:\s*"?(\d+)"?\s*[,}]`)
)

func readGNOMESave(data []byte) ([]reading, *Error) {
	var save struct {
		Cells []struct {
			Position [2]int
			Value    int
			Fixed    bool
			Earmarks []jsonDigit
		}
	}
	err := decodeJSON(data, &save)
	if err != nil || len(save.Cells) == 0 {
		return nil, &Error{Cause: DamagedFile}
	}
	var cells []savedCell
	for _, c := range save.Cells {
		cells = append(cells, savedCell{c.Position[0], c.Position[1], c.Value, c.Fixed, setOf(c.Earmarks)})
	}
	return []reading{readSavedCells(cells)}, nil
}

// readLibreBackup reads every board of a LibreSudoku backup, as far as it has been played.
func readLibreBackup(data []byte) (found []reading, err *Error) {
	type played struct {
		UID                 int
		CurrentBoard, Notes string
	}
	var backup struct {
		Boards []struct {
			UID                int
			InitialBoard, Type string
		}
		SavedGames []played
	}
	err = decodeJSON(data, &backup)
	games := map[int]played{}
	for _, game := range backup.SavedGames {
		games[game.UID] = game
	}
	for _, board := range backup.Boards {
		got, game := readCells(board.InitialBoard), games[board.UID]
		if strings.HasPrefix(board.Type, "Killer") {
			got = refusal(otherRules("killer"))
		}
		if now := readCells(game.CurrentBoard); got.err == nil && now.err == nil {
			now.Marks = libreNotes(game.Notes, now.Givens)
			got.Position = playedOn(got.Position, now.Position)
		}
		got.apart = true
		found = append(found, got)
	}
	return found, err
}

// libreNotes reads "row,column,digit;" again and again, with places counted from 0.
func libreNotes(notes string, digits grid.Grid) (marks [81]grid.Digits) {
	for note := range strings.SplitSeq(notes, ";") {
		var row, column, digit uint
		_, err := fmt.Sscanf(note, "%d,%d,%d", &row, &column, &digit)
		if err == nil && row < 9 && column < 9 && digit <= 9 && digits[row*9+column] == 0 {
			marks[row*9+column] |= grid.Digit(digit).Set()
		}
	}
	return marks
}

// readKeyedCells reads the first object whose keys are places, such as "1,9" or "r1c9". A later one
// is its solution, as a rule.
func readKeyedCells(data []byte) ([]reading, *Error) {
	rest := string(data[keyedCell().FindIndex(data)[0]:])
	rest = rest[:strings.IndexByte(rest, '}')+1]
	var cells []savedCell
	lowest, highest := 9, 0
	for _, m := range keyedCell().FindAllStringSubmatch(rest, -1) {
		row, _ := strconv.Atoi(m[1] + m[3])
		column, _ := strconv.Atoi(m[2] + m[4])
		digit, _ := strconv.Atoi(m[5])
		cells = append(cells, savedCell{row: row, column: column, digit: digit, given: true})
		lowest, highest = min(lowest, row, column), max(highest, row, column)
	}
	if len(cells) == 0 || len(cells) != strings.Count(rest, ":") {
		return nil, &Error{Cause: DamagedFile}
	}
	if lowest > 0 && highest < 9 { // The places may count from 0 or from 1.
		return []reading{refusal(&Error{Cause: Ambiguous})}, nil
	}
	for i := range cells {
		cells[i].row -= min(lowest, 1)
		cells[i].column -= min(lowest, 1)
	}
	return []reading{readSavedCells(cells)}, nil
}
