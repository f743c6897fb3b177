package locale

import (
	"strconv"
	"time"
)

// What goes with the daily.
const (
	AboutDaily           Phrase = "daily.about"
	AboutDailyGridOption Phrase = "daily.about-grid"
	NoDaily              Phrase = "daily.none"
	DailyDue             Phrase = "daily.due"
	DailyClosed          Phrase = "daily.closed"
	SolvedLate           Phrase = "daily.late"
	SolvedWithHelp       Phrase = "daily.helped"
	RevealFirst          Phrase = "daily.reveal-first"
	AnswerToAnother      Phrase = "daily.another"
	KnewTheDaily         Phrase = "daily.knew"
	TargetMet            Phrase = "daily.target-met"
	AboutPastOption      Phrase = "daily.about-past"
	PastDailies          Phrase = "daily.past"
	NoPastDailies        Phrase = "daily.no-past"
	PickPastDaily        Phrase = "daily.pick-past"
	DailyGridLabel       Phrase = "daily.grid-label"
	DailyRevealButton    Phrase = "daily.reveal"
	DailyAnswerButton    Phrase = "daily.answer"
)

func (v Voice) date(t time.Time) string { return t.Format(v.Say("daily.date-layout", nil)) }

// DailyOf names the daily of a date.
func (v Voice) DailyOf(date time.Time) string { return v.Say("daily.of", Vars{"Date": v.date(date)}) }

// DailyAnnounced heads the daily post.
func (v Voice) DailyAnnounced(number int, date time.Time, puzzle, closes string) string {
	return v.Say("daily.announced", Vars{"Number": number, "Date": v.date(date), "Difficulty": puzzle, "Closes": closes})
}

// DailySolvers heads the results of a daily.
func (v Voice) DailySolvers(date time.Time, n int) string {
	if n == 0 {
		return v.Say("daily.no-solvers", Vars{"Date": v.date(date)})
	}
	return v.Say("daily.solvers", Vars{"Date": v.date(date), "N": n})
}

// DailyLine is a player's line in those results.
func (v Voice) DailyLine(rank int, who string, took time.Duration, hints, streak int) string {
	run := ""
	if streak > 1 {
		run = "🔥 " + strconv.Itoa(streak)
	}
	return rankLine(rank, who, stopwatch(took), v.hintCount(hints), run)
}

// ClockStarted says since when a player has been at it.
func (v Voice) ClockStarted(when string) string { return v.Say("daily.clock", Vars{"When": when}) }

// DailyEarned says what a solved daily is worth.
func (v Voice) DailyEarned(points, streak int) string {
	return v.Say("daily.earned", Vars{"Points": v.points(points), "Streak": streak})
}

// NextDaily says when the next daily comes.
func (v Voice) NextDaily(when string) string { return v.Say("daily.next", Vars{"When": when}) }

// DailyBlocked says that the daily cannot be posted, and what to do.
func (v Voice) DailyBlocked(channel string) string {
	return v.Say("daily.blocked", Vars{"Channel": channel})
}

// PastDaily labels a daily in a list.
func (v Voice) PastDaily(number int, date time.Time, kind string) string {
	return "#" + strconv.Itoa(number) + " · " + v.date(date) + " · " + kind
}
