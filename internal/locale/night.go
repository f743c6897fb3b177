package locale

import (
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/solver/variant"
)

// What describes the commands of a night.
const (
	AboutNight            Phrase = "night.about.night"
	AboutNightCreate      Phrase = "night.about.create"
	AboutNightStatus      Phrase = "night.about.status"
	AboutNightExtend      Phrase = "night.about.extend"
	AboutNightEnd         Phrase = "night.about.end"
	AboutNightCancel      Phrase = "night.about.cancel"
	AboutNightDisqualify  Phrase = "night.about.disqualify"
	AboutNightExport      Phrase = "night.about.export"
	AboutAnswer           Phrase = "night.about.answer"
	AboutNightMode        Phrase = "night.option.mode"
	AboutNightPuzzle      Phrase = "night.option.puzzle"
	AboutNightRounds      Phrase = "night.option.rounds"
	AboutNightStart       Phrase = "night.option.start"
	AboutNightMinutes     Phrase = "night.option.minutes"
	AboutNightZone        Phrase = "night.option.zone"
	AboutNightMoreMinutes Phrase = "night.option.more-minutes"
	AboutNightRoundOnly   Phrase = "night.option.round-only"
	AboutNightUser        Phrase = "night.option.user"
	AboutNightUndo        Phrase = "night.option.undo"
	AboutAnswerGrid       Phrase = "night.option.grid"
	AboutAnswerImage      Phrase = "night.option.image"
)

// What a night says.
const (
	NightLeaveButton  Phrase = "night.button.leave"
	NightLeft         Phrase = "night.announce.left"
	TooLateToLeave    Phrase = "night.announce.too-late-to-leave"
	NightJoinButton   Phrase = "night.button.join"
	NightAnswerButton Phrase = "night.button.answer"
	NightMoveButton   Phrase = "night.button.move"
	NightAnswerField  Phrase = "night.form.answer"
	NightMovesField   Phrase = "night.form.moves"
	NightCalledOff    Phrase = "night.announce.cancelled"
	NightStartsNow    Phrase = "night.host.created-now"
	HostEndedNight    Phrase = "night.host.ended"
	HostCancelled     Phrase = "night.host.cancelled"
	ExportByDM        Phrase = "night.host.export-by-dm"
	CoopHow           Phrase = "night.round.coop"
	RoundOver         Phrase = "night.round.over"
	CoopComplete      Phrase = "night.round.complete"
	BoardMoved        Phrase = "night.round.moved"
	AnswerUnclear     Phrase = "night.answer.unclear"
	SolvedAlready     Phrase = "night.answer.solved"
	NoMoreHints       Phrase = "night.answer.no-more-hints"
	CoopHintCost      Phrase = "night.answer.coop-hint"
	PickADigit        Phrase = "night.answer.pick-digit"
	StandingsTitle    Phrase = "night.standings.title"
	RecapTitle        Phrase = "night.standings.recap"
	NobodyYet         Phrase = "night.standings.nobody"
	NobodyScored      Phrase = "night.standings.nobody-at-all"
)

// Why a night refuses.
const (
	NotHost            Phrase = "night.refuse.not-host"
	NoNight            Phrase = "night.refuse.no-night"
	ChannelHasNight    Phrase = "night.refuse.busy-channel"
	StartUnreadable    Phrase = "night.refuse.bad-start"
	StartPast          Phrase = "night.refuse.past-start"
	StartFar           Phrase = "night.refuse.far-start"
	NightOver          Phrase = "night.refuse.over"
	NoRoundRunning     Phrase = "night.refuse.no-round"
	RoundMissed        Phrase = "night.refuse.too-late"
	RoundTooLong       Phrase = "night.refuse.too-long"
	YouAreDisqualified Phrase = "night.refuse.disqualified"
	FairPlay           Phrase = "night.refuse.fair-play"
)

// Times, countdowns, channels and players are passed to these sentences as chat markup.

