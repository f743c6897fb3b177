// Package game holds the rules of boards, dailies and nights. It knows nothing of screens or
// storage, and clocks and randomness are its arguments.
package game

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Board is a puzzle and the log of what was done to it. All else is worked out from these.
type Board struct {
	Puzzle *variant.Puzzle
	Log    []Turn
}

// With returns the board after another turn.
func (b Board) With(t Turn) Board {
	b.Log = append(slices.Clip(b.Log), t)
	return b
}

// Position returns what is on the board now.
func (b Board) Position() variant.Position {
	s := b.replay()
	return s.shown(s.auto)
}

// Auto reports whether the candidates are kept up automatically.
func (b Board) Auto() bool { return b.replay().auto }

// Solved reports whether the board shows the puzzle's answer or is full and keeps all the rules that there are.
func (b Board) Solved() bool {
	p := b.replay().Position
	if p.IsPlain() {
		return p.Open().Empty() && p.Clashes().Empty()
	}
	answered := p.Answer.Filled()
	return !answered.Empty() && answered.And(p.Open()).Empty() && wrongIn(p, p.Answer).Empty()
}

// wrongIn returns the entries that differ from a solution, as far as that is known.
func wrongIn(p variant.Position, solution variant.Grid) (wrong variant.Cells) {
	for c := range p.Entries.Filled().And(solution.Filled()).All() {
		if p.Entries[c] != solution[c] {
			wrong = wrong.With(c)
		}
	}
	return wrong
}

// Hints counts the hints taken. Undoing one does not give it back.
func (b Board) Hints() (n int) {
	for _, t := range b.Log {
		if t.has(Hint) {
			n++
		}
	}
	return n
}

// HintPaid reports whether a hint was taken on the board as it is now, so that another would tell
// nothing new. Showing or hiding the candidates changes nothing, nor do moves that were undone.
func (b Board) HintPaid() bool {
	auto := b.Auto()
	now := b.hinted(auto)
	for i, t := range slices.Backward(b.Log) {
		if t.has(Hint) && (Board{b.Puzzle, b.Log[:i+1]}).hinted(auto) == now {
			return true
		}
	}
	return false
}

// hinted returns all that a hint judges and builds on: the digits, and the lists of candidates.
func (b Board) hinted(auto bool) variant.Position {
	s := b.replay()
	p := s.shown(auto)
	return variant.Position{Entries: p.Entries, Marks: p.Marks}
}

// RepeatsHint reports whether a turn is the hint that was just given.
func (b Board) RepeatsHint(t Turn) bool {
	return len(b.Log) > 0 && t.has(Hint) && slices.Equal(t, b.Log[len(b.Log)-1])
}

// CanUndo reports whether there is a turn to take back.
func (b Board) CanUndo() bool { return len(b.standing()) > 0 }

// Overwrites returns the givens that a turn would change. Repeating a given, as a whole row does,
// changes nothing.
func (b Board) Overwrites(t Turn) (givens variant.Cells) {
	for _, m := range t {
		if given := b.Puzzle.Givens[m.Cell]; m.Action.writes() && given != 0 && m != Place(m.Cell, given) {
			givens = givens.With(m.Cell)
		}
	}
	return givens
}

// Pencilled returns a turn as it is meant in chat, which has one pencil. That changes the candidates
// of a cell that has a list, and otherwise writes notes, which are no mistake while they are unfinished.
func (b Board) Pencilled(t Turn) (meant Turn) {
	s := b.replay()
	for _, m := range t {
		listed := s.auto || s.Marks[m.Cell] != 0
		if m.Action == RemoveMarks && s.Notes[m.Cell]&m.Digits != 0 {
			meant = append(meant, Move{Action: RemoveNotes, Cell: m.Cell, Digits: m.Digits})
			if !listed {
				continue
			}
		}
		if m.Action == AddMarks && !listed {
			m.Action = AddNotes
		}
		meant = append(meant, m)
		s.apply(m)
	}
	return meant
}

// standing returns the turns that did something and have not been undone.
func (b Board) standing() []Turn {
	turns, stand := make([]Turn, 0, len(b.Log)), 0
	for _, t := range b.Log {
		switch {
		case t.has(Undo):
			stand = max(0, stand-1)
		case t.has(Redo):
			stand = min(len(turns), stand+1)
		case !slices.Equal(t, Turn{{Action: Hint}}):
			turns, stand = append(turns[:stand], t), stand+1
		}
	}
	return turns[:stand]
}

// replayed is the state of a replay. It keeps both the marks that a player wrote and those that they
// struck, so that neither is lost by switching automatic candidates on or off.
type replayed struct {
	variant.Position
	struck variant.Marks
	auto   bool
}

func (s *replayed) shown(auto bool) variant.Position {
	if !auto {
		return s.Position
	}
	p := s.WithCandidates()
	for c := range p.Open().All() {
		p.Marks[c] &^= s.struck[c]
		if p.Marks[c] == 0 && s.struck[c] != 0 {
			p.Emptied = p.Emptied.With(c)
		}
	}
	return p
}

func (b Board) replay() replayed {
	s := replayed{Position: b.Puzzle.Start()}
	for _, t := range b.standing() {
		for _, m := range t {
			s.apply(m)
		}
	}
	return s
}

// apply leaves out colours, which only the web board shows.
func (s *replayed) apply(m Move) {
	if m.Action.writes() && (s.Givens[m.Cell] != 0 || m.Cell.Row() >= s.Rows || m.Cell.Column() >= s.Columns) {
		return
	}
	switch c := m.Cell; m.Action {
	case Enter:
		s.Entries[c], s.Marks[c], s.Notes[c] = m.Digit(), 0, 0
		for peer := range s.Peers(c).All() {
			s.Marks[peer] &^= m.Digits
			s.Notes[peer] &^= m.Digits
		}
	case Erase:
		s.Entries[c], s.Marks[c], s.struck[c], s.Notes[c] = 0, 0, 0, 0
	case SetMarks:
		s.Entries[c], s.Marks[c], s.struck[c] = 0, m.Digits, s.AllDigits()&^m.Digits
	case AddMarks:
		s.Entries[c], s.Marks[c], s.struck[c] = 0, s.Marks[c]|m.Digits, s.struck[c]&^m.Digits
	case RemoveMarks:
		s.Marks[c], s.struck[c] = s.Marks[c]&^m.Digits, s.struck[c]|m.Digits
	case AddNotes:
		s.Entries[c], s.Notes[c] = 0, s.Notes[c]|m.Digits
	case RemoveNotes:
		s.Notes[c] &^= m.Digits
	case ToggleAuto:
		s.auto = !s.auto
	}
}
