package notation

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

// This file holds what the sites that keep a puzzle as JSON have in common.

func decodeJSON[T any](data []byte, into *T) *Error {
	return payloadError(codec.DecodeJSON(data, into))
}

// isSet reports whether a value is neither false nor empty.
func isSet(value json.RawMessage) bool {
	bare := strings.Join(strings.Fields(string(value)), "")
	return !slices.Contains([]string{"", "null", "false", "0", `""`, "[]", "{}"}, bare)
}

// A jsonDigit is written as a number or as a string. Anything else is no digit.
type jsonDigit struct{ grid.Digit }

func (d *jsonDigit) UnmarshalJSON(data []byte) error {
	if text := strings.Trim(string(data), `"`); len(text) == 1 && isDigit(text[0]) {
		d.Digit = grid.Digit(text[0] - '0')
	}
	return nil
}

func setOf(digits []jsonDigit) (set grid.Digits) {
	for _, d := range digits {
		set |= d.Set()
	}
	return set
}

// areBoxes reports whether regions are the usual nine boxes. They are lists of [row, column] or
// of cell numbers, or else a region's number for each cell.
func areBoxes(regions json.RawMessage) bool {
	var found [81]grid.Cells
	var pairs [][][2]uint8
	var lists [][]uint16
	var numbers []uint16
	switch {
	case json.Unmarshal(regions, &pairs) == nil && len(pairs) == 9:
		for i, region := range pairs {
			for _, at := range region {
				if at[0] >= 9 || at[1] >= 9 {
					return false
				}
				found[i] = found[i].With(grid.CellAt(int(at[0]), int(at[1])))
			}
		}
	case json.Unmarshal(regions, &lists) == nil && len(lists) == 9:
		for i, region := range lists {
			for _, c := range region {
				found[i] = found[i].With(grid.Cell(min(c, 80)))
			}
		}
	case json.Unmarshal(regions, &numbers) == nil && len(numbers) == 81:
		for c, region := range numbers {
			found[min(region, 80)] = found[min(region, 80)].With(grid.Cell(c))
		}
	}
	for box := range 9 {
		if !slices.Contains(found[:], grid.Box.House(box).Cells()) {
			return false
		}
	}
	return true
}

// variantName gives a constraint the name that players know it by.
func variantName(key string) string {
	key = strings.ToLower(key)
	for _, name := range [...]string{"little", "killer", "thermo", "diagonal", "sandwich", "fog"} {
		if strings.HasPrefix(key, name) {
			return strings.Replace(name, "little", "little-killer", 1)
		}
	}
	if key == "difference" || key == "ratio" {
		return "kropki"
	}
	return key
}
