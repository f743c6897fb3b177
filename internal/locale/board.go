package locale

import (
	"strings"
	"time"
)

// What goes with the web board, and with hints in a game.
const (
	OpenBoardButton   Phrase = "board.open"
	LaunchButton      Phrase = "board.launch"
	ShareButton       Phrase = "board.share"
	YourLink          Phrase = "board.link"
	Shared            Phrase = "board.shared"
	ShareForbidden    Phrase = "board.share-forbidden"
	ShareFailed       Phrase = "board.share-failed"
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

// SolversToday heads the list of those who have solved the daily so far.
func (v Voice) SolversToday(n int) string { return v.Say("board.solvers", Vars{"N": n}) }

// LaunchIn leads from a thread, where no Activity opens, to its channel.
func (v Voice) LaunchIn(channel string) string {
	return v.Say("board.launch-in", Vars{"Channel": channel})
}
