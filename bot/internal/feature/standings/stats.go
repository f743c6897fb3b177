package standings

import (
	"cmp"
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

func (c *commands) stats(ctx context.Context, req *route.Call) (chat.Reply, error) {
	user := cmp.Or(chat.UserID(req.Options["user"]), req.User.ID)
	if req.Server == "" && user != req.User.ID {
		return chat.Reply{}, req.Refuse(locale.OnlyOwnStats)
	}
	tallies, err := c.Store.Tallies(ctx, req.Server, user)
	if err != nil {
		return chat.Reply{}, err
	}
	streak, err := c.Store.Streak(ctx, req.Server, user, req.At)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []string
	points := 0
	for _, t := range tallies {
		points += t.Points
		switch t.Kind {
		case store.DailyResult:
			lines = append(lines, req.Say.DailyStats(t.Count, streak.Current, streak.Best), req.Say.TimeStats(t.Best, t.Mean, t.Hints))
		case store.NightResult:
			lines = append(lines, req.Say.NightStats(t.Count, t.Wins))
		case store.PlayResult:
			lines = append(lines, req.Say.PlayStats(t.Count), req.Say.TimeStats(t.Best, t.Mean, t.Hints))
		}
	}
	if len(lines) == 0 {
		lines = append(lines, req.Say.Text(locale.NoStatsYet))
	}
	return chat.Reply{Text: req.Say.StatsTitle(user.Mention(), points) + "\n" + strings.Join(lines, "\n")}, nil
}