// ModeName names a mode of play.
func ModeName(mode string) Phrase { return Phrase("night.mode." + mode) }

// ModeRules sums up a mode of play.
func ModeRules(mode string) Phrase { return Phrase("night.rules." + mode) }

// NightTitle heads an announcement, and names its thread.
func (v Voice) NightTitle(mode string) string {
	return v.Say("night.announce.title", Vars{"Mode": v.Text(ModeName(mode))})
}

// NightFormat says how many rounds there are, and how long.
func (v Voice) NightFormat(rounds int, length time.Duration) string {
	return v.Say("night.announce.format", Vars{"N": rounds, "Minutes": int(length.Minutes())})
}

// NightStarts says when a night starts, and how many have joined.
func (v Voice) NightStarts(at, countdown string, joined int) string {
	text := v.Say("night.announce.starts", Vars{"Time": at, "Countdown": countdown})
	if joined > 0 {
		text += " " + v.Say("night.announce.joined", Vars{"N": joined})
	}
	return text
}

// NightRunning points to where a night is played.
func (v Voice) NightRunning(channel string) string {
	return v.Say("night.announce.running", Vars{"Channel": channel})
}

// NightEnded points to a night's results.
func (v Voice) NightEnded(channel string) string {
	return v.Say("night.announce.ended", Vars{"Channel": channel})
}

// NightReminder is the countdown just before the start.
func (v Voice) NightReminder(countdown string) string {
	return v.Say("night.announce.reminder", Vars{"Countdown": countdown})
}

// NightJoined welcomes a player.
func (v Voice) NightJoined(channel string) string {
	return v.Say("night.announce.welcome", Vars{"Channel": channel})
}

// NightCreated confirms a night to its host.
func (v Voice) NightCreated(at, countdown string) string {
	return v.Say("night.host.created", Vars{"Time": at, "Countdown": countdown})
}

// RoundExtended gives a round's new end.
func (v Voice) RoundExtended(countdown string) string {
	return v.Say("night.host.extended", Vars{"Countdown": countdown})
}

// RoundPostponed gives a round's new start.
func (v Voice) RoundPostponed(countdown string) string {
	return v.Say("night.host.postponed", Vars{"Countdown": countdown})
}

// Disqualified confirms that a player is out, or back in.
func (v Voice) Disqualified(player string, out bool) string {
	if out {
		return v.Say("night.host.disqualified", Vars{"Player": player})
	}
	return v.Say("night.host.reinstated", Vars{"Player": player})
}

// NightExport goes with the CSV file.
func (v Voice) NightExport(channel string) string {
	return v.Say("night.host.export", Vars{"Channel": channel})
}

// NightTrouble tells a host what kept their night from posting.
func (v Voice) NightTrouble(trouble, channel string) string {
	return v.Say("night.trouble."+trouble, Vars{"Channel": channel})
}

// MorePuzzlesThanRounds refuses puzzles that would not be played.
func (v Voice) MorePuzzlesThanRounds(puzzles, rounds int) string {
	return v.Say("night.refuse.too-many", Vars{"Puzzles": puzzles, "Rounds": rounds})
}

// OwnPuzzleRefused says which of a host's puzzles will not do.
func (v Voice) OwnPuzzleRefused(number int, why string) string {
	return v.Say("night.refuse.puzzle", Vars{"Number": number, "Why": why})
}

// RoundHeading numbers a round.
func (v Voice) RoundHeading(number, of int) string {
	return v.Say("night.round.heading", Vars{"Number": number, "Of": of})
}

func keyRows(rows variant.Digits) Vars {
	return Vars{"First": int(rows.First()), "Second": int((rows &^ rows.First().Set()).First())}
}

// RaceHow says how to answer a race, whose key rows have so many digits together.
func (v Voice) RaceHow(rows variant.Digits, digits int) string {
	values := keyRows(rows)
	values["Digits"] = digits
	return v.Say("night.round.race", values)
}

// QuizQuestion asks for a cell.
func (v Voice) QuizQuestion(c variant.Cell) string { return v.Say("night.round.quiz", Vars{"Cell": c}) }

