package variant

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
)

// Digit is 1 to 16. Zero stands for a blank.
type Digit uint8

const digitSigns = ".123456789ABCDEFG"

// ParseDigit reads a digit, with A to G in either case for 10 to 16, and "." or "0" for a blank.
func ParseDigit(sign rune) (Digit, bool) {
	i := strings.IndexRune(digitSigns, unicode.ToUpper(sign))
	return Digit(max(i, 0)), i >= 0 || sign == '0'
}

// String returns the digit as one character, or a dot for a blank.
func (d Digit) String() string { return digitSigns[d : d+1] }

// MarshalJSON writes a number. Without it, a list of digits would be written as base64.
func (d Digit) MarshalJSON() ([]byte, error) { return strconv.AppendUint(nil, uint64(d), 10), nil }

// Set returns the set that holds only d, which is empty for a blank.
func (d Digit) Set() Digits { return Digits(uint32(1) << d >> 1) }

// Digits is a set of digits, with d as bit d-1. Combine sets with |, & and &^.
type Digits uint16

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s&d.Set() != 0 }

// Len returns the number of digits in the set.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest digit of a set that is not empty.
func (s Digits) First() Digit { return Digit(bits.TrailingZeros16(uint16(s)) + 1) }

// Last returns the highest digit, or 0 for an empty set.
func (s Digits) Last() Digit { return Digit(bits.Len16(uint16(s))) }

// Sum adds up the digits.
func (s Digits) Sum() (sum int) {
	for ; s != 0; s &= s - 1 {
		sum += int(s.First())
	}
	return sum
}

// All yields the digits in ascending order.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// String writes the set as pencil marks, such as "148".
func (s Digits) String() string {
	var text []byte
	for d := range s.All() {
		text = append(text, digitSigns[d])
	}
	return string(text)
}
