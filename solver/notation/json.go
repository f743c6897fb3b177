package notation

import (
	"encoding/json"
	"slices"
	"strconv"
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

// A jsonDigit is written as a number or as a string.
type jsonDigit struct {
	grid.Digit
	// other is what stands there if it is no digit.
	other string
}

func (d *jsonDigit) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	if n, err := strconv.ParseUint(text, 10, 8); err == nil && n <= 9 {
		d.Digit = grid.Digit(n)
	} else if isSet(data) {
		d.other = text
	}
	return nil
}

func setOf(digits []jsonDigit) (set grid.Digits) {
	for _, d := range digits {
		set |= d.Set()
	}
	return set
}

// checkShape refuses rows that are not nine by nine.
func checkShape[Cell any](rows [][]Cell) *Error {
	square := !slices.ContainsFunc(rows, func(row []Cell) bool { return len(row) != len(rows) })
	switch {
	case len(rows) == 0 || len(rows) == 9 && !square:
		return &Error{Cause: DamagedLink}
	case !square:
		return variant("")
	case len(rows) != 9:
		return &Error{Cause: Size, Count: len(rows)}
	}
	return nil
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
