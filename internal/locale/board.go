package locale

import (
	"strings"
	"time"

	"example.com/sudokubot/solver/variant"
)

// What goes with the web board, and with hints in a game.
const (
	OpenBoardButton   Phrase = "board.open"
	LaunchButton      Phrase = "board.launch"
	ShareButton       Phrase = "board.share"
	YourLink          Phrase = "board.link"
	Shared            Phrase = "board.shared"
	NothingToShare    Phrase = "board.nothing-to-share"
	LinkRefused       Phrase = "board.link-refused"
	OpenElsewhere     Phrase = "board.open-elsewhere"
	SignInFailed      Phrase = "board.sign-in-failed"
	DrillHeading      Phrase = "board.drill"
	DailyHintCost     Phrase = "board.cost.daily-hint"
	DailyCheckCost    Phrase = "board.cost.daily-check"
	SharedHintCost    Phrase = "board.cost.shared-hint"
	NextStepButton    Phrase = "board.next-step"
	NoHintHere        Phrase = "board.no-hint"
	BackToBoardButton Phrase = "board.back"
)

// PageWords returns the sentences of the web board's page, by their keys. The page fills in what
// they have in braces.
func (v Voice) PageWords() map[string]string {
	messages, _ := readMessages(v.language) // A test reads them all.
	words := map[string]string{}
	for _, m := range messages {
		if key, ofPage := strings.CutPrefix(m.ID, "page."); ofPage {
			words[key] = m.Other
		}
	}
	return words
}

// RaceHintCost warns before a hint in a race.
func (v Voice) RaceHintCost(cost time.Duration) string {
	return v.Say("board.cost.race-hint", Vars{"Seconds": int(cost.Seconds())})
}

// RaceFinished gives a racer's time, and their place unless that is 0.
func (v Voice) RaceFinished(took time.Duration, place int) string {
	return v.Say("board.race-finished", Vars{"Time": stopwatch(max(0, took)), "Place": place})
}

// SolvedTogether congratulates on a shared board, and counts the player's own digits.
func (v Voice) SolvedTogether(own int) string { return v.Say("board.together", Vars{"N": own}) }

// LookAtCell is the nudge before a digit that has no reason.
func (v Voice) LookAtCell(c variant.Cell) string { return v.Say("hint.at-houses", Vars{"Houses": c}) }

// NoMistakes says that all is well so far, but for digits that the answer cannot check.
func (v Voice) NoMistakes(p variant.Position) string {
	left := Vars{"N": p.ToFill().Len()}
	if unchecked := p.Entries.Filled().And(p.Gaps()); !unchecked.Empty() {
		return v.aboutCells("anypuzzle.unchecked", unchecked) + "\n" + v.Say("anypuzzle.none-elsewhere", left)
	}
	return v.Say("check.none", left)
}

// ThereAreMistakes says how many, but not where.
func (v Voice) ThereAreMistakes(n int) string { return v.Say("check.some", Vars{"N": n}) }

// MarksLackTheDigit names the cells whose right digit was struck out.
func (v Voice) MarksLackTheDigit(cells variant.Cells) string {
	return v.aboutCells("check.struck", cells)
}

// SeesTheSameDigit says why a digit is wrong.
func (v Voice) SeesTheSameDigit(c, peer variant.Cell, d variant.Digit) string {
	return v.Say("board.sees", Vars{"Cell": c, "Peer": peer, "Digit": d})
}

// LeadsNowhere is the reason for wrong digits that repeat no other.
func (v Voice) LeadsNowhere(cells variant.Cells) string { return v.aboutCells("board.nowhere", cells) }

// SolversToday heads the list of those who have solved the daily so far.
func (v Voice) SolversToday(n int) string { return v.Say("board.solvers", Vars{"N": n}) }
