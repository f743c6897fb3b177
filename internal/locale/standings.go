package locale

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// What goes with leaderboards and statistics.
const (
	AboutLeaderboard  Phrase = "standings.about-leaderboard"
	AboutPeriodOption Phrase = "standings.about-period"
	AboutStats        Phrase = "standings.about-stats"
	AboutMemberOption Phrase = "standings.about-member"
	LeaderboardButton Phrase = "standings.leaderboard"
	NoPointsYet       Phrase = "standings.no-points"
	NoStatsYet        Phrase = "standings.no-stats"
	OnlyOwnStats      Phrase = "standings.only-own"
)

// PeriodName names a leaderboard's period.
func PeriodName(period string) Phrase { return Phrase("standings.period." + period) }

func (v Voice) points(n int) string { return v.Say("standings.points", Vars{"N": n}) }

// rankLine is a line of any ranking, with a medal for the podium. Empty details are left out.
func rankLine(rank int, who string, details ...string) string {
	place := fmt.Sprintf("`%d.`", rank)
	if medals := []string{"🥇", "🥈", "🥉"}; rank <= len(medals) {
		place = medals[rank-1]
	}
	return place + " " + who + " " + strings.Join(slices.DeleteFunc(details, func(d string) bool { return d == "" }), " · ")
}

// LeaderboardTitle heads a leaderboard. since is zero for all time.
func (v Voice) LeaderboardTitle(period string, since time.Time) string {
	date := ""
	if !since.IsZero() {
		date = v.date(since)
	}
	return v.Say("standings.title", Vars{"Period": period, "Since": date})
}

// LeaderboardLine is a player's line.
func (v Voice) LeaderboardLine(rank int, who string, points int) string {
	return rankLine(rank, who, v.points(points))
}

// StatsTitle heads a player's statistics.
func (v Voice) StatsTitle(who string, points int) string { return who + " · " + v.points(points) }

// DailyStats sums up a player's dailies.
func (v Voice) DailyStats(solved, streak, best int) string {
	return v.Say("standings.dailies", Vars{"Solved": solved, "Streak": streak, "Best": best})
}

// NightStats sums up a player's nights.
func (v Voice) NightStats(played, won int) string {
	return v.Say("standings.nights", Vars{"Played": played, "Won": won})
}

// PlayStats sums up a player's other games.
func (v Voice) PlayStats(solved int) string { return v.Say("standings.games", Vars{"Solved": solved}) }

// TimeStats gives a player's times. best is zero if they took a hint in every game.
func (v Voice) TimeStats(best, mean time.Duration, hints int) string {
	record := ""
	if best > 0 {
		record = stopwatch(best)
	}
	return v.Say("standings.times", Vars{"Best": record, "Mean": stopwatch(mean), "Hints": v.hintCount(hints)})
}
