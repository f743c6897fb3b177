package reply

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// VerbLeaderboard has a period as its argument.
const VerbLeaderboard route.Verb = "leaderboard"

// LeaderboardLines is how many players a table lists.
const LeaderboardLines = 10

// LeaderboardButton shows the leaderboard in private.
func LeaderboardButton(say locale.Voice) chat.Button {
	return chat.Button{Label: say.Text(locale.LeaderboardButton), ID: VerbLeaderboard.ID("")}
}

// NextDaily says when the next daily comes. It has no countdown to one that is due,
// which would read as "5 seconds ago".
func NextDaily(req *route.Call, plan store.DailyPlan, last store.Daily) string {
	if _, due := plan.Next(last.Day, req.At); due.After(req.At) {
		return req.Say.NextDaily(chat.Countdown(due))
	}
	return req.Say.Text(locale.DailyDue)
}
