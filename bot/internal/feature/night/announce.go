package night

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// reminderLead is how long before a planned start the countdown is posted.
const reminderLead = time.Minute

// announce keeps the announcement up to date, chooses where the night is played, and counts down.
func (s *nightJob) announce(ctx context.Context) (next time.Time, err error) {
	if s.State != store.NightOn && s.Weekly.Repeats() {
		if err := s.bookNextWeek(ctx); err != nil {
			return next, err
		}
	}
	err = s.report(ctx, s.showAnnouncement(ctx))
	if err != nil && !chat.Lasting(err) {
		return next, err
	}
	if s.Stage == "" && s.State == store.NightOn {
		if err := s.openThread(ctx); err != nil {
			return next, err
		}
	}
	if s.Listed {
		if err := wakeNow(ctx, s.c.Store, s.c.Now(), store.NightJob(listKind, s.NightID)); err != nil {
			return next, err
		}
	}
	first := s.Rounds[0]
	switch remind := first.DueAt.Add(-reminderLead); {
	case err != nil:
		return next, err
	case s.State == store.NightCancelled && (s.Thread != "" || first.Revealed()):
		return next, s.show(ctx, "cancelled", chat.Reply{Text: s.say.Text(locale.NightCalledOff)})
	case s.State != store.NightOn || first.Revealed() || remind.Before(s.CreatedAt.Add(reminderLead)):
		return next, nil
	case s.c.Now().Before(remind):
		return remind, nil
	case s.c.Now().Before(first.DueAt):
		return next, s.remind(ctx)
	}
	return next, nil
}

// remind counts down, and calls the players while they still have time to come. Those who join
// after that are called together, at the start.
func (s *nightJob) remind(ctx context.Context) error {
	if err := s.show(ctx, "reminder", chat.Reply{Text: s.say.NightReminder(chat.Countdown(s.Start()))}); err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		players, err := tx.NightPlayers(ctx, n.NightID)
		if err != nil || n.Begun() || slices.ContainsFunc(players, func(p store.NightPlayer) bool { return p.CalledIn > 0 }) {
			return err
		}
		return callIn(ctx, tx, n, players, s.c.Now())
	})
}

// showAnnouncement uses the stored message id, as the outbox forgets a post after a week.
func (s *nightJob) showAnnouncement(ctx context.Context) error {
	players, err := s.c.Store.NightPlayers(ctx, s.NightID)
	if err != nil {
		return err
	}
	message, old := (&nightView{Night: s.Night, c: s.c, say: s.say, players: players}).announcement(), s.Announcement
	if old != "" {
		if err := s.send.Edit(ctx, s.Channel, old, message); !errors.Is(err, chat.ErrMessageGone) {
			return err
		}
		if s.State != store.NightOn {
			return nil
		}
	}
	id, err := s.send.Post(ctx, s.Channel, s.postKey("announcement/"+string(old), 0), message)
	if err == nil && old != "" {
		err = s.tellHost(ctx, store.MessageGone)
	}
	if err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		n.Announcement = id
		return tx.Wake(ctx, store.RoundJob(n.NightID, 1), s.c.Now())
	})
}

// openThread opens a thread for the night. If it cannot, the night is played in the channel.
func (s *nightJob) openThread(ctx context.Context) (err error) {
	var thread chat.ChannelID
	if s.Announcement != "" {
		thread, err = s.send.StartThread(ctx, s.Channel, s.Announcement, (&nightView{Night: s.Night, say: s.say}).title())
	}
	// Try again to open the thread only while that does not delay the start.
	if err != nil && !chat.Lasting(err) && s.c.Now().Before(s.Rounds[0].DueAt) {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		n.Thread, n.Stage = thread, cmp.Or(thread, n.Channel)
		return wakeNow(ctx, tx, s.c.Now(), store.RoundJob(n.NightID, 1), store.NightJob(store.InviteKind, n.NightID))
	})
}
