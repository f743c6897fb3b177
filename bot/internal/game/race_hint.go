package game

import (
	"slices"
	"strings"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// Sheet is a racer's own grid, as far as the bot knows it.
type Sheet struct {
	Entries variant.Grid
	// InView is set if they ask from the web board, where a hint's digit is one tap from being entered.
	InView bool
}

// Lacks reports whether a digit is not on the sheet.
func (s Sheet) Lacks(c variant.Candidate) bool { return s.Entries[c.Cell] != c.Digit }

// PaidHints returns the digits that a player's acts in a race have bought.
func (r Round) PaidHints(acts []Act) (paid []variant.Candidate) {
	for _, a := range acts {
		switch {
		case a.Outcome != Hinted:
		case a.Move.Digit == 0: // It was stored by a version whose hints came in a fixed order.
			paid = append(paid, r.Hint(len(paid)))
		default:
			paid = append(paid, a.Move)
		}
	}
	return paid
}

// raceHint gives a digit that the player lacks, with those that they have paid for. On the web board
// those are shown again for free, until they are entered.
func raceHint(e *Entry) (string, error) {
	if e.standing().Right > 0 {
		return "", Refusal(locale.SolvedAlready)
	}
	var lines []string
	paid, most := e.Round.PaidHints(e.Earlier), e.Round.Hard.Len()
	switch next, found := e.Round.nextHint(e.Sheet, paid); {
	case e.hintPaid(), e.Sheet.InView && slices.ContainsFunc(paid, e.Sheet.Lacks):
	case len(paid) >= most || !found:
		lines = append(lines, e.Say.Text(locale.NoMoreHints))
	default:
		e.Sent.Move, paid = next, append(paid, next)
		e.chargeHint()
	}
	for i, digit := range paid {
		lines = append(lines, e.Say.RaceHint(i+1, most, digit))
	}
	return strings.Join(lines, "\n"), nil
}

// nextHint takes a cell that lifts fog, or one of the hardest that is open, or any open one, or else a wrong one.
func (r Round) nextHint(sheet Sheet, paid []variant.Candidate) (next variant.Candidate, found bool) {
	toFill := r.Puzzle.Start().ToFill()
	open := toFill.Minus(sheet.Entries.Filled())
	for _, cells := range []variant.Cells{fogHints(r.Puzzle, sheet.Entries), r.Hard.And(open), open, toFill} {
		for c := range cells.All() {
			next = variant.Candidate{Cell: c, Digit: r.Solution[c]}
			if sheet.Lacks(next) && !slices.Contains(paid, next) {
				return next, true
			}
		}
	}
	return variant.Candidate{}, false
}
