package locale

import (
	"strconv"
	"time"

	"example.com/sudokubot/solver/variant"
)

// What describes the commands that plan a night.
const (
	AboutNightAdd         Phrase = "programme.about.add"
	AboutNightPlan        Phrase = "programme.about.plan"
	AboutNightStartNow    Phrase = "programme.about.start"
	AboutNightTitle       Phrase = "programme.about.title"
	AboutNightDescription Phrase = "programme.about.description"
	AboutNightPing        Phrase = "programme.about.ping"
	AboutNightRepeat      Phrase = "programme.about.repeat"
	AboutNightTeams       Phrase = "programme.about.teams"
	AboutNightImage       Phrase = "programme.about.image"
	AboutNightAnswer      Phrase = "programme.about.answer"
	AboutNightQuestion    Phrase = "programme.about.question"
	AboutNightSwap        Phrase = "programme.about.swap"
	AboutNightWhich       Phrase = "programme.about.which"
	AboutSettingsPing     Phrase = "programme.about.settings-ping"
	AboutDailyPing        Phrase = "programme.about.daily-ping"
	AboutDailyQuiet       Phrase = "programme.about.daily-quiet"
)

// The controls of a host's plan.
const (
	PlanPickRound        Phrase = "programme.plan.pick-round"
	PlanAddRound         Phrase = "programme.plan.add-round"
	PlanPickNight        Phrase = "programme.plan.pick-night"
	PlanEditButton       Phrase = "programme.plan.edit"
	PlanRepeatButton     Phrase = "programme.plan.repeat"
	PlanOnceButton       Phrase = "programme.plan.once"
	PlanDealTeamsButton  Phrase = "programme.plan.deal-teams"
	PlanStartButton      Phrase = "programme.plan.start"
	PlanCancelButton     Phrase = "programme.plan.cancel"
	PlanBackButton       Phrase = "programme.plan.back"
	PlanPreviewButton    Phrase = "programme.plan.preview"
	PlanEarlierButton    Phrase = "programme.plan.earlier"
	PlanLaterButton      Phrase = "programme.plan.later"
	PlanSwapButton       Phrase = "programme.plan.swap"
	PlanLengthButton     Phrase = "programme.plan.length"
	PlanRemoveButton     Phrase = "programme.plan.remove"
	EndNightButton       Phrase = "programme.plan.end"
	CancelThisWeekButton Phrase = "programme.plan.cancel-week"
	CancelForGoodButton  Phrase = "programme.plan.cancel-all"
	KeepButton           Phrase = "programme.plan.keep"
	PlanTitleField       Phrase = "programme.field.title"
	PlanDescriptionField Phrase = "programme.field.description"
	PlanStartField       Phrase = "programme.field.start"
	PlanTeamsField       Phrase = "programme.field.teams"
	PlanMinutesField     Phrase = "programme.field.minutes"
	PlanPuzzleField      Phrase = "programme.field.puzzle"
	PlanPictureField     Phrase = "programme.field.picture"
	PlanAnswerField      Phrase = "programme.field.answer"
	PlanQuestionField    Phrase = "programme.field.question"
	KeyField             Phrase = "programme.field.key"
	GridPictureField     Phrase = "programme.field.grid-picture"
)

// What a host is told.
const (
	HostMayPlay      Phrase = "programme.host.may-play"
	HostUnranked     Phrase = "programme.host.unranked"
	HowToPlan        Phrase = "programme.host.how"
	HowToPlanSeveral Phrase = "programme.host.how-several"
	PlanStillDealing Phrase = "programme.host.dealing"
	PlanPreviewCosts Phrase = "programme.host.preview"
	NothingChanged   Phrase = "programme.host.unchanged"
	ReallyStart      Phrase = "programme.host.really-start"
	ReallyDealTeams  Phrase = "programme.host.really-teams"
)

// Why a host is refused.
const (
	NoSuchNight         Phrase = "programme.refuse.no-such-night"
	RoundNotPlanned     Phrase = "programme.refuse.not-planned"
	NightHasBegun       Phrase = "programme.refuse.begun"
	RoundIsRunning      Phrase = "programme.refuse.running"
	PingNotAllowed      Phrase = "programme.refuse.ping"
	PingNotEveryone     Phrase = "programme.refuse.everyone"
	AnswerWithoutPuzzle Phrase = "programme.refuse.no-puzzle"
	AnswerWithoutSigns  Phrase = "programme.refuse.empty-answer"
	AnswerDoesNotFit    Phrase = "programme.refuse.wrong-answer"
	HostItWithAnswer    Phrase = "programme.refuse.give-answer"
	LinkMayHoldAnswer   Phrase = "programme.refuse.link"
	OnlyAsRace          Phrase = "programme.refuse.only-race"
	NotAShowablePicture Phrase = "programme.refuse.picture"
	CannotAttach        Phrase = "programme.refuse.attach"
)

