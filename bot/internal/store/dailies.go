package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// DailyPlan is how a server wants its daily.
type DailyPlan struct {
	Server  chat.ServerID
	Channel chat.ChannelID
	// Owner set it up, and is told if it cannot be posted.
	Owner chat.UserID
	// Ping is the role that each post alerts, if there is one.
	Ping chat.RoleID
	game.Timetable
	Difficulty solver.Difficulty
	Kind       game.Kind
	// Language is what the server spoke then. Its settings override it.
	Language string
	Active   bool
	// Blocked is set while the channel is gone or closed to the bot. Setting a plan clears it.
	Blocked bool
}

// SetDailyPlan replaces a server's plan.
func (s *Store) SetDailyPlan(ctx context.Context, p DailyPlan) error {
	_, err := s.exec(ctx, `INSERT INTO daily_plans (server_id, channel_id, user_id, minute, zone, difficulty, language, active, variant, size, ping_role)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (server_id) DO UPDATE SET channel_id = excluded.channel_id, user_id = excluded.user_id, minute = excluded.minute,
			zone = excluded.zone, difficulty = excluded.difficulty, language = excluded.language, active = excluded.active, blocked = FALSE,
			variant = excluded.variant, size = excluded.size, ping_role = excluded.ping_role`,
		p.Server, p.Channel, p.Owner, int(p.Time), p.Zone.String(), p.Difficulty, p.Language, p.Active, p.Kind.Variant, p.Kind.Size, p.Ping)
	return err
}

// DailyPlan returns a server's plan. Where there is none, it is not active, and its zone is UTC.
func (s *Store) DailyPlan(ctx context.Context, server chat.ServerID) (DailyPlan, error) {
	p, zone := DailyPlan{Server: server}, "UTC"
	err := s.one(ctx, `SELECT channel_id, user_id, ping_role, minute, zone, difficulty, language, active, blocked, variant, size FROM daily_plans WHERE server_id = $1`, server).
		scan(&p.Channel, &p.Owner, &p.Ping, &p.Time, &zone, &p.Difficulty, &p.Language, &p.Active, &p.Blocked, &p.Kind.Variant, &p.Kind.Size)
	var known bool
	p.Zone, known = calendar.FindZone(zone)
	if !known {
		return p, fmt.Errorf("the daily of server %s has the unknown time zone %q", server, zone)
	}
	return p, orNone(err)
}

// Daily is one server's puzzle of one day.
type Daily struct {
	Server chat.ServerID
	Day    calendar.Day
	// Number counts the server's dailies from 1.
	Number     int
	Puzzle     *variant.Puzzle
	Difficulty solver.Difficulty
	Closes     time.Time
	Posted     bool
	// Entry is the number of its puzzle in the library, or 0 if it was dealt.
	Entry   int
	Targets game.Targets
}

// EntryID names the daily's puzzle in the library.
func (d Daily) EntryID() EntryID { return EntryID{d.Server, d.Entry} }

// Live reports whether solving it still counts.
func (d Daily) Live(now time.Time) bool { return now.Before(d.Closes) }

const selectDaily = `SELECT server_id, day, number, givens, difficulty, closes_at, posted, entry,
	fast_target, good_target FROM dailies `

func (d *Daily) fields() []any {
	return []any{
		&d.Server, &d.Day, &d.Number, &d.Puzzle, &d.Difficulty, &d.Closes, &d.Posted, &d.Entry,
		&d.Targets.Fast, &d.Targets.Good,
	}
}

// SaveDaily stores a daily. Of one that is there already, it changes only when it closes.
func (s *Store) SaveDaily(ctx context.Context, d Daily) error {
	_, err := s.exec(ctx, `INSERT INTO dailies (server_id, day, number, givens, difficulty, closes_at, entry,
			fast_target, good_target)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (server_id, day) DO UPDATE SET closes_at = excluded.closes_at`,
		d.Server, d.Day, d.Number, d.Puzzle, d.Difficulty, d.Closes, d.Entry, d.Targets.Fast, d.Targets.Good)
	s.Publish(ContestTopic, string(d.Server))
	return err
}

