package notation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/pencil"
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
		Value jsonDigit
		Given bool
		// Entered is our own key: see writeFPuzzles.
		Entered                             bool
		CornerPencilMarks                   []jsonDigit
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
	var setters [81]grid.Digits
	for c, cell := range slices.Concat(puzzle.Grid...) {
		switch {
		case cell.Region != nil && string(cell.Region) != fmt.Sprint(grid.Cell(c).Box().Index()):
			return refusal(variant("jigsaw"))
		case cell.Value.other != "":
			return refusal(badCharacter(cell.Value.other, c/9+1))
		case cell.Value.Digit == 0:
			got.Marks[c] = cmp.Or(setOf(cell.CenterPencilMarks), setOf(cell.GivenPencilMarks))
			got.Notes[c] = setOf(cell.CornerPencilMarks)
			setters[c] = setOf(cell.GivenPencilMarks)
		case cell.Given && !cell.Entered:
			got.Givens[c] = cell.Value.Digit
		default:
			got.Entries[c] = cell.Value.Digit
		}
	}
	if setters != ([81]grid.Digits{}) { // the setter's marks are a part of the puzzle
		got.Position, got.listed = pencil.Sort(got.Position), true
		for c, marks := range setters {
			got.Marks[c] = cmp.Or(got.Marks[c], marks)
			got.Notes[c] &^= got.Marks[c]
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

// writeFPuzzles calls the player's digits givens, since SudokuPad drops every other value. A key
// that it does not know tells them apart for our own reader.
func writeFPuzzles(p grid.Position) string {
	var out strings.Builder
	out.Grow(2048)
	out.WriteString(`{"size":9,"grid":[[`)
	for c := range p.Givens {
		switch {
		case c%9 > 0:
			out.WriteByte(',')
		case c > 0:
			out.WriteString("],[")
		}
		switch {
		case p.Givens[c] != 0:
			out.WriteString(`{"given":true,"value":` + p.Givens[c].String())
		case p.Entries[c] != 0:
			out.WriteString(`{"entered":true,"given":true,"value":` + p.Entries[c].String())
		default:
			out.WriteByte('{')
			out.WriteString(strings.Join(append(marksField("centerPencilMarks", p.Marks[c]), marksField("cornerPencilMarks", p.Notes[c])...), ","))
		}
		out.WriteByte('}')
	}
	out.WriteString("]]}")
	return out.String()
}

func marksField(key string, marks grid.Digits) []string {
	if marks == 0 {
		return nil
	}
	return []string{`"` + key + `":[` + strings.Join(strings.Split(marks.String(), ""), ",") + "]"}
}
