// Package mydata is /mydata, and deletes what has been kept long enough.
package mydata

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// verbForget has no argument: it forgets whoever presses it.
const verbForget route.Verb = "forget"

// timeToConnect is how long a new process may take to learn which servers it is in.
const timeToConnect = 30 * time.Minute

// Needs are all that the feature depends on.
type Needs struct {
	Store *store.Store
	Now   func() time.Time
}

type commands struct {
	Needs
	started time.Time
	exports *semaphore.Weighted
}

// New returns the feature.
func New(needs Needs) route.Feature {
	c := &commands{Needs: needs, started: needs.Now(), exports: semaphore.NewWeighted(exportsAtOnce)}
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
		Controls: map[route.Verb]route.Route{
			verbForget: {Deliver: route.InPlaceIfPrivate, Run: c.forget},
			verbExport: {Deliver: route.Privately, Run: c.exportPerson},
		},
		Chores: map[schedule.JobKind]schedule.Chore{"expire": c.expire},
	}
}

// expire deletes no server's data soon after the start: the bot may have been brought back while it was down.
func (c *commands) expire(ctx context.Context) error {
	err := c.Store.Expire(ctx, c.Now())
	if c.Now().Sub(c.started) < timeToConnect {
		return err
	}
	return errors.Join(err, c.Store.DeleteRemovedServers(ctx, c.Now()))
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
