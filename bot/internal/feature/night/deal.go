package night

import (
	"context"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
)

// deal prepares the next round that needs a puzzle. It does only one, so that other nights need not wait.
func (s *nightJob) deal(ctx context.Context) (next time.Time, err error) {
	i := slices.IndexFunc(s.Rounds, func(r game.Round) bool { return r.State == game.Undealt })
	if i < 0 || s.State != store.NightOn {
		return next, nil
	}
	r := s.Rounds[i]
	queued, err := s.fromQueue(ctx, &r)
	if err != nil {
		return next, err
	}
	if r.Puzzle == nil {
		r.Puzzle, err = s.c.Games.Deal(ctx, play.Order{Kind: r.Wish.Kind, Difficulty: r.Wish.Difficulty})
		if err != nil {
			return next, err
		}
	}
	r, err = work.Run(ctx, s.c.Lanes, work.Lookup, r.Prepared)
	if err != nil {
		return next, err
	}
	return s.c.Now(), s.change(ctx, func(tx *store.Store, n *store.Night) error {
		i := n.RoundNamed(r.ID) // The host may have moved it meanwhile, or changed it.
		if i < 0 || n.Rounds[i].State != game.Undealt {
			return nil
		}
		if queued.Number > 0 {
			if drawn, err := tx.DrawRound(ctx, queued, n.NightID, r.ID); !drawn {
				return err // The next run takes another.
			}
		}
		r.DueAt, r.Length = n.Rounds[i].DueAt, n.Rounds[i].Length
		n.Rounds[i] = r
		return wakeNow(ctx, tx, s.c.Now(), store.RoundJob(n.NightID, i+1))
	})
}
