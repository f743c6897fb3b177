package night

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
)

// pulse runs while a round does, so that an outage shows as a gap.
func (s *nightJob) pulse(ctx context.Context) (next time.Time, err error) {
	n, err := s.c.Games.KeepTime(ctx, s.NightID)
	if err != nil || !n.Current().Running() {
		return next, err
	}
	return n.Current().NextPulse(), nil
}

// isStale reports whether the bot was down for so long that nobody waits for a round any more.
func isStale(n *store.Night, i int, now time.Time) bool {
	return now.Sub(n.Rounds[i].DueAt) > game.StaleAfter || (i > 0 && n.Rounds[i-1].Outage.Length > game.StaleAfter)
}

// giveUp ends a stale night with the rounds that were played. A weekly night comes again.
func (s *nightJob) giveUp(ctx context.Context, i int) error {
	if err := s.tellHost(ctx, store.Stale); err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		if n.State != store.NightOn {
			return nil
		}
		n.State = store.NightEnded
		if i == 0 {
			n.State = store.NightCancelled
		}
		now := s.c.Now()
		return wakeNow(ctx, tx, now, store.NightJob(recapKind, n.NightID), store.NightJob(store.AnnounceKind, n.NightID))
	})
}
