package locale

import (
	"slices"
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
	InLobby           Phrase = "board.night.lobby"
	RoundInChat       Phrase = "board.night.in-chat"
	RoundEndsIn       Phrase = "board.night.ends-in"
	NobodyElseRaces   Phrase = "board.night.nobody-else"
	OthersCanJoinFor  Phrase = "board.night.open-for"
	DailyClosesIn     Phrase = "board.daily.closes-in"
	DailyHasClosed    Phrase = "board.daily.closed"
	CellIsFilled      Phrase = "board.filled"
	ZeroOrEmpty       Phrase = "board.zero"
	FogLifts          Phrase = "board.fog"
	FogNeedsBoard     Phrase = "board.fog-needs-board"
	FogUnread         Phrase = "board.fog-unread"
	BoardMovedOn      Phrase = "page.moved-on"
	FogOnBoard        Phrase = "board.fog-on-board"
)

// PageWords returns the sentences of the web board's page, by their keys. The page fills in what
// they have in braces.
func (v Voice) PageWords() map[string]string {
	words := map[string]string{}
	for _, m := range (page{v.language, "page"}).messages() {
		words[strings.TrimPrefix(m.ID, "page.")] = m.Other
	}
	return words
}

// RaceHintCost warns before a hint in a race.
func (v Voice) RaceHintCost(cost time.Duration, underFog bool) string {
	return v.Say("board.cost.race-hint", Vars{"Seconds": int(cost.Seconds()), "Fog": underFog})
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

// TeamFinished gives the place of a team that has filled its board, unless that is 0, and the player's own digits.
func (v Voice) TeamFinished(team, place, own int) string {
	return v.Say("board.night.team-finished", Vars{"Team": v.TeamName(team), "Place": place, "Own": own})
}

// PlayersJoined heads the lobby's list.
func (v Voice) PlayersJoined(n int) string { return v.Say("night.announce.joined", Vars{"N": n}) }

// StartsIn goes before the countdown to a round.
func (v Voice) StartsIn(round string) string {
	return v.Say("board.night.starts-in", Vars{"Round": round})
}

// WasQuicker names who has filled a cell of a shared board first.
func (v Voice) WasQuicker(name string, c variant.Cell) string {
	plain := strings.NewReplacer("*", "", "`", "", "\n", " ") // The page would take these for markup.
	return v.Say("board.night.quicker", Vars{"Name": plain.Replace(name), "Cell": c})
}

// OwnPick confirms the answer to a quiz.
func (v Voice) OwnPick(d variant.Digit) string { return v.Say("board.night.picked", Vars{"Digit": d}) }

// PickWas says whether the answer to a quiz was right.
func (v Voice) PickWas(d variant.Digit, right bool) string {
	return v.Say("board.night.pick-was", Vars{"Digit": d, "Right": right})
}

// GuessCost warns of what a wrong digit costs in a race under fog.
func (v Voice) GuessCost(cost time.Duration) string {
	return v.Say("board.cost.guess", Vars{"Seconds": int(cost.Seconds())})
}

// WrongGuess says which digit has cost time in a race under fog.
func (v Voice) WrongGuess(c variant.Cell, cost time.Duration) string {
	return v.Say("board.cost.wrong-guess", Vars{"Cell": c, "Seconds": int(cost.Seconds())})
}

// TimeAdded says why a result's time is more than the clock's. It is empty if nothing was added.
func (v Voice) TimeAdded(clock, added time.Duration, hints, wrong int) string {
	if added == 0 {
		return ""
	}
	return v.Say("board.cost.added", Vars{
		"Clock": stopwatch(max(0, clock)), "Added": stopwatch(added), "Hints": hints, "Wrong": wrong,
	})
}

// DailyPlace says how a player stands among those who have solved the daily.
func (v Voice) DailyPlace(place, solvers int) string {
	return v.Say("board.daily.place", Vars{"Place": place, "Of": solvers})
}

// UsualRules tells the rules that a puzzle shares with the classic.
func (v Voice) UsualRules(p *variant.Puzzle) string {
	return v.Say("board.usual-rules", Vars{"Highest": int(p.Highest), "Regions": len(p.Regions) > 0})
}

// LettersUpTo says which letters stand for the numbers over 9.
func (v Voice) LettersUpTo(highest variant.Digit) string {
	return v.Say("board.letters", Vars{"Letter": highest.String(), "Highest": int(highest)})
}

// RuleSentences tells each of a puzzle's further rules in a sentence.
func (v Voice) RuleSentences(p *variant.Puzzle) (sentences []string) {
	for _, rule := range p.Rules {
		sentence := v.Say("board.rule."+string(rule.ID), Vars{"Value": rule.Value})
		if !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	if p.IsJigsaw() {
		sentences = append(sentences, v.Say("board.jigsaw", nil))
	}
	return sentences
}
