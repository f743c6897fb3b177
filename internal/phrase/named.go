package phrase

import (
	"slices"
	"strings"
)

// Named is the places and numbers in a message.
type Named struct {
	// Cells are written as "r3c4".
	Cells []string
	House House
	// Digits are from 1 to 9, in the order of the text. Several is set by a plural, such as "the 7s".
	Digits  []int
	Several bool
	// numbers are all that name no place.
	numbers []int
}

// House is one row, column or box, counted from 1. A row with a column is a corner of the grid.
type House struct {
	Row, Column, Box int
	// Band and Stack, from 1 to 3, place a box that is named as in "top left".
	Band, Stack int
}

var (
	ordinalHouse = pattern(`\b(\d\d?)(?:%s|te[nrsm]?|\.) (%s|%s|%s)\b`, ordinalEndings, rowWords, columnWords, boxWords)
	rowFirst     = pattern(`\b%s ?(\d\d?)[ ,/]*(?:and |und )?%s ?(\d\d?)\b`, rowWords, columnWords)
	columnFirst  = pattern(`\b%s ?(\d\d?)[ ,/]*(?:and |und )?%s ?(\d\d?)\b`, columnWords, rowWords)
	namedHouse   = pattern(`\b(?:(%s)|(%s)|%s) ?#?(\d\d?)\b`, rowWords, columnWords, boxWords)
	shortCell    = pattern(`\br\d\d?c\d\d?\b`)
	namedNumber  = pattern(`\b(\d{1,3})(%s)?\b( %s\b)?`, numberEndings, countedWords)
	word         = pattern(`[\pL\d]+`)
)

// plain writes a text as the lists have their words.
func plain(text string) string {
	return spellings.rewrite(apostrophes.Replace(strings.ToLower(text)), "")
}

func wordsOf(plain string) clause { return word().FindAllString(plain, -1) }

func namedIn(plain string) (n Named) {
	text := word().ReplaceAllStringFunc(plain, func(w string) string {
		for _, entry := range numberRewrites.entries() {
			if number, fits := strings.CutPrefix(entry, w+" > "); fits {
				return number
			}
		}
		return w
	})
	text = ordinalHouse().ReplaceAllString(text, "$2 $1")
	text = rowFirst().ReplaceAllString(text, "r${1}c$2")
	text = columnFirst().ReplaceAllString(text, "r${2}c$1")
	n.Cells = shortCell().FindAllString(text, -1)
	switch m := namedHouse().FindStringSubmatch(text); {
	case m == nil:
		n.House = houseByPlace(wordsOf(text))
	case m[1] != "":
		n.House.Row = numberOf(m[3])
	case m[2] != "":
		n.House.Column = numberOf(m[3])
	default:
		n.House.Box = numberOf(m[3])
	}
	for _, m := range namedNumber().FindAllStringSubmatch(namedHouse().ReplaceAllString(text, " "), -1) {
		number := numberOf(m[1])
		n.numbers = append(n.numbers, number)
		if number >= 1 && number <= 9 && m[3] == "" {
			n.Digits, n.Several = append(n.Digits, number), n.Several || m[2] != ""
		}
	}
	if len(n.Cells) < 2 { // "I put a 5 there. Is the 5 right?"
		n.Digits = slices.Compact(n.Digits)
	}
	return n
}

// Last stands for the number of the last row or column.
const Last = -1

// houseByPlace reads "the top row", "the last column", or a box.
func houseByPlace(words clause) House {
	for i := 1; i < len(words); i++ {
		number, before, line := 0, words[i-1:i], words[i:i+1]
		if before.has(firstWords) {
			number = 1
		} else if before.has(lastWords) {
			number = Last
		}
		switch {
		case number == 0 || len(words[i]) == 1:
		case line.has(rowWords):
			return House{Row: number}
		case line.has(columnWords):
			return House{Column: number}
		}
	}
	return boxByPlace(words)
}

// boxByPlace reads "the top left box", "bottom right" or "the middle box", and also "the top left cell".
func boxByPlace(words clause) (h House) {
	third := func(first, last list) int {
		switch {
		case words.has(first):
			return 1
		case words.has(last):
			return 3
		}
		return 2
	}
	h.Band, h.Stack = third(topWords, bottomWords), third(leftWords, rightWords)
	isCorner := h.Band != 2 && h.Stack != 2
	isPlacedBox := words.has(boxWords) && (h.Band != 2 || words.has(middleWords))
	if !isCorner && !isPlacedBox {
		return House{}
	}
	if isCorner && words.has(cellWords) && !words.has(boxWords) {
		edge := map[int]int{1: 1, 3: Last}
		return House{Row: edge[h.Band], Column: edge[h.Stack]}
	}
	return h
}

// Allows reports whether a cage's combination agrees with words such as "without a 1". Words that
// both ask for digits and rule some out are not understood, and allow all.
func (f FollowUp) Allows(has func(digit int) bool) bool {
	includes := f.words.has(includingWords)
	if len(f.numbers) < 3 || includes == f.words.has(excludingWords) {
		return true
	}
	return !slices.ContainsFunc(f.numbers[2:], func(digit int) bool { return has(digit) != includes })
}

// Cage returns the sum and the size of a cage whose combinations are asked for. The size, or both,
// are zero if the words do not tell them.
func (f FollowUp) Cage() (sum, size int, asked bool) {
	narrows := len(f.numbers) > 2 && f.words.has(includingWords, excludingWords) // "15 in 4 cells, without a 1"
	pair := (len(f.numbers) == 2 || narrows) && len(f.Cells) == 0
	if pair {
		sum, size = slices.Max(f.numbers[:2]), slices.Min(f.numbers[:2]) // No cage has more cells than its sum.
	} else if len(f.numbers) == 1 {
		sum = f.numbers[0]
	}
	isShort := pair && f.words.has(inWords) && f.saysOnly(inWords, puzzledWords, sizeWords) && f.House == House{}
	isSum := pair && f.words.has(sumWords) && !f.doubts() && f.Action != Put && !f.AsksWhy()
	fills := f.words.has(cageWords) && f.words.has(fitWords) && len(f.Digits) == 0 && !f.doubts()
	// In "what about the 7 cage?", 7 is no digit to look for.
	namesBySum := f.words.has(cageWords) && len(f.numbers) == 1 && !f.namesPlace() && f.has(aboutWords, fitWords)
	return sum, size, f.words.has(combinationWords) && !f.AsksWhy() || isShort || isSum || fills || namesBySum
}
