package notation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

func readFPuzzlesLink(l link) reading {
	if payload, ok := l.parameter("load"); ok {
		return readCompressed(payload, readFPuzzles)
	}
	if _, ok := l.parameter("id"); ok {
		return shortLink()
	}
	return unknownLink()
}

type fpuzzle struct {
	Size    int
	Ruleset string
	Grid    [][]struct {
		Value                               jsonDigit
		Given                               bool
		CenterPencilMarks, GivenPencilMarks []jsonDigit
		Region                              json.RawMessage
	}
}

func readFPuzzles(data []byte) reading {
	var puzzle fpuzzle
	var keys map[string]json.RawMessage
	if err := cmp.Or(decodeJSON(data, &keys), decodeJSON(data, &puzzle)); err != nil {
		return refusal(err)
	}
	if puzzle.Size != 0 && puzzle.Size != 9 {
		return refusal(&Error{Cause: Size, Count: puzzle.Size})
	}
	if err := cmp.Or(checkShape(puzzle.Grid), checkClassic(keys)); err != nil {
		return refusal(err)
	}
	got := reading{Puzzle: Puzzle{Rules: strings.TrimSpace(puzzle.Ruleset)}}
	for c, cell := range slices.Concat(puzzle.Grid...) {
		switch {
		case cell.Region != nil && string(cell.Region) != fmt.Sprint(grid.Cell(c).Box().Index()):
			return refusal(variant("jigsaw"))
		case cell.Value.other != "":
			return refusal(badCharacter(cell.Value.other, c/9+1))
		case cell.Value.Digit == 0:
			got.Marks[c] = cmp.Or(setOf(cell.CenterPencilMarks), setOf(cell.GivenPencilMarks))
		case cell.Given:
			got.Givens[c] = cell.Value.Digit
		default:
			got.Entries[c] = cell.Value.Digit
		}
	}
	return got
}

// checkClassic takes every key that is not known to be harmless for a rule.
func checkClassic(keys map[string]json.RawMessage) *Error {
	harmless := []string{"size", "grid", "title", "author", "ruleset", "solution", "disabledlogic", "truecandidatesoptions"}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if isSet(keys[key]) && !slices.Contains(harmless, key) {
			return variant(variantName(key))
		}
	}
	return nil
}

func writeFPuzzles(p grid.Position) string {
	var rows, row []string
	for c := range grid.AllCells().All() {
		cell := "{}"
		switch {
		case p.Givens[c] != 0:
			cell = fmt.Sprintf(`{"given":true,"value":%d}`, p.Givens[c])
		case p.Entries[c] != 0:
			cell = fmt.Sprintf(`{"value":%d}`, p.Entries[c])
		case p.Marks[c] != 0:
			cell = `{"centerPencilMarks":[` + strings.Join(strings.Split(p.Marks[c].String(), ""), ",") + "]}"
		}
		row = append(row, cell)
		if len(row) == 9 {
			rows, row = append(rows, "["+strings.Join(row, ",")+"]"), nil
		}
	}
	return `{"size":9,"grid":[` + strings.Join(rows, ",") + "]}"
}
