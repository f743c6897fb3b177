package locale

import "time"

// What goes with seasons, and with corrections of results.
const (
	AboutSeason        Phrase = "season.about.season"
	AboutSeasonStart   Phrase = "season.about.start"
	AboutSeasonName    Phrase = "season.about.name"
	AboutSeasonExport  Phrase = "season.about.export"
	AboutSeasonStrike  Phrase = "season.about.strike"
	AboutSeasonAdjust  Phrase = "season.about.adjust"
	AboutSeasonLog     Phrase = "season.about.log"
	AboutKindOption    Phrase = "season.about.kind"
	PickSeason         Phrase = "season.table.pick"
	ModeratorsOnly     Phrase = "season.table.moderators"
	StartSeasonButton  Phrase = "season.table.start"
	PickResult         Phrase = "season.correct.pick"
	OlderButton        Phrase = "season.correct.older"
	StrikeTitle        Phrase = "season.correct.strike"
	AdjustTitle        Phrase = "season.correct.adjust"
	PointsField        Phrase = "season.correct.points"
	ReasonField        Phrase = "season.correct.reason"
	CorrectionRecorded Phrase = "season.correct.recorded"
	NoCorrections      Phrase = "season.correct.none"
)

// Quarter names a season that nobody named.
func (v Voice) Quarter(from time.Time) string {
	return v.Say("season.table.quarter", Vars{"Number": (int(from.Month()) + 2) / 3, "Year": from.Year()})
}

// ReallyStartSeason asks first.
func (v Voice) ReallyStartSeason(name string) string {
	return v.Say("season.table.really-start", Vars{"Name": name})
}

// SeasonStarted confirms a new season.
func (v Voice) SeasonStarted(name string) string {
	return v.Say("season.table.started", Vars{"Name": name})
}

// SeasonExport goes with the CSV file.
func (v Voice) SeasonExport(name string) string {
	return v.Say("season.table.export", Vars{"Name": name})
}

// ResultsOf heads a list of results.
func (v Voice) ResultsOf(player string) string {
	return v.Say("season.correct.results", Vars{"Player": player})
}

// NoResultsOf says that there is nothing to correct.
func (v Voice) NoResultsOf(player string) string {
	return v.Say("season.correct.no-results", Vars{"Player": player})
}

// PointsOutOfRange states a limit.
func (v Voice) PointsOutOfRange(most int) string {
	return v.Say("season.correct.range", Vars{"Most": most})
}

// ResultsName names the results that a table adds up.
func ResultsName(kind string) Phrase { return Phrase("season.kind." + kind) }

// ResultName names a result, in plain text.
func (v Voice) ResultName(kind string, earned time.Time) string {
	return v.Say("season.result."+kind, nil) + " · " + v.dateWithYear(earned) + " " + earned.Format("15:04")
}

// CorrectionLine is an entry in the log of corrections. Its people and times are chat markup.
type CorrectionLine struct {
	Player, Moderator, Kind, Earned, Made, Reason string
	Was, Points                                   int
}

// Correction words an entry in the log.
func (v Voice) Correction(l CorrectionLine) string {
	return v.Say("season.correct.line", Vars{
		"Player": l.Player, "Moderator": l.Moderator, "Kind": v.Say("season.result."+l.Kind, nil),
		"Earned": l.Earned, "Made": l.Made, "Reason": l.Reason, "Was": l.Was, "Points": l.Points,
	})
}