// NoteDailyPost notes whether a daily reached its channel.
func (s *Store) NoteDailyPost(ctx context.Context, d Daily, posted bool) error {
	return s.InTx(ctx, func(tx *Store) error {
		if _, err := tx.exec(ctx, `UPDATE daily_plans SET blocked = $2 WHERE server_id = $1`, d.Server, !posted); err != nil || !posted {
			return err
		}
		_, err := tx.exec(ctx, `UPDATE dailies SET posted = TRUE WHERE server_id = $1 AND day = $2`, d.Server, d.Day)
		return err
	})
}

// Daily returns a server's daily of a day.
func (s *Store) Daily(ctx context.Context, server chat.ServerID, day calendar.Day) (d Daily, err error) {
	err = s.one(ctx, selectDaily+`WHERE server_id = $1 AND day = $2`, server, day).scan(d.fields()...)
	return d, err
}

// LatestDailies returns a server's last daily and the one before. Either is zero if there is none.
func (s *Store) LatestDailies(ctx context.Context, server chat.ServerID) (last, before Daily, err error) {
	found, err := all(ctx, s, (*Daily).fields, selectDaily+`WHERE server_id = $1 ORDER BY number DESC LIMIT 2`, server)
	found = append(found, Daily{}, Daily{})
	return found[0], found[1], err
}

// PastDailies returns the latest that have closed, of those below a number. With 0 that is any.
func (s *Store) PastDailies(ctx context.Context, server chat.ServerID, below, most int, now time.Time) ([]Daily, error) {
	return all(ctx, s, (*Daily).fields, selectDaily+`WHERE server_id = $1 AND number < $2 AND closes_at <= $3
		ORDER BY number DESC LIMIT $4`, server, cmp.Or(below, math.MaxInt32), now, most)
}

// Streak returns a player's run of dailies in a server.
func (s *Store) Streak(ctx context.Context, server chat.ServerID, user chat.UserID, now time.Time) (game.Streak, error) {
	last, _, err := s.LatestDailies(ctx, server)
	if err != nil {
		return game.Streak{}, err
	}
	if last.Live(now) {
		last.Number--
	}
	solved, err := column[int](ctx, s, `SELECT d.number FROM results r JOIN dailies d ON d.server_id = r.server_id AND d.day = r.event
		WHERE r.user_id = $1 AND r.server_id = $2 AND r.kind = $3 AND r.points > 0 ORDER BY d.number`, user, server, DailyResult)
	if err != nil {
		return game.Streak{}, err
	}
	known, err := column[int](ctx, s, `SELECT d.number FROM library_insiders i CROSS JOIN dailies d WHERE i.user_id = $1
		AND i.server_id = $2 AND d.server_id = $2 AND d.entry > 0 AND d.entry = i.number ORDER BY d.number`, user, server)
	return game.StreakWithout(known, solved, last.Number), err
}

// Stock returns the puzzle from which a day's dailies of one difficulty are made. The first to
// ask has it dealt; if several do at once, they all get the same.
func (s *Store) Stock(ctx context.Context, day calendar.Day, difficulty solver.Difficulty, deal func() (grid.Grid, error)) (grid.Grid, error) {
	stocked, err := column[grid.Grid](ctx, s, `SELECT givens FROM daily_stock WHERE day = $1 AND difficulty = $2`, day, difficulty)
	if err != nil {
		return grid.Grid{}, err
	} else if len(stocked) > 0 {
		return stocked[0], nil
	}
	puzzle, err := deal()
	if err == nil {
		err = s.one(ctx, `INSERT INTO daily_stock (day, difficulty, givens) VALUES ($1, $2, $3)
			ON CONFLICT (day, difficulty) DO UPDATE SET givens = daily_stock.givens RETURNING givens`, day, difficulty, puzzle).scan(&puzzle)
	}
	return puzzle, err
}