// What players see of a programme.
const (
	MixedNightTitle Phrase = "programme.show.title"
	HostsPuzzle     Phrase = "programme.show.own"
	HostsPictureAlt Phrase = "programme.show.picture"
	SpoilerRemoved  Phrase = "programme.show.spoiler-removed"
	SpoilerStays    Phrase = "programme.show.spoiler-stays"
	LiveElsewhere   Phrase = "programme.show.live-elsewhere"
	NamelessPlayer  Phrase = "programme.show.nameless"
)

// What goes with teams.
const (
	ChooseTeam      Phrase = "programme.team.choose"
	TeamBoardButton Phrase = "programme.team.board"
	TeamCoopHow     Phrase = "programme.team.how"
)

// StartExample shows how to write a start, and in which zone it is read.
func (v Voice) StartExample(zone string) string {
	return v.Say("programme.field.start-example", Vars{"Zone": zone})
}

// RoundName names a round.
func (v Voice) RoundName(number int) string {
	return v.Say("programme.plan.round", Vars{"Number": number})
}

// BookedNight is one of a channel's nights, in plain text.
func (v Voice) BookedNight(number int, start time.Time, title string) string {
	return v.Say("programme.plan.night", Vars{"Number": number, "Date": v.date(start), "Time": start.Format("15:04"), "Title": title})
}

// ReallyRemove asks first.
func (v Voice) ReallyRemove(round int) string {
	return v.Say("programme.host.really-remove", Vars{"Number": round})
}

// ReallyEnd asks first.
func (v Voice) ReallyEnd(unplayed int) string {
	return v.Say("programme.host.really-end", Vars{"N": unplayed})
}

// ReallyCancel asks first.
func (v Voice) ReallyCancel(title, start string, begun bool) string {
	return v.Say("programme.host.really-cancel", Vars{"Title": title, "Time": start, "Begun": begun})
}

// RoundSet confirms a round that was added or swapped.
func (v Voice) RoundSet(number int) string {
	return v.Say("programme.host.round-set", Vars{"Number": number})
}

// RoundStartsNow confirms an early start.
func (v Voice) RoundStartsNow(number int) string {
	return v.Say("programme.host.starts", Vars{"Number": number})
}

// NightPings names the role that a night or a daily pings.
func (v Voice) NightPings(role string) string {
	return v.Say("programme.host.pings", Vars{"Role": role})
}

// PingSetting names the role that hosts may ping.
func (v Voice) PingSetting(role string) string {
	return v.Say("programme.host.ping-setting", Vars{"Role": role})
}

// Joined heads the list of a night's players.
func (v Voice) Joined(n int) string {
	return v.Say("programme.host.joined", Vars{"Count": n})
}

// PlayerWasHelped tells a host of someone who had the bot work on a live puzzle.
func (v Voice) PlayerWasHelped(player string, round int, channel string) string {
	return v.Say("programme.host.helped", Vars{"Player": player, "Number": round, "Channel": channel})
}

// TooManyNights states a limit.
func (v Voice) TooManyNights(most int) string {
	return v.Say("programme.refuse.nights", Vars{"Most": most})
}

// TooManyRounds states a limit.
func (v Voice) TooManyRounds(most int) string {
	return v.Say("programme.refuse.rounds", Vars{"Most": most})
}

// TextTooLong states a limit.
func (v Voice) TextTooLong(option string, most int) string {
	return v.Say("programme.refuse.too-long", Vars{"Option": option, "Most": most})
}

// TeamsOutOfRange states a limit.
func (v Voice) TeamsOutOfRange(most int) string {
	return v.Say("programme.refuse.teams", Vars{"Most": most})
}

// MinutesOutOfRange states a limit.
func (v Voice) MinutesOutOfRange(most int) string {
	return v.Say("programme.refuse.minutes", Vars{"Most": most})
}

// NotInThisNight refuses to disqualify someone who has not joined.
func (v Voice) NotInThisNight(player string) string {
	return v.Say("programme.refuse.stranger", Vars{"Player": player})
}