// QuizAnswers counts the answers so far.
func (v Voice) QuizAnswers(n int) string { return v.Say("night.round.answers", Vars{"N": n}) }

// QuizPicked confirms a player's one try, or reminds them of it.
func (v Voice) QuizPicked(d variant.Digit, earlier bool) string {
	if earlier {
		return v.Say("night.answer.one-try", Vars{"Digit": d})
	}
	return v.Say("night.answer.picked", Vars{"Digit": d})
}

// RoundEnds counts down to a round's end.
func (v Voice) RoundEnds(countdown string) string {
	return v.Say("night.round.ends", Vars{"Countdown": countdown})
}

// NextRound counts down to a round's start.
func (v Voice) NextRound(countdown string) string {
	return v.Say("night.round.next", Vars{"Countdown": countdown})
}

// AnswerRight confirms a race's right answer.
func (v Voice) AnswerRight(took time.Duration) string {
	return v.Say("night.answer.right", Vars{"Time": stopwatch(max(0, took))})
}

// AnswerWrong says what a wrong answer costs.
func (v Voice) AnswerWrong(cost time.Duration) string {
	return v.Say("night.answer.wrong", Vars{"Seconds": cost.Seconds()})
}

// AnswerToEarlier follows AnswerRight, which would pass for the latest round's.
func (v Voice) AnswerToEarlier(round, latest int) string {
	return v.Say("night.answer.earlier", Vars{"Number": round, "Latest": latest})
}

// AnswerHow follows an answer that could not be judged.
func (v Voice) AnswerHow(rows variant.Digits, digits int) string {
	values := keyRows(rows)
	values["Digits"] = digits
	return v.Say("night.answer.how", values)
}

// AnswerUnfinished counts an answer's open cells.
func (v Voice) AnswerUnfinished(n int) string { return v.Say("night.answer.unfinished", Vars{"N": n}) }

// RaceHint gives a digit away.
func (v Voice) RaceHint(number, of int, c variant.Candidate) string {
	return v.Say("night.answer.hint", Vars{"Number": number, "Of": of}) + " " + v.DigitIs(c)
}

// MoveOutcome says in a few words what came of some co-op moves.
func (v Voice) MoveOutcome(outcome string, moves []variant.Candidate) string {
	written := make([]string, len(moves))
	for i, move := range moves {
		written[i] = move.String()
	}
	return v.Say("night.move."+outcome, Vars{"Moves": strings.Join(written, " ")})
}

// NightLine is a player's line in a night's standings. A count of zero is left out, but for the points.
type NightLine struct {
	Player       string
	Rank, Points int
	// Exact stands in for Points if it is no whole number.
	Exact                float64
	Timed                bool
	Took                 time.Duration
	Tier                 string
	Digits, Wrong, Hints int
}

// NightLine words a line of standings.
func (v Voice) NightLine(l NightLine) string {
	var took, tier string
	if l.Timed {
		took = stopwatch(max(0, l.Took))
	}
	if l.Tier != "" {
		tier = v.Say("night.tier."+l.Tier, nil)
	}
	points := v.points(l.Points)
	if whole, fraction, found := strings.Cut(strconv.FormatFloat(math.Round(100*l.Exact)/100, 'f', -1, 64), "."); found {
		points = v.Say("night.standings.fraction", Vars{"Whole": whole, "Fraction": fraction})
	}
	return rankLine(l.Rank, l.Player, points, took, tier,
		v.counted("night.standings.digits", l.Digits), v.counted("night.standings.wrong", l.Wrong), v.hintCount(l.Hints))
}

// MorePlayers ends standings that are cut short.
func (v Voice) MorePlayers(n int) string { return v.Say("night.standings.more", Vars{"N": n}) }

// KeyStepOf heads a round's key step.
func (v Voice) KeyStepOf(round int) string {
	return v.Say("night.standings.key-step", Vars{"Number": round})
}
