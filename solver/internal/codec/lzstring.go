package codec

import (
	"math/bits"
	"strings"
	"unicode/utf16"
)

// lz-string is the compression that f-puzzles and SudokuPad use in their links. Its base64 form
// gives six bits a character, high bit first, and holds numbers low bit first.
const lzAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The reserved codes. Dictionary slots follow them.
const (
	lzByte = iota
	lzUnit
	lzEnd
	lzFirstSlot
)

type lzWriter struct {
	sextets []byte
	bits    int
}

func (w *lzWriter) number(value, width int) {
	for i := range width {
		if w.bits%6 == 0 {
			w.sextets = append(w.sextets, 0)
		}
		w.sextets[w.bits/6] |= byte(value>>i&1) << (5 - w.bits%6)
		w.bits++
	}
}

func (w *lzWriter) String() string {
	text := make([]byte, len(w.sextets))
	for i, sextet := range w.sextets {
		text[i] = lzAlphabet[sextet]
	}
	return string(text)
}

// CompressLZ compresses a text that is ASCII.
func CompressLZ(text string) string {
	var w lzWriter
	slots := map[string]int{}
	previous, next, width := "", lzFirstSlot, 2
	store := func(entry string) { slots[entry], next = next, next+1 }
	for text != "" {
		isNew := slots[text[:1]] == 0
		if isNew {
			store(text[:1])
		}
		if previous != "" {
			store(previous + text[:1])
		}
		n := 1
		for !isNew && n < len(text) && slots[text[:n+1]] != 0 {
			n++
		}
		if isNew {
			w.number(lzByte, width)
			w.number(int(text[0]), 8)
		} else {
			w.number(slots[text[:n]], width)
		}
		previous, text, width = text[:n], text[n:], bits.Len(uint(next))
	}
	w.number(lzEnd, width)
	return w.String()
}

type span struct{ start, end int }

type lzReader struct {
	text string
	bits int
}

// number returns -1 if the text ends, or has a foreign character.
func (r *lzReader) number(width int) (value int) {
	for i := range width {
		if r.bits/6 >= len(r.text) {
			return -1
		}
		sextet := strings.IndexByte(lzAlphabet, r.text[r.bits/6])
		if sextet < 0 {
			return -1
		}
		value |= sextet >> (5 - r.bits%6) & 1 << i
		r.bits++
	}
	return value
}

// DecompressLZ ignores whatever follows the end of the compressed text.
func DecompressLZ(payload string) (string, error) {
	r := lzReader{text: payload}
	var out []uint16
	slots := make([]span, lzFirstSlot) // each is a piece of out
	var previous span
	for width := 2; len(out) <= MaxUnpacked; width = bits.Len(uint(len(slots))) {
		start := len(out)
		switch code := r.number(width); {
		case code == lzEnd:
			return string(utf16.Decode(out)), nil
		case code == lzByte || code == lzUnit:
			unit := r.number(8 << code)
			if unit < 0 {
				return "", ErrDamaged
			}
			out, slots = append(out, uint16(unit)), append(slots, span{start, start + 1})
		case code >= lzFirstSlot && code < len(slots):
			out = append(out, out[slots[code].start:slots[code].end]...)
		case code == len(slots) && start > 0:
			out = append(append(out, out[previous.start:previous.end]...), out[previous.start])
		default:
			return "", ErrDamaged
		}
		if start > 0 {
			slots = append(slots, span{previous.start, previous.end + 1})
		}
		previous = span{start, len(out)}
	}
	return "", ErrTooLarge
}
