package night

import (
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
)

func (v *nightView) roundStandings(r game.Round) string {
	nobody, lines := locale.NobodyYet, standingsLines
	if r.State == game.Closed {
		nobody = locale.NobodyScored
	}
	if r.Mode.Sealed {
		lines = briefLines
	}
	return bold(v.say.Text(locale.StandingsTitle)) + " · " + v.clock(r) + "\n" + v.top(r.Mode, ranked(v.judge.Round(r, v.acts)), lines, nobody)
}

// leaders are the lines that go below a co-op board.
func (v *nightView) leaders(r game.Round) (text string) {
	ranking := ranked(v.judge.Round(r, v.acts))
	for _, line := range v.lines(r.Mode, ranking[:min(len(ranking), briefLines)]) {
		text += "\n" + line
	}
	return text
}

func ranked(standings []game.Standing) []game.Standing {
	return slices.DeleteFunc(slices.Clone(standings), func(s game.Standing) bool { return s.Rank == 0 })
}

// lines writes a ranking as a mode scores it. Without a mode, it shows only the points.
func (v *nightView) lines(mode *game.Mode, ranking []game.Standing) (lines []string) {
	for _, s := range ranking {
		line := locale.NightLine{Player: locale.TeamSign(int(s.Team)) + chat.UserID(s.Player).Mention(), Rank: s.Rank, Points: s.Points}
		if s.Tier != "" { // The line is of one round, which is not rounded on its own.
			line.Exact = s.Exact.Points()
		}
		if mode != nil {
			line.Timed, line.Took, line.Tier, line.Wrong, line.Hints = mode.Timed, s.Took, string(s.Tier), s.Wrong, s.Hints
		}
		if mode != nil && !mode.Timed {
			line.Digits = s.Right
		}
		lines = append(lines, v.say.NightLine(line))
	}
	return lines
}

func (v *nightView) top(mode *game.Mode, ranking []game.Standing, most int, nobody locale.Phrase) string {
	lines := v.lines(mode, ranking[:min(len(ranking), most)])
	if len(ranking) == 0 {
		return v.say.Text(nobody)
	} else if len(ranking) > most {
		lines = append(lines, v.say.MorePlayers(len(ranking)-most))
	}
	return strings.Join(lines, "\n")
}

// around lists the first few, and a player's own line if it is further down.
func (v *nightView) around(standings []game.Standing, own game.Player) string {
	var shown []game.Standing
	for i, s := range ranked(standings) {
		if i < briefLines || s.Player == own {
			shown = append(shown, s)
		}
	}
	return v.top(v.onlyMode(), shown, len(shown), locale.NobodyYet)
}
