// Package standings is /leaderboard and /stats.
package standings

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/option"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/show"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

var periods = []game.Period{game.Week, game.Season, game.AllTime}

// Needs are all that the feature depends on.
type Needs struct {
	Store *store.Store
}

type commands struct{ Needs }

// New returns the feature.
func New(needs Needs) route.Feature {
	c := &commands{Needs: needs}
	period := chat.Option{Name: "period", Description: locale.Translations(locale.AboutPeriodOption)}
	for _, p := range periods {
		period.Choices = append(period.Choices, chat.OptionChoice{Value: string(p), Label: locale.Translations(locale.PeriodName(string(p)))})
	}
	user := chat.Option{Name: "user", Description: locale.Translations(locale.AboutMemberOption), Type: chat.UserOption}
	return route.Feature{
		Commands: []chat.Command{
			{Name: "leaderboard", Description: locale.Translations(locale.AboutLeaderboard), Reach: chat.InServers, Options: []chat.Option{period, option.Private()}},
			{Name: "stats", Description: locale.Translations(locale.AboutStats), Options: []chat.Option{user, option.Private()}},
		},
		Named: map[string]route.Route{"leaderboard": {Deliver: route.AsAsked, Run: c.leaderboard}, "stats": {Deliver: route.AsAsked, Run: c.stats}},
		Controls: map[route.Verb]route.Route{show.VerbLeaderboard: {Run: c.leaderboard, Deliver: func(req *route.Call) chat.Delivery {
			if req.Args.At(0) == "" { // The button is under another message, which stays.
				return chat.Private
			}
			return route.InPlaceIfPrivate(req)
		}}},
	}
}

func (c *commands) leaderboard(ctx context.Context, req *route.Call) (chat.Reply, error) {
	period := game.Period(cmp.Or(req.Args.At(0), req.Options["period"], string(game.Week)))
	if req.Server == "" || !slices.Contains(periods, period) {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	since := period.Start(req.At.In(plan.Zone))
	standings, err := c.Store.Leaderboard(ctx, req.Server, since, show.LeaderboardLines, req.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{req.Say.LeaderboardTitle(locale.PeriodName(string(period)), since)}
	for i, s := range standings {
		if i == show.LeaderboardLines {
			lines = append(lines, "⋮")
		}
		lines = append(lines, req.Say.LeaderboardLine(s.Rank, s.User.Mention(), s.Points))
	}
	if len(standings) == 0 {
		lines = append(lines, req.Say.Text(locale.NoPointsYet))
	}
	var buttons []chat.Button
	for _, p := range periods {
		buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.PeriodName(string(p))), ID: show.VerbLeaderboard.ID(string(p)), Disabled: p == period})
	}
	return chat.Reply{Text: strings.Join(lines, "\n"), Rows: chat.ButtonRows(buttons...)}, nil
}
