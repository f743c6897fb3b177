package game

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Action is what a move does.
type Action uint8

// The actions. Those up to RemoveMarks are done to a cell.
const (
	Enter Action = iota
	Erase
	SetMarks
	AddMarks
	RemoveMarks
	ToggleAuto // switches automatic candidates on or off
	Undo       // takes back the last turn that stands
	Hint       // notes that a hint was taken
)

// signs are how actions are written. Logs are stored in this form, so it never changes.
var signs = [...]string{Enter: "=", Erase: "=0", SetMarks: "=", AddMarks: "+", RemoveMarks: "-", ToggleAuto: "auto", Undo: "undo", Hint: "hint"}

func (a Action) onCell() bool { return a <= RemoveMarks }

// Move is one change to a board.
type Move struct {
	Action Action
	Cell   variant.Cell
	// Digits holds the digit entered, or the marks.
	Digits variant.Digits
}

// Place returns the move that enters a digit.
func Place(c variant.Cell, d variant.Digit) Move {
	return Move{Action: Enter, Cell: c, Digits: d.Set()}
}

// Digit returns the digit that the move enters.
func (m Move) Digit() variant.Digit { return m.Digits.First() }

// String writes the move as it is typed.
func (m Move) String() string {
	if !m.Action.onCell() {
		return signs[m.Action]
	}
	return m.Cell.String() + signs[m.Action] + m.Digits.String()
}

// Turn is the moves of one request. They are stored, and undone, together.
type Turn []Move

func (t Turn) has(a Action) bool {
	return slices.ContainsFunc(t, func(m Move) bool { return m.Action == a })
}

// String writes the turn for ReadTurn.
func (t Turn) String() string {
	words := make([]string, len(t))
	for i, m := range t {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// largest has room for any move of a log.
var largest = &variant.Puzzle{Size: variant.Square(variant.MaxSize)}

// ReadTurn reads a turn from a log.
func ReadTurn(text string) (Turn, error) {
	var turn Turn
	for word := range strings.FieldsSeq(text) {
		if i := slices.Index(signs[:], word); i > int(RemoveMarks) {
			turn = append(turn, Move{Action: Action(i)})
			continue
		}
		moves, err := ParseMoves(word, largest)
		if err != nil {
			return nil, err
		}
		turn = append(turn, moves...)
	}
	return turn, nil
}

// TurnTo returns the moves that lead from a position's givens to its entries and marks.
func TurnTo(p variant.Position) (turn Turn) {
	for c := range p.Entries.Filled().All() {
		turn = append(turn, Place(c, p.Entries[c]))
	}
	for c := range p.Open().All() {
		if p.Marks[c] != 0 {
			turn = append(turn, Move{Action: AddMarks, Cell: c, Digits: p.Marks[c]})
		}
	}
	return turn
}
