package codec

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// ExpandSCL turns SudokuPad's shortened JSON into JSON: keys are bare and abbreviated, strings
// have single quotes, and a list leaves out its empty objects. JSON itself passes through.
func ExpandSCL(short string) []byte {
	var out []byte
	var previous byte
	for short != "" {
		char, length := short[0], 1
		switch {
		case strings.IndexByte(" \t\r\n", char) >= 0:
			short = short[1:]
			continue
		case strings.IndexByte("[]{}:,", char) >= 0:
			if omitsObject(previous, char) {
				out = append(out, "{}"...)
			}
			out = append(out, char)
		case char == '"':
			length = quotedLength(short)
			out = append(out, short[:length]...)
		case char == '\'':
			length = quotedLength(short)
			out = append(out, requote(short[1:max(1, length-1)])...)
		default:
			length = strings.IndexAny(short, "[]{}:, ")
			if length < 0 {
				length = len(short)
			}
			out = append(out, expandWord(short[:length], strings.HasPrefix(short[length:], ":"))...)
		}
		previous, short = char, short[length:]
	}
	return out
}

// omitsObject reports whether a list has left out an empty object between two characters.
func omitsObject(previous, char byte) bool {
	return slices.Contains([]string{"[,", ",,", ",]"}, string([]byte{previous, char}))
}

// quotedLength measures the string that a text begins with, quotes included.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

// requote puts double quotes around what stood in single ones.
func requote(text string) []byte {
	out := []byte{'"'}
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char == '\\' && i+1 < len(text):
			i++
			if text[i] != '\'' {
				out = append(out, '\\')
			}
			out = append(out, text[i])
		case char == '"':
			out = append(out, `\"`...)
		default:
			out = append(out, max(char, ' '))
		}
	}
	return append(out, '"')
}

func expandWord(word string, isKey bool) []byte {
	switch {
	case isKey:
		return requote(cmp.Or(longKeys[word], word))
	case word == "t":
		return []byte("true")
	case word == "f":
		return []byte("false")
	case json.Valid([]byte(word)):
		return []byte(word)
	}
	return requote(word) // a colour
}

var longKeys = map[string]string{
	"ce": "cells", "v": "value", "re": "regions", "ca": "cages", "l": "lines", "a": "arrows", "o": "overlays", "u": "underlays",
	"wp": "wayPoints", "ct": "center", "w": "width", "h": "height", "r": "rounded", "c": "color", "c1": "borderColor",
	"c2": "backgroundColor", "th": "thickness", "hl": "headLength", "fs": "fontSize", "te": "text", "t": "title", "d": "duration", "d2": "d",
}
