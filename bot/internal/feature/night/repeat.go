package night

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
)

// bookNextWeek creates the next night of a weekly series. In the same transaction, the finished night stops
// repeating.
func (s *nightJob) bookNextWeek(ctx context.Context) error {
	zone, err := s.c.zoneOf(ctx, s.Server, s.Zone)
	if err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		if !n.Weekly.Repeats() {
			return nil
		}
		weekly, start := n.Weekly.Next(zone, s.c.Now())
		next := repeatOf(n, weekly)
		next.CreatedAt, next.Rounds[0].DueAt, n.Weekly = s.c.Now(), start, game.Weekly{}
		if err := tx.AddNight(ctx, next, nil); err != nil {
			return err
		}
		return wakeNow(ctx, tx, s.c.Now(), store.NightJob(dealKind, next.NightID), store.NightJob(store.AnnounceKind, next.NightID))
	})
}

// repeatOf has the same programme with new puzzles, which the bot deals also where the host brought one.
func repeatOf(n *store.Night, weekly game.Weekly) store.Night {
	first, week, _ := strings.Cut(n.ID, "-")
	count, _ := strconv.Atoi(week)
	next := store.Night{
		NightID: store.NightID{Server: n.Server, ID: first + "-" + strconv.Itoa(count+1)}, Host: n.Host, Channel: n.Channel, Language: n.Language,
		NightDetails: store.NightDetails{
			Title: n.Title, Description: n.Description, State: store.NightOn, Ping: n.Ping, Teams: n.Teams, Zone: n.Zone, Weekly: weekly, Listed: n.Listed,
		},
	}
	if n.Thread == "" {
		next.Stage = n.Stage
	}
	for _, r := range n.Rounds {
		wish := cmp.Or(r.Wish, game.Wish{Difficulty: r.Mode.Format.Difficulty})
		next.Rounds = append(next.Rounds, game.Round{ID: r.ID, Mode: r.Mode, Length: r.Length, Wish: wish, State: game.Undealt})
	}
	return next
}
