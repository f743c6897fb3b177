package codec

import "math/bits"

// PassesForLZ reports whether SudokuPad would take a payload for compressed text. It tries
// lz-string's own decoder, which is laxer than DecompressLZ, on every payload, and keeps a result
// that is at least half as long.
func PassesForLZ(payload string) bool {
	r := lzReader{text: payload + "AAA"} // past the end it reads zeros
	lengths := []int{lzFirstSlot: 1}     // of the entries
	previous, total := 1, 1
	switch first := r.number(2); first {
	case lzEnd:
		return false
	case lzFirstSlot:
		previous = len("undefined") // which JavaScript puts in the next entry
	default:
		r.number(8 << first)
	}
	for {
		length := 1
		switch code := r.number(bits.Len(uint(len(lengths)))); {
		case code == lzEnd:
			return 2*total >= len(payload)
		case code < 0 || code > len(lengths):
			return false
		case code < lzEnd:
			r.number(8 << code)
			lengths = append(lengths, 1)
		case code == len(lengths):
			length = previous + 1
		default:
			length = lengths[code]
		}
		lengths, previous, total = append(lengths, previous+1), length, total+length
	}
}
