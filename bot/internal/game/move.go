package game

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Action is what a move does.
type Action uint8

// The actions. Those up to RemoveColours are done to a cell. Marks are the candidates in its
// centre, and notes are in its corners. Colours are numbered as digits are.
const (
	Enter Action = iota
	Erase
	SetMarks
	AddMarks
	RemoveMarks
	AddNotes
	RemoveNotes
	AddColours
	RemoveColours
	ToggleAuto // switches automatic candidates on or off
	Undo       // takes back the last turn that stands
	Redo       // brings back the turn that was last undone
	Hint       // notes that a hint was taken
)

// signs are how actions are written. Logs are stored in this form, so it never changes.
var signs = [...]string{
	Enter: "=", Erase: "=0", SetMarks: "=", AddMarks: "+", RemoveMarks: "-",
	AddNotes: "^+", RemoveNotes: "^-", AddColours: "#+", RemoveColours: "#-",
	ToggleAuto: "auto", Undo: "undo", Redo: "redo", Hint: "hint",
}

// allColours are the nine that a cell can have.
const allColours variant.Digits = 1<<9 - 1

// OnCell reports whether the action is done to a cell.
func (a Action) OnCell() bool { return a <= RemoveColours }

// writes reports whether the action is one that a given does not take.
func (a Action) writes() bool { return a <= RemoveNotes }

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
	if !m.Action.OnCell() {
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

// ReadTurn reads a turn from a log.
func ReadTurn(text string) (Turn, error) {
	var turn Turn
	for word := range strings.FieldsSeq(text) {
		move, ok := readMove(word)
		if !ok {
			return nil, &ParseError{Word: word}
		}
		turn = append(turn, move)
	}
	return turn, nil
}

func readMove(word string) (Move, bool) {
	start := strings.IndexAny(word, "=+-^#")
	if start < 0 {
		i := slices.Index(signs[:], word)
		return Move{Action: Action(i)}, i >= 0
	}
	cell, err := variant.ParseCell(word[:start])
	digits := strings.TrimLeft(word[start:], "=+-^#")
	if word[start:] == signs[Erase] {
		return Move{Action: Erase, Cell: cell}, err == nil
	}
	i := slices.Index(signs[:], word[start:len(word)-len(digits)])
	m := Move{Action: Action(i), Cell: cell}
	for _, sign := range digits {
		d, _ := variant.ParseDigit(sign)
		if d == 0 {
			return Move{}, false
		}
		m.Digits |= d.Set()
	}
	if m.Action == Enter && m.Digits.Len() > 1 {
		m.Action = SetMarks
	}
	return m, err == nil && i >= 0 && m.Digits != 0
}

// Fits reports whether a player can take the turn on a grid of this size. Only the game itself
// notes a hint, and Undo and Redo stand alone.
func (t Turn) Fits(size variant.Size) bool { return t.fits(size, size.AllDigits()) }

func (t Turn) fits(size variant.Size, digits variant.Digits) bool {
	cells := size.Cells()
	for _, m := range t {
		allowed := digits
		if !m.Action.writes() {
			allowed = allColours
		}
		if m.Action.OnCell() && (!cells.Has(m.Cell) || m.Digits&^allowed != 0) {
			return false
		}
	}
	return len(t) > 0 && len(t) <= 3*cells.Len() && !t.has(Hint) && (len(t) == 1 || (!t.has(Undo) && !t.has(Redo)))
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
		if p.Notes[c] != 0 {
			turn = append(turn, Move{Action: AddNotes, Cell: c, Digits: p.Notes[c]})
		}
	}
	return turn
}
