package game

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/sudokubot/solver/variant"
)

// MaxMoves is the most that one turn may hold: enough to fill and to mark every cell of a 9x9.
const MaxMoves = 2 * 81

// ParseError says where typed moves stop making sense.
type ParseError struct {
	// Word is the player's own text. It is empty if there are no moves, or too many.
	Word    string
	TooMany bool
}

func (e *ParseError) Error() string {
	if e.TooMany {
		return fmt.Sprintf("more than %d moves", MaxMoves)
	}
	return fmt.Sprintf("%q is not a move", e.Word)
}

// Germans write z for Zeile and s for Spalte.
var (
	cellMove   = pattern(`^[rz]([1-9]\d?) ?[cs]([1-9]\d?)(?: *(=|:|\+|-|<>|!=|≠) *| +)([1-9]{1,9}|[0.x])`)
	letterMove = pattern(`^[rz]([1-9]\d?) ?[cs]([1-9]\d?)(?: *(=|:|\+|-|<>|!=|≠) *| +)([1-9a-g]{1,16}|[0.x])`)
	shortMove  = pattern(`^([1-9])([1-9])()([0-9])`)
	houseName  = pattern(`^([rzcsb])([1-9]\d?)(?: *[=:] *| +)`)
)

const separators = " \t\r\n,;`"

// ParseMoves reads what a player typed, all of it or nothing. Its errors are *ParseError.
//
//	r3c5=7  r3c5 7  357   enter a digit
//	r3c5=0  r3c5=x  350   erase
//	r3c5=148              set the pencil marks
//	r3c5+4  r3c5-4        add or remove marks
//	r3=534678912          a whole row, column (c3) or box (b3); 0 or . leaves a cell alone
//	a digit for each cell the whole grid, likewise
func ParseMoves(text string, p *variant.Puzzle) (Turn, error) {
	text = strings.ToLower(strings.Trim(text, separators))
	if turn, whole := fill(p.Cells(), text, p); whole && len(turn) > 0 && !StartsWithMove(text, p) {
		return turn, nil
	}
	var turn Turn
	for text != "" {
		moves, length := nextMoves(text, p)
		if rest := text[length:]; length == 0 || (rest != "" && !strings.ContainsRune(separators, rune(rest[0]))) {
			end := strings.IndexAny(text[length:]+" ", separators)
			return nil, &ParseError{Word: text[:length+end]}
		}
		turn = append(turn, moves...)
		if len(turn) > MaxMoves {
			return nil, &ParseError{TooMany: true}
		}
		text = strings.TrimLeft(text[length:], separators)
	}
	if len(turn) == 0 {
		return nil, &ParseError{}
	}
	return turn, nil
}

// StartsWithMove tells a message that is meant as moves from talk, in which "357" is just a number.
func StartsWithMove(text string, p *variant.Puzzle) bool {
	text = strings.ToLower(strings.TrimLeft(text, separators))
	_, length := houseMoves(text, p)
	return length > 0 || cellForm(p).MatchString(text)
}

func cellForm(p *variant.Puzzle) *regexp.Regexp {
	if p.Highest > 9 {
		return letterMove()
	}
	return cellMove()
}

// nextMoves reads the start of text, and returns how much it has read.
func nextMoves(text string, p *variant.Puzzle) (moves Turn, length int) {
	if moves, length := houseMoves(text, p); length > 0 {
		return moves, length
	}
	for _, form := range []*regexp.Regexp{cellForm(p), shortMove()} {
		m := form.FindStringSubmatch(text)
		if m == nil || digitsOf(m[1]) > p.Rows || digitsOf(m[2]) > p.Columns {
			continue
		}
		move, ok := moveOn(variant.CellAt(digitsOf(m[1])-1, digitsOf(m[2])-1), m[3], m[4])
		if ok && move.Digits&^p.AllDigits() == 0 {
			return Turn{move}, len(m[0])
		}
	}
	return nil, 0
}

// houseMoves reads a house's name, and a digit or a blank for each of its cells.
func houseMoves(text string, p *variant.Puzzle) (moves Turn, length int) {
	m := houseName().FindStringSubmatch(text)
	if m == nil {
		return nil, 0
	}
	house, length := houseNamed(m[1], digitsOf(m[2])-1, p), len(m[0])
	for left := house.Len(); left > 0 && length < len(text); length++ {
		if text[length] != ' ' {
			left--
		}
	}
	moves, whole := fill(house, text[len(m[0]):length], p)
	if !whole || house.Empty() {
		return nil, 0
	}
	return moves, length
}

// houseNamed returns no cells for a house that the puzzle does not have.
func houseNamed(letter string, index int, p *variant.Puzzle) variant.Cells {
	switch {
	case (letter == "r" || letter == "z") && index < p.Rows:
		return p.Row(index)
	case (letter == "c" || letter == "s") && index < p.Columns:
		return p.Column(index)
	case letter == "b" && index < len(p.Regions):
		return p.Regions[index]
	}
	return variant.Cells{}
}

func moveOn(c variant.Cell, sign, digits string) (Move, bool) {
	m := Move{Cell: c}
	for _, r := range strings.Trim(digits, "0.x") {
		d, _ := variant.ParseDigit(r)
		m.Digits |= d.Set()
	}
	switch {
	case sign == "+":
		m.Action = AddMarks
	case sign != "" && sign != "=" && sign != ":":
		m.Action = RemoveMarks
	case m.Digits == 0:
		m.Action = Erase
	case m.Digits.Len() > 1:
		m.Action = SetMarks
	}
	return m, m.Digits != 0 || m.Action == Erase
}

// fill enters digits into cells, if text holds one digit or blank for each, and otherwise only
// spacing and the rules of a drawn grid.
func fill(cells variant.Cells, text string, p *variant.Puzzle) (turn Turn, whole bool) {
	for _, r := range text {
		if strings.ContainsRune(separators+"|+-", r) {
			continue
		}
		d, ok := variant.ParseDigit(r)
		if !ok || d > p.Highest || cells.Empty() {
			return nil, false
		}
		if d != 0 {
			turn = append(turn, Place(cells.First(), d))
		}
		cells = cells.Minus(cells.First().Set())
	}
	return turn, cells.Empty()
}

// pattern compiles an expression when it is first used, so that the program starts quickly.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// digitsOf reads what a pattern has matched as a few digits, or as nothing.
func digitsOf(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
