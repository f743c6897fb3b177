// Package standings is /leaderboard, /season and /stats.
package standings

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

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
	from := chat.Option{Name: "from", Description: locale.Translations(locale.AboutKindOption)}
	for _, kind := range kinds {
		from.Choices = append(from.Choices, chat.OptionChoice{Value: string(kind), Label: locale.Translations(locale.ResultsName(string(kind)))})
	}
	user := chat.Option{Name: "user", Description: locale.Translations(locale.AboutMemberOption), Type: chat.UserOption}
	return route.Feature{
		Commands: []chat.Command{
			{
				Name: "leaderboard", Description: locale.Translations(locale.AboutLeaderboard), Reach: chat.InServers,
				Options: []chat.Option{period, from, reply.PrivateOption()},
			},
			{Name: "stats", Description: locale.Translations(locale.AboutStats), Options: []chat.Option{user, reply.PrivateOption()}},
			seasonCommand(),
		},
		Named: map[string]route.Route{
			"leaderboard":   {Deliver: route.AsAsked, Run: c.leaderboard},
			"stats":         {Deliver: route.AsAsked, Run: c.stats},
			"season start":  forModerators(c.startSeason),
			"season export": forModerators(c.exportSeason),
			"season strike": forModerators(c.correct(verbStrike)),
			"season adjust": forModerators(c.correct(verbAdjust)),
			"season log":    forModerators(c.showLog),
		},
		Controls: map[route.Verb]route.Route{
			verbStartSeason:  forModerators(c.startSeason),
			verbExportSeason: forModerators(c.exportSeason),
			verbStrike:       forModerators(c.correct(verbStrike)),
			verbAdjust:       forModerators(c.correct(verbAdjust)),
			reply.VerbLeaderboard: {Run: c.leaderboard, Deliver: func(req *route.Call) chat.Delivery {
				if req.Args.At(0) == "" { // The button is under another message, which stays.
					return chat.Private
				}
				return route.InPlaceIfPrivate(req)
			}},
		},
	}
}
