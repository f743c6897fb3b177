// Package mydata is /mydata, and deletes what has been kept long enough.
package mydata

import (
	"context"
	"encoding/json"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// verbForget has no argument: it forgets whoever presses it.
const verbForget route.Verb = "forget"

// Needs are all that the feature depends on.
type Needs struct {
	Store *store.Store
	Now   func() time.Time
}

type commands struct{ Needs }

// New returns the feature.
func New(needs Needs) route.Feature {
	c := &commands{Needs: needs}
	return route.Feature{
		Commands: []chat.Command{{
			Name: "mydata", Description: locale.Translations(locale.AboutMydata), Reach: chat.Anywhere,
			Subcommands: []chat.Command{
				{Name: "export", Description: locale.Translations(locale.AboutMydataExport)},
				{Name: "delete", Description: locale.Translations(locale.AboutMydataDelete)},
			},
		}},
		Named: map[string]route.Route{
			"mydata export": {Deliver: route.Privately, Run: c.exportPerson},
			"mydata delete": {Deliver: route.Privately, Run: askToForget},
		},
		Controls: map[route.Verb]route.Route{verbForget: {Deliver: route.InPlaceIfPrivate, Run: c.forget}},
		Chores:   map[schedule.JobKind]schedule.Chore{"expire": func(ctx context.Context) error { return c.Store.Expire(ctx, c.Now()) }},
	}
}

func (c *commands) exportPerson(ctx context.Context, req *route.Call) (chat.Reply, error) {
	tables, err := c.Store.Export(ctx, req.User.ID)
	if err != nil || len(tables) == 0 {
		return chat.Reply{Text: req.Say.Text(locale.NothingStored)}, err
	}
	data, err := json.MarshalIndent(struct {
		User   chat.UserID               `json:"user_id"`
		Tables map[string][]store.Record `json:"tables"`
	}{req.User.ID, tables}, "", " ")
	return chat.Reply{
		Text: req.Say.Text(locale.Exported), Fallback: req.Say.Text(locale.ExportElsewhere),
		Files: []chat.File{{Name: "sudokubot-mydata.json", Data: data}},
	}, err
}

func askToForget(_ context.Context, req *route.Call) (chat.Reply, error) {
	return chat.Reply{
		Text: req.Say.Text(locale.ReallyForget),
		Rows: chat.ButtonRows(chat.Button{Label: req.Say.Text(locale.ForgetButton), ID: verbForget.ID(), Style: chat.Danger}),
	}, nil
}

func (c *commands) forget(ctx context.Context, req *route.Call) (chat.Reply, error) {
	forfeited, err := c.Store.Forget(ctx, req.User.ID, c.Now())
	if forfeited {
		return chat.Reply{Text: req.Say.Text(locale.ForgottenMidGame)}, err
	}
	return chat.Reply{Text: req.Say.Text(locale.Forgotten)}, err
}
