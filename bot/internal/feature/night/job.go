package night

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// mostReposts is how often a message that someone keeps deleting is posted again.
const mostReposts = 3

func wakeNow(ctx context.Context, tx *store.Store, now time.Time, jobs ...schedule.Job) error {
	for _, job := range jobs {
		if err := tx.Wake(ctx, job, now); err != nil {
			return err
		}
	}
	return nil
}

// placeOf is where a night is played, as far as is known.
func placeOf(n *store.Night) chat.ChannelID { return cmp.Or(n.Stage, n.Channel) }

// A nightJob is a scheduled task of a night, such as posting a round, while it runs.
type nightJob struct {
	store.Night
	c    *commands
	job  schedule.Job
	args route.Args
	send chat.Sender
	say  locale.Voice
	// editOnly makes show skip a message that it cannot edit, instead of posting it again.
	editOnly bool
	// removes is set where a message that is gone may be one that the bot removed itself.
	removes bool
}

func (c *commands) nightWork(do func(*nightJob, context.Context) (time.Time, error)) schedule.Work {
	return func(ctx context.Context, job schedule.Job, send chat.Sender) (next time.Time, err error) {
		key := strings.Split(job.Key, "/")
		n, err := c.Store.Night(ctx, store.NightID{Server: job.Server, ID: key[0]})
		if err == nil {
			run := &nightJob{Night: n, c: c, job: job, args: key[1:], send: send, say: locale.For(n.Language)}
			next, err = do(run, ctx)
		}
		if errors.Is(err, store.ErrNotFound) { // The server's data was deleted.
			return time.Time{}, nil
		}
		return next, err
	}
}

func (s *nightJob) change(ctx context.Context, change func(*store.Store, *store.Night) error) error {
	n, err := s.c.Store.ChangeNight(ctx, s.NightID, change)
	if err == nil {
		s.Night = n
	}
	return err
}

func (s *nightJob) view(ctx context.Context, round int) (*nightView, error) {
	return s.c.viewNight(ctx, s.c.Store, s.say, s.Night, round)
}

// show posts or edits the night's message with this key. If the thread cannot be used, the night moves to its
// channel.
func (s *nightJob) show(ctx context.Context, key string, message chat.Reply) error {
	if s.editOnly {
		return s.edit(ctx, key, message)
	}
	err := s.showIn(ctx, placeOf(&s.Night), key, message)
	if !chat.Lasting(err) || placeOf(&s.Night) == s.Channel {
		return s.report(ctx, err)
	}
	if err := s.showIn(ctx, s.Channel, key, message); err != nil {
		return s.report(ctx, err)
	}
	if err := s.tellHost(ctx, store.ThreadLost); err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		n.Stage = n.Channel
		return wakeNow(ctx, tx, s.c.Now(), s.job, store.NightJob(store.AnnounceKind, n.NightID))
	})
}

func (s *nightJob) showIn(ctx context.Context, channel chat.ChannelID, key string, message chat.Reply) error {
	for repost := range 1 + mostReposts {
		id, err := s.send.Post(ctx, channel, s.postKey(key, repost), message)
		if err == nil {
			err = s.send.Edit(ctx, channel, id, message)
		}
		if err == nil && repost > 0 && s.Trouble == "" && !s.removes {
			return s.tellHost(ctx, store.MessageGone)
		} else if !errors.Is(err, chat.ErrMessageGone) {
			return err
		}
	}
	return nil
}

func (s *nightJob) edit(ctx context.Context, key string, message chat.Reply) error {
	for repost := range 1 + mostReposts {
		id, err := s.c.Store.PostedMessage(ctx, s.Server, placeOf(&s.Night), s.postKey(key, repost))
		if err == nil {
			err = s.send.Edit(ctx, placeOf(&s.Night), id, message)
		}
		if !errors.Is(err, store.ErrNotFound) && !chat.Lasting(err) {
			return err
		}
	}
	return nil
}

// remove deletes the night's message with this key, and reports whether there ever was one.
func (s *nightJob) remove(ctx context.Context, key string) (found bool, err error) {
	for repost := range 1 + mostReposts {
		id, err := s.c.Store.PostedMessage(ctx, s.Server, placeOf(&s.Night), s.postKey(key, repost))
		if err == nil {
			found, err = true, s.send.Remove(ctx, placeOf(&s.Night), id)
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) && !chat.Lasting(err) {
			return found, err
		}
	}
	return found, nil
}

func (s *nightJob) postKey(key string, repost int) string {
	return "night/" + s.ID + "/" + key + strings.Repeat("+", repost)
}
