package notation

import (
	"strconv"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

func readSudokuWikiLink(l link) reading {
	board, ok := l.parameter("bd")
	if !ok {
		return unknownLink()
	}
	page, _, _ := strings.Cut(strings.ToLower(l.rest), "?")
	if strings.Contains(page, "killer") && board != "" && isDigit(board[0]) {
		return readSource(format.SudokuWikiKiller(trimPunctuation(board)))
	}
	got := readSudokuWikiBoard(board)
	jigmap, _ := l.parameter("jigmap")
	switch rules := rulesNamed(page, nine); {
	case got.other != nil:
		return got
	case strings.Contains(page, "jigsaw"):
		numbers, _ := variant.ParseGrid(trimPunctuation(jigmap), nine)
		if regions := regionsIn(nine, numbers); regions != nil {
			return got.ruled(regions)
		}
	case rules != nil:
		return got.ruled(nil, rules...)
	}
	for _, other := range [...]string{"killer", "jigsaw", "colour", "kenken", "kendoku", "str8ts"} {
		if strings.Contains(page, other) {
			return refusal(otherRules(other))
		}
	}
	return got
}

var nine = variant.Square(9)

func readSudokuWikiBoard(board string) reading {
	switch code := trimPunctuation(board); {
	case len(code) > 3 && 'A' <= code[0] && code[0] <= 'Z' && code[2] == 'B':
		return readS9B(code)
	case len(code) == 2*81:
		return readBitPairs(code)
	case len(code) > 90:
		return damagedLink()
	}
	return readLinkedCells(board)
}

// readS9B reads a letter for the rules, the size, a B, and two base-36 characters for each cell.
func readS9B(code string) reading {
	name := map[byte]string{'X': "diagonal", 'L': "killer", 'J': "jigsaw", 'W': "windoku"}[code[0]]
	rules := rulesNamed(name, nine)
	if code[0] != 'S' && (rules == nil || len(code) != len("X9B")+2*81) {
		return refusal(otherRules(name))
	}
	if side, err := strconv.ParseUint(code[1:2], 36, 8); err == nil && side != 9 {
		return refusal(&Error{Cause: Size, Count: int(side)})
	}
	numbers, ok := numberPairs(code[3:], 36)
	if !ok || code[1] != '9' {
		return damagedLink()
	}
	var got reading
	for c, n := range numbers {
		switch {
		case n <= 9:
			got.Givens[c] = grid.Digit(n)
		case n <= 18:
			got.Entries[c] = grid.Digit(n - 9)
		case n-18 <= uint16(grid.AllDigits):
			got.Marks[c] = grid.Digits(n - 18)
		default:
			return damagedLink()
		}
	}
	if rules != nil {
		return got.ruled(nil, rules...)
	}
	return got
}

// readBitPairs reads two base-32 characters for each cell: bit 0 for a given, bit d for digit d.
func readBitPairs(code string) reading {
	numbers, ok := numberPairs(code, 32)
	if !ok {
		return damagedLink()
	}
	var groups [81]group
	for c, n := range numbers {
		groups[c].digits = grid.Digits(n >> 1)
		if n&1 == 1 && groups[c].digits.Len() != 1 {
			return damagedLink()
		}
	}
	for c, n := range numbers {
		if n&1 == 1 {
			groups[c].origin = given
		}
	}
	for c := range grid.AllCells().Minus(twinsOf(&groups)).All() {
		if groups[c].origin == unsaid && !listedByPeer(&groups, c) {
			groups[c].origin = entered
		}
	}
	return readingOf(positionOf(&groups))
}

func numberPairs(code string, base int) (numbers [81]uint16, ok bool) {
	if len(code) != 2*len(numbers) {
		return numbers, false
	}
	for c := range numbers {
		n, err := strconv.ParseUint(code[2*c:2*c+2], base, 16)
		if err != nil {
			return numbers, false
		}
		numbers[c] = uint16(n)
	}
	return numbers, true
}
