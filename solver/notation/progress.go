package notation

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Misfit is why a player's progress cannot lie over a puzzle.
type Misfit string

// The misfits, with the fields of a ProgressError that each of them sets.
const (
	OtherSize    Misfit = "other-size"
	OtherPuzzle  Misfit = "other-puzzle"
	ChangesGiven Misfit = "changes-given" // Cell
	OffTheGrid   Misfit = "off-the-grid"  // Cell
	NoSuchDigit  Misfit = "no-such-digit" // Cell
)

// ProgressError says why progress does not fit its puzzle.
type ProgressError struct {
	Misfit Misfit
	Cell   variant.Cell
}

func (e *ProgressError) Error() string {
	switch e.Misfit {
	case OtherSize:
		return "the grid is not of the puzzle's size"
	case ChangesGiven:
		return fmt.Sprintf("the puzzle has another digit given in %v", e.Cell)
	case OffTheGrid:
		return fmt.Sprintf("the puzzle has no %v", e.Cell)
	case NoSuchDigit:
		return fmt.Sprintf("the digit in %v is too high for the puzzle", e.Cell)
	default:
		return "it is of another puzzle"
	}
}

// Lay returns a puzzle with the digits and marks of a later position, which may be a bare grid that
// leaves the givens out. Its errors are *ProgressError.
func Lay(p *variant.Puzzle, later variant.Position) (variant.Position, error) {
	played, digits := p.Start(), later.Unhidden().Digits()
	if later.Rows != p.Rows || later.Columns != p.Columns {
		return played, &ProgressError{Misfit: OtherSize}
	}
	if !IsOnlyGrid(later.Puzzle) && !IsSame(p, later.Puzzle) {
		return played, &ProgressError{Misfit: OtherPuzzle}
	}
	for c := range p.Cells().All() {
		switch d := digits[c]; {
		case p.Givens[c] == 0 && d > p.Highest:
			return played, &ProgressError{NoSuchDigit, c}
		case p.Givens[c] == 0:
			played.Entries[c], played.Marks[c], played.Notes[c] = d, later.Marks[c], later.Notes[c]
		case d != 0 && d != p.Givens[c]:
			return played, &ProgressError{ChangesGiven, c}
		}
	}
	played.Emptied, played.Zeros = later.Emptied, later.Zeros
	return played, nil
}

// IsOnlyGrid reports whether a puzzle was read from nothing but cells, so that it may be a state of another.
func IsOnlyGrid(p *variant.Puzzle) bool {
	return len(p.Drawings)+len(p.Rules) == 0 && p.Title == "" && (p.Regions == nil || p.HasUsualBoxes())
}

// IsSame reports whether two puzzles are one, whether or not their rules have been understood yet.
func IsSame(p, q *variant.Puzzle) bool {
	sameGrid := p.Size == q.Size && p.Givens == q.Givens && slices.Equal(p.Regions, q.Regions)
	return sameGrid && (len(p.Drawings)+len(q.Drawings) == 0 || reflect.DeepEqual(p.Drawings, q.Drawings))
}

// GridFor reads a text that is nothing but a digit or a blank for each cell of a size, in any layout.
func GridFor(size variant.Size, text string) (variant.Position, bool) {
	cells := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" \t\r\n,;|`", r) {
			return -1
		}
		return r
	}, text)
	digits, err := variant.ParseGrid(cells, size)
	return (&variant.Puzzle{Size: size, Givens: digits}).Start(), err == nil
}

// Move is a player's change to a cell.
type Move struct {
	Cell variant.Cell
	// Sign is '=' for a digit, for several candidates or for none, '-' to strike candidates, and '+' to add notes.
	Sign   byte
	Digits variant.Digits
}

// String writes the move as it is typed.
func (m Move) String() string {
	return m.Cell.String() + string(m.Sign) + cmp.Or(m.Digits.String(), "0")
}

// Germans write z for Zeile and s for Spalte.
var writtenMove = lazy(`(?i)\b[rz](\d\d?)[cs](\d\d?)(?: ?(=|<>|!=|≠) ?|([+-]))([1-9a-g]{1,16}|0)\b`)

// CutMoves takes the moves out of a text: "r3c1=1", "r3c1=0", "r3c1=148", "r3c1-4", "r3c1<>4" and "r3c1+4".
func CutMoves(text string) (moves []Move, rest string) {
	if !strings.ContainsAny(text, "cCsS") {
		return nil, text
	}
	var others strings.Builder
	done := 0
	for _, at := range writtenMove().FindAllStringSubmatchIndex(text, -1) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		cell, err := variant.ParseCell("r" + group(1) + "c" + group(2))
		if err != nil || isInLink(text[:at[0]]) {
			continue
		}
		m := Move{Cell: cell, Sign: '-'}
		if sign := group(3) + group(4); sign == "=" || sign == "+" {
			m.Sign = sign[0]
		}
		for _, sign := range group(5) {
			d, _ := variant.ParseDigit(sign)
			m.Digits |= d.Set()
		}
		moves = append(moves, m)
		others.WriteString(text[done:at[0]])
		done = at[1] + len(text[at[1]:]) - len(strings.TrimLeft(text[at[1]:], ",;"))
	}
	return moves, others.String() + text[done:]
}

// isInLink reports whether a text ends within a link's payload, where letters may spell a move by chance.
func isInLink(before string) bool {
	return strings.HasSuffix(before, "/") || strings.HasSuffix(before, "+") || strings.HasSuffix(before, "-")
}

// Play returns a position after some moves. Its errors are *ProgressError.
func Play(p variant.Position, moves []Move) (variant.Position, error) {
	for _, m := range moves {
		c := m.Cell
		switch {
		case !p.Cells().Has(c):
			return p, &ProgressError{OffTheGrid, c}
		case m.Digits&^p.AllDigits() != 0:
			return p, &ProgressError{NoSuchDigit, c}
		case p.Givens[c] != 0 && (m.Sign == '-') == m.Digits.Has(p.Givens[c]):
			return p, &ProgressError{ChangesGiven, c}
		case p.Givens[c] != 0:
		case m.Sign == '+':
			p.Notes[c] |= m.Digits
		case m.Sign == '-':
			strike(&p, c, m.Digits)
		default:
			p.Entries[c], p.Marks[c], p.Notes[c], p.Emptied = 0, m.Digits, 0, p.Emptied.Minus(c.Set())
			p.Zeros = p.Zeros.Minus(c.Set())
			if m.Digits.Len() == 1 {
				p.Entries[c], p.Marks[c] = m.Digits.First(), 0
			}
		}
	}
	return p, nil
}

// strike takes back an entry, or else removes candidates.
func strike(p *variant.Position, c variant.Cell, digits variant.Digits) {
	if p.Entries[c] != 0 {
		if digits.Has(p.Entries[c]) {
			p.Entries[c] = 0
		}
		return
	}
	if p.Marks[c] == 0 && !p.Emptied.Has(c) {
		p.Marks[c] = p.WithCandidates().Marks[c]
	}
	p.Marks[c], p.Notes[c] = p.Marks[c]&^digits, p.Notes[c]&^digits
	if p.Marks[c] == 0 {
		p.Emptied = p.Emptied.With(c)
	}
}
