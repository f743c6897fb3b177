package rules

import (
	"math/bits"
	"sync"

	"example.com/sudokubot/solver/variant"
)

func single(s digits) bool    { return s&(s-1) == 0 }
func lowBit(s digits) digits  { return s & -s }
func highBit(s digits) digits { return bit(highest(s)) }
func lowest(s digits) int     { return bits.TrailingZeros16(uint16(s)) + 1 }
func highest(s digits) int    { return bits.Len16(uint16(s)) }

// bit returns the set of one digit. It is empty for a number that is no digit.
func bit(d int) digits { return 1 << uint(d-1) }

// upTo returns the digits that are at most d.
func upTo(d int) digits { return digits(uint32(1)<<uint(min(max(d, 0), variant.MaxSize)) - 1) }

// from returns the digits that are at least d.
func from(d int) digits { return ^upTo(d - 1) }

// shifted adds a number to each digit.
func shifted(s digits, by int) digits {
	if by < 0 {
		return s >> uint(-by)
	}
	return s << uint(by)
}

var byteSums = func() (sums [2][256]uint8) {
	for s := 1; s < 256; s++ {
		d := uint8(lowest(digits(s)))
		sums[0][s], sums[1][s] = sums[0][s&(s-1)]+d, sums[1][s&(s-1)]+d+8
	}
	return sums
}()

func sumOf(s digits) int { return int(byteSums[0][uint8(s)]) + int(byteSums[1][s>>8]) }

const highestSum = variant.MaxSize * (variant.MaxSize + 1) / 2

// combinations holds the sets of digits, by their number and their sum.
type combinations [variant.MaxSize + 1][highestSum + 1][]digits

func (t *combinations) of(count, sum int) []digits {
	if uint(count) > variant.MaxSize || uint(sum) > highestSum {
		return nil
	}
	return t[count][sum]
}

var combinationTables = func() (tables [variant.MaxSize + 1]func() *combinations) {
	for n := range tables {
		tables[n] = sync.OnceValue(func() *combinations {
			t := new(combinations)
			for i := range 1 << n {
				s := digits(i)
				t[s.Len()][sumOf(s)] = append(t[s.Len()][sumOf(s)], s)
			}
			return t
		})
	}
	return tables
}()

func combinationsOf(highest variant.Digit) *combinations { return combinationTables[highest]() }

// Combinations returns the sets of count different digits that add up to sum.
func (m *Model) Combinations(count, sum int) []variant.Digits { return m.combos.of(count, sum) }
