package notation

import (
	"strings"
	"unicode"
)

// A Meter lets a program bound the work of reading a stranger's text. It is told of the work as it
// is done, in bytes searched or unpacked. Once it returns false, the reading ends with an [Error]
// whose cause is [TooLarge]. So does a line of over 20,000 words. A nil Meter allows any work.
type Meter func(units int) bool

const (
	// unpackedCost is how much dearer a byte of a link's JSON is than one that is only searched.
	unpackedCost = 8
	// variantCost is what it may take to draw a variant and to look for its rules.
	variantCost = 512 << 10
)

// allowance is one reading's use of a Meter.
type allowance struct {
	meter Meter
	spent bool
}

// spend reports whether more may be done.
func (a *allowance) spend(units int) bool {
	a.spent = a.spent || (a.meter != nil && !a.meter(units))
	return !a.spent
}

// admit spends the allowance on a line of too many words, as each may become a reading.
func (a *allowance) admit(line string) {
	const mostWords = 20_000
	if a.meter == nil || len(line) <= mostWords {
		return
	}
	words := 0
	for range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		words++
	}
	a.spent = a.spent || words > mostWords
}

// unpack reads something that may be compressed, unless the allowance is spent.
func (a *allowance) unpack(read func() reading) reading {
	if a.spent {
		return refusal(&Error{Cause: TooLarge})
	}
	got := read()
	if got.other != nil {
		got.work += variantCost
	}
	a.spend(got.work)
	return got
}

// unpackedFrom notes how many bytes a reading took to unpack.
func (r reading) unpackedFrom(size int) reading {
	r.work = unpackedCost * size
	return r
}
