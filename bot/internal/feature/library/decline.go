package library

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// declinedKind tells a setter by direct message. Its key is that of a call for testers, and the host's request.
const declinedKind schedule.JobKind = "library-declined"

func (c *commands) decline(ctx context.Context, tx *store.Store, v *view) error {
	job := callJob(v.req, v.Card)
	job.Kind, job.Key = declinedKind, job.Key+"/"+string(v.req.ID)
	if err := tx.Wake(ctx, job, c.Now()); err != nil {
		return err
	}
	return c.moveTo(ctx, tx, v.req, v.EntryID, store.EntryDraft)
}

func (c *commands) tellDeclined(ctx context.Context, job schedule.Job, send chat.Sender) (next time.Time, err error) {
	args := route.Args(strings.Split(job.Key, "/"))
	number, _ := strconv.Atoi(args.At(0))
	card, err := c.Store.Card(ctx, store.EntryID{Server: job.Server, Number: number})
	if err != nil || card.State != store.EntryDraft {
		return next, err
	}
	settings, err := c.Store.Settings(ctx, job.Server)
	if err != nil {
		return next, err
	}
	say := locale.For(cmp.Or(settings.Language, args.At(2)))
	direct, err := send.DirectChannel(ctx, card.Setter)
	if err == nil {
		text := say.OfferDeclined(titleOf(say, card), chat.ChannelID(args.At(1)).Mention(), number)
		_, err = send.Post(ctx, direct, "library-declined:"+job.Key, chat.Reply{Text: text})
	}
	if chat.Lasting(err) { // They take no direct messages. Their list shows the puzzle as a draft.
		return next, nil
	}
	return next, err
}
