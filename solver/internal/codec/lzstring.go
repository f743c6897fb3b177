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
	text []byte
	// waiting holds the bits that do not fill a character yet, the first lowest.
	waiting, bits int
}

func (w *lzWriter) number(value, width int) {
	w.waiting |= value << w.bits
	for w.bits += width; w.bits >= 6; w.bits -= 6 {
		w.text = append(w.text, lzAlphabet[bits.Reverse8(byte(w.waiting))>>2])
		w.waiting >>= 6
	}
}

func (w *lzWriter) finish() string {
	w.number(0, (6-w.bits)%6)
	return string(w.text)
}

// CompressLZ compresses a text that is ASCII.
func CompressLZ(text string) string {
	w := lzWriter{text: make([]byte, 0, 512)}
	var single [256]int // the slots of single characters
	slots := make(lzSlots, lzFirstSlot, 512)
	previous, width := 0, 2
	for text != "" {
		isNew := single[text[0]] == 0
		if isNew {
			single[text[0]], slots = len(slots), append(slots, lzSlot{})
		}
		if previous != 0 {
			slots = append(slots, lzSlot{last: text[0], sibling: slots[previous].child})
			slots[previous].child = len(slots) - 1
		}
		slot, n := single[text[0]], 1
		if isNew {
			w.number(lzByte, width)
			w.number(int(text[0]), 8)
		} else {
			slot, n = slots.longest(slot, text)
			w.number(slot, width)
		}
		previous, text, width = slot, text[n:], bits.Len(uint(len(slots)))
	}
	w.number(lzEnd, width)
	return w.finish()
}

// lzSlots is a tree of the pieces seen so far. A slot's children are one character longer.
type lzSlots []lzSlot

type lzSlot struct {
	last           byte
	child, sibling int
}

// longest returns the slot of the longest piece that text starts with, given that of its first character.
func (s lzSlots) longest(first int, text string) (slot, length int) {
	slot, length = first, 1
	for next := s[slot].child; next != 0 && length < len(text); {
		if s[next].last == text[length] {
			slot, length, next = next, length+1, s[next].child
		} else {
			next = s[next].sibling
		}
	}
	return slot, length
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
