package format

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Many programs write these formats, and they disagree on types. So a value of the wrong type
// counts as absent.

// A text is a string or a number.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	var s string
	if json.Unmarshal(data, &s) != nil && strings.ContainsRune("-0123456789", rune(data[0])) {
		s = string(data)
	}
	*t = text(s)
	return nil
}

func (t text) whole() (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(string(t)))
	return n, err == nil
}

// digit reads a blank or a digit, which may be a letter where the digits go past 9.
func (t text) digit(highest variant.Digit) (variant.Digit, bool) {
	n, ok := t.whole()
	switch {
	case t == "":
		return 0, true
	case !ok && len(t) == 1:
		d, _ := variant.ParseDigit(rune(t[0]))
		n = int(d)
	}
	if n < 1 || n > int(highest) {
		return 0, false
	}
	return variant.Digit(n), true
}

// A numeral is read as a text, and written as a number.
type numeral text

func (n *numeral) UnmarshalJSON(data []byte) error { return (*text)(n).UnmarshalJSON(data) }

func (n numeral) MarshalJSON() ([]byte, error) { return json.Marshal(json.Number(n)) }

func digitsOf(values []numeral, highest variant.Digit) (set variant.Digits) {
	for _, value := range values {
		d, _ := text(value).digit(highest)
		set |= d.Set()
	}
	return set
}

// colour reads a colour as CSS writes it, or gives the usual one.
func (t text) colour(usual scene.Colour) scene.Colour {
	name := strings.ToLower(strings.TrimSpace(string(t)))
	var c scene.Colour
	named, isNamed := colornames.Map[name]
	switch {
	case name == "none" || name == "transparent":
		return 0
	case isNamed:
		return scene.Colour(named.R)<<24 | scene.Colour(named.G)<<16 | scene.Colour(named.B)<<8 | 0xff
	case strings.HasPrefix(name, "rgb"):
		return rgbColour(name)
	case len(name) == 2 && name[0] == '#':
		name += name[1:] + name[1:]
	}
	switch {
	case c.UnmarshalText([]byte(name)) != nil:
		return usual
	case c&0xff == 0:
		return 0
	}
	return c
}

func rgbColour(css string) (c scene.Colour) {
	isBetween := func(r rune) bool { return r != '.' && (r < '0' || r > '9') }
	parts := append(strings.FieldsFunc(css, isBetween), "1", "1", "1", "1")
	for i, scale := range []float64{1, 1, 1, 255} {
		x, _ := strconv.ParseFloat(parts[i], 64)
		c = c<<8 | scene.Colour(min(x*scale, 255))
	}
	return c
}

// A number may stand in a string, and have a unit.
type number float64

func (n *number) UnmarshalJSON(data []byte) error {
	x, err := strconv.ParseFloat(strings.TrimSuffix(strings.Trim(string(data), `"`), "px"), 64)
	if err == nil && math.Abs(x) < 1e9 {
		*n = number(x)
	}
	return nil
}

// A flag is any value that is not empty, false or zero.
type flag bool

func (f *flag) UnmarshalJSON(data []byte) error {
	*f = flag(isSet(data))
	return nil
}

func isSet(value json.RawMessage) bool {
	return !slices.Contains([]string{"", "null", "false", "0", `""`, "[]", "{}", `"false"`}, string(value))
}

// A list may also be a single value.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]T)(l))
	}
	var one T
	if isSet(data) && json.Unmarshal(data, &one) == nil {
		*l = list[T]{one}
	}
	return nil
}

// signs splits an answer that is written as one string.
func signs(values []text) (split []text) {
	if len(values) != 1 {
		return values
	}
	separator := ""
	if strings.Contains(string(values[0]), ",") {
		separator = ","
	}
	for sign := range strings.SplitSeq(string(values[0]), separator) {
		split = append(split, text(sign))
	}
	return split
}
