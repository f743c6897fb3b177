package game

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"example.com/sudokubot/solver/grid"
)

// MaxMoves is the most that one turn may hold: enough to fill and to mark every cell.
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
	cellMove  = pattern(`^[rz]([1-9]) ?[cs]([1-9])(?: *(=|:|\+|-|<>|!=|≠) *| +)([1-9]{1,9}|[0.x])`)
	houseMove = pattern(`^([rzcsb])([1-9])(?: *[=:] *| +)((?:[0-9.] *){8}[0-9.])`)
	shortMove = pattern(`^([1-9])([1-9])()([0-9])`)
)

const separators = " \t\r\n,;`"

// ParseMoves reads what a player typed, all of it or nothing. Its errors are *ParseError.
//
//	r3c5=7  r3c5 7  357   enter a digit
//	r3c5=0  r3c5=x  350   erase
//	r3c5=148              set the pencil marks
//	r3c5+4  r3c5-4        add or remove marks
//	r3=534678912          a whole row, column (c3) or box (b3); 0 or . leaves a cell alone
//	81 digits             the whole grid, likewise
func ParseMoves(text string) (Turn, error) {
	text = strings.ToLower(strings.Trim(text, separators))
	if turn, whole := fill(grid.AllCells(), text); whole && len(turn) > 0 {
		return turn, nil
	}
	var turn Turn
	for text != "" {
		moves, length := nextMoves(text)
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
func StartsWithMove(text string) bool {
	text = strings.ToLower(strings.TrimLeft(text, separators))
	return cellMove().MatchString(text) || houseMove().MatchString(text)
}

// nextMoves reads the start of text, and returns how much it has read.
func nextMoves(text string) (moves Turn, length int) {
	if m := houseMove().FindStringSubmatch(text); m != nil {
		moves, _ = fill(houseNamed(m[1], int(m[2][0]-'1')).Cells(), m[3])
		return moves, len(m[0])
	}
	for _, form := range []*regexp.Regexp{cellMove(), shortMove()} {
		if m := form.FindStringSubmatch(text); m != nil {
			if move, ok := moveOn(grid.CellAt(int(m[1][0]-'1'), int(m[2][0]-'1')), m[3], m[4]); ok {
				return Turn{move}, len(m[0])
			}
		}
	}
	return nil, 0
}

func houseNamed(letter string, index int) grid.House {
	switch letter {
	case "r", "z":
		return grid.CellAt(index, 0).Row()
	case "c", "s":
		return grid.CellAt(0, index).Column()
	}
	return grid.CellAt(index/3*3, index%3*3).Box()
}

func moveOn(c grid.Cell, sign, digits string) (Move, bool) {
	m := Move{Cell: c}
	for _, r := range strings.Trim(digits, "0.x") {
		m.Digits |= grid.Digit(r - '0').Set()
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
func fill(cells grid.Cells, text string) (turn Turn, whole bool) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(separators+"|+-", r):
			continue
		case cells.Empty() || (r != '.' && (r < '0' || r > '9')):
			return nil, false
		case r > '0':
			turn = append(turn, Place(cells.First(), grid.Digit(r-'0')))
		}
		cells = cells.Rest()
	}
	return turn, cells.Empty()
}

// pattern compiles an expression when it is first used, so that the program starts quickly.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
