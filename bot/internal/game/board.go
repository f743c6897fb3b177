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
	p := b.replay().shown(false)
	if p.IsPlain() {
		return p.Open().Empty() && p.Clashes().Empty()
	}
	answered, inBlanks := p.Answer.Filled(), p.Entries.Filled().And(p.Blanks())
	return !answered.Empty() && answered.And(p.Open()).Empty() && wrongIn(p, p.Answer).Or(inBlanks).Empty()
}

// Takes reports whether a player can take a turn on this board.
func (b Board) Takes(t Turn) bool { return t.fits(b.Puzzle.Size, keysOf(b.Puzzle)) }

// keysOf returns all that a player can enter.
func keysOf(p *variant.Puzzle) variant.Digits {
	if HasZero(p) {
		return p.AllDigits() | Zero.Set()
	}
	return p.AllDigits()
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
	return variant.Position{Entries: p.Entries, Zeros: p.Zeros, Marks: p.Marks}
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
	seen := b.Seen()
	for _, m := range t {
		if given := seen.Givens[m.Cell]; m.Action.writes() && given != 0 && m != Place(m.Cell, given) {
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
		case slices.Equal(t, Turn{{Action: ToggleAuto}}): // It leaves what can be redone.
			turns, stand = slices.Insert(turns, stand, t), stand+1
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
	struck  variant.Marks
	auto    bool
	repeats Repeats
}

func (s *replayed) shown(auto bool) variant.Position {
	p := s.Position
	if auto {
		p.Marks = s.possible()
		for c := range p.Open().All() {
			p.Marks[c] &^= s.struck[c]
			if p.Marks[c] == 0 && s.struck[c] != 0 {
				p.Emptied = p.Emptied.With(c)
			}
		}
	}
	if HasZero(p.Puzzle) {
		return withZerosApart(p)
	}
	return p
}

// possible returns, for each open cell, the digits that no other cell's digit rules out.
func (s *replayed) possible() (marks variant.Marks) {
	all, digits := keysOf(s.Puzzle), s.Digits()
	for c := range s.Open().All() {
		marks[c] = all
	}
	for c := range digits.Filled().All() {
		for peer := range s.repeats.peers(s.Puzzle, c, digits[c]).All() {
			marks[peer] &^= digits[c].Set()
		}
	}
	return marks
}

// withZerosApart takes Zero out of a position's digits and marks, where only a replay knows it.
func withZerosApart(p variant.Position) variant.Position {
	for c := range p.Cells().All() {
		if p.Entries[c] == Zero {
			p.Entries[c], p.Zeros = 0, p.Zeros.With(c)
		}
		if p.Marks[c] == Zero.Set() {
			p.Emptied = p.Emptied.With(c)
		}
		p.Marks[c], p.Notes[c] = p.Marks[c]&^Zero.Set(), p.Notes[c]&^Zero.Set()
	}
	return p
}

func (b Board) replay() *replayed {
	s := &replayed{Position: b.Seen().Start(), repeats: RepeatsIn(b.Puzzle)}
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
		for peer := range s.repeats.peers(s.Puzzle, c, m.Digit()).All() {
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
