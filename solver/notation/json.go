package notation

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

// This file holds what the sites that keep a puzzle as JSON have in common.

func decodeJSON[T any](data []byte, into *T) *Error {
	return payloadError(codec.DecodeJSON(data, into))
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