// Minutes gives a round's length.
func (v Voice) Minutes(length time.Duration) string {
	return v.Say("programme.show.minutes", Vars{"Minutes": int(length.Minutes())})
}

// EveryWeek says that a night repeats.
func (v Voice) EveryWeek(clock, zone string) string {
	return v.Say("programme.show.weekly", Vars{"Time": clock, "Zone": zone})
}

// NightCall calls the players in.
func (v Voice) NightCall(title, countdown string, begun bool) string {
	return v.Say("programme.show.call", Vars{"Title": title, "Countdown": countdown, "Begun": begun})
}

// TheAnswer gives a host's answer.
func (v Voice) TheAnswer(key string) string {
	return v.Say("programme.show.answer", Vars{"Key": key})
}

// KeyHow says how to answer with a host's key.
func (v Voice) KeyHow(length int) string {
	return v.Say("programme.show.key-how", Vars{"N": length})
}

// KeyLength follows an answer that cannot be the key.
func (v Voice) KeyLength(length int) string {
	return v.Say("programme.show.key-length", Vars{"Length": length})
}

// RaceCosts says what costs time. hint is zero where there are none.
func (v Voice) RaceCosts(wrong, hint time.Duration) string {
	return v.Say("programme.show.costs", Vars{"Wrong": wrong.Seconds(), "Hint": hint.Seconds()})
}

// TotalsAfter heads the standings between two rounds.
func (v Voice) TotalsAfter(round int) string {
	return v.Say("programme.show.totals", Vars{"Number": round})
}

// PodiumSubtitle goes below the title of the podium's picture.
func (v Voice) PodiumSubtitle(date time.Time, rounds, players int) string {
	return v.Say("programme.podium.subtitle", Vars{
		"Date": v.dateWithYear(date), "Rounds": v.Say("programme.podium.rounds", Vars{"N": rounds}), "Players": v.players(players),
	})
}

// PodiumPlace is an item of PodiumAltText.
func (v Voice) PodiumPlace(rank int, name string, points int) string {
	return v.Say("programme.podium.place", Vars{"Rank": rank, "Name": name, "Points": v.points(points)})
}

// PodiumAltText describes the podium's picture.
func (v Voice) PodiumAltText(places string) string {
	return v.Say("programme.podium.alt", Vars{"Places": places})
}

// YourTeam tells a player their team, and whether their wish for another came too late.
func (v Voice) YourTeam(team int, locked bool) string {
	return v.Say("programme.team.yours", Vars{"Team": v.TeamName(team), "Locked": locked})
}

// TeamProgress says how far a team's board is.
func (v Voice) TeamProgress(team, digits, open int, took time.Duration) string {
	return v.Say("programme.team.progress", Vars{"Team": v.TeamName(team), "Digits": digits, "Open": open, "Time": stopwatch(max(0, took))})
}

// RowsField labels the field for a race's answer.
func (v Voice) RowsField(rows variant.Digits) string {
	return v.Say("programme.field.rows", keyRows(rows))
}

// PuzzleCredit names a puzzle and its setter. It is empty if neither is known.
func (v Voice) PuzzleCredit(title, author string) string {
	if title+author == "" {
		return ""
	}
	return v.Say("programme.show.credit", Vars{"Title": title, "Author": author})
}

// Unranked tells a player why they are not ranked in a round.
func (v Voice) Unranked(reason string) string { return v.Say("programme.unranked."+reason, nil) }

// Points counts points.
func (v Voice) Points(n int) string { return v.points(n) }

func (v Voice) players(n int) string { return v.Say("programme.podium.players", Vars{"N": n}) }

func (v Voice) dateWithYear(t time.Time) string {
	return t.Format(v.Say("programme.podium.date-layout", nil))
}

// TeamSign is the colour of a team, counted from 1. It is empty for 0.
func TeamSign(team int) string {
	return []string{"", "🔴", "🔵", "🟢", "🟡", "🟣", "🟠", "🟤", "⚪"}[team]
}

// TeamName is a team's sign and name.
func (v Voice) TeamName(team int) string {
	return TeamSign(team) + " " + v.Say("programme.team.name-"+strconv.Itoa(team), nil)
}

// TeamLine is a team's line in the standings.
func (v Voice) TeamLine(rank, team, points, players int) string {
	return rankLine(rank, "**"+v.TeamName(team)+"**", v.points(points), v.players(players))
}
