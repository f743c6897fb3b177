package setup

import (
	"context"
	"errors"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/internal/locale"
)

// greetingKind has the server's language as its key, and then the channels to try, between slashes.
const greetingKind schedule.JobKind = "greeting"

func (c *commands) noteMembership(ctx context.Context, req *route.Call) (chat.Reply, error) {
	greeting := c.planGreeting(ctx, req)
	return chat.Reply{}, errors.Join(greeting, c.Settings.NoteMembership(ctx, req.Request))
}

// planGreeting passes over a server that is back, and still has its settings.
func (c *commands) planGreeting(ctx context.Context, req *route.Call) error {
	if len(req.Welcomes) == 0 {
		return nil
	}
	if back, err := c.Store.RemovedBy(ctx, req.Server, req.At); back || err != nil {
		return err
	}
	key := string(locale.For(req.ServerLocale).Language())
	for _, channel := range req.Welcomes {
		key += "/" + string(channel)
	}
	return c.Store.ScheduleGreeting(ctx, schedule.Job{Kind: greetingKind, Server: req.Server, Key: key}, c.Now())
}

// greet posts in the first channel that lets it.
func greet(ctx context.Context, job schedule.Job, send chat.Sender) (next time.Time, err error) {
	language, channels, _ := strings.Cut(job.Key, "/")
	say := locale.For(language)
	greeting := chat.Reply{
		Text: say.Text(locale.Greeting),
		Rows: chat.ButtonRows(chat.Button{Label: say.Text(locale.SetUpButton), ID: verbTour.ID(), Style: chat.Primary}),
	}
	for channel := range strings.SplitSeq(channels, "/") {
		if _, err = send.Post(ctx, chat.ChannelID(channel), "greeting", greeting); !chat.Lasting(err) {
			break
		}
	}
	return next, err
}
