package game

import (
	"cmp"
	"slices"
	"time"

	"example.com/sudokubot/internal/locale"
)

// Refusal is a rule that keeps a player from doing what they asked for.
type Refusal locale.Phrase

func (r Refusal) Error() string { return string(r) }

// In words the refusal.
func (r Refusal) In(say locale.Voice) string { return say.Text(locale.Phrase(r)) }

// Entry is one request of a player to a round, while its mode judges it.
type Entry struct {
	Round *Round
	Say   locale.Voice
	Now   time.Time
	// Earlier holds the acts of the round: the player's own, and on a shared board the team's right moves.
	Earlier []Act
	// OthersAtWork is set while another team has yet to fill its board.
	OthersAtWork bool
	// Sheet is what the player has filled in on the web board.
	Sheet Sheet
	// Sent is the act as far as the request tells.
	Sent Act
	// Added are the acts that the mode wants stored.
	Added []Act
}

// doublePress is how close two presses of a button are when they were meant as one.
const doublePress = time.Second

// repeated returns what the same request did when it was delivered before.
func (e *Entry) repeated() []Act {
	return slices.DeleteFunc(slices.Clone(e.Earlier), func(a Act) bool { return a.Request != e.Sent.Request })
}

// hintPaid reports whether the player was charged for this press of Hint, or for the other half of a double press.
func (e *Entry) hintPaid() bool {
	return slices.ContainsFunc(e.Earlier, func(a Act) bool {
		return a.Outcome == Hinted && a.Player == e.Sent.Player && (a.Request == e.Sent.Request || a.At.Sub(e.Sent.At).Abs() < doublePress)
	})
}

// chargeHint adds a hint, unless it is paid for.
func (e *Entry) chargeHint() {
	if !e.hintPaid() {
		e.Sent.Outcome = Hinted
		e.Added = append(e.Added, e.Sent)
	}
}

// standing is what a player's own acts come to, with those just added.
func (e *Entry) standing() Standing {
	return cmp.Or(Judge{}.Round(*e.Round, slices.Concat(e.Earlier, e.Added))...)
}

// Worded is a Refusal that is in the player's language already.
type Worded string

func (w Worded) Error() string { return string(w) }

// In returns the refusal as it is.
func (w Worded) In(locale.Voice) string { return string(w) }
