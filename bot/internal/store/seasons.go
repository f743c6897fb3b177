package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// StartSeason ends a server's season, and starts one with a name, unless the current one has that name.
func (s *Store) StartSeason(ctx context.Context, server chat.ServerID, name string, at time.Time) error {
	return s.InTx(ctx, func(tx *Store) error {
		if err := tx.lock(ctx, "seasons/"+string(server)); err != nil {
			return err
		}
		var current string
		err := tx.one(ctx, `SELECT name FROM seasons WHERE server_id = $1 ORDER BY starts_at DESC LIMIT 1`, server).scan(&current)
		if orNone(err) != nil || current == name {
			return orNone(err)
		}
		_, err = tx.exec(ctx, `INSERT INTO seasons (server_id, starts_at, name) VALUES ($1, $2, $3)
			ON CONFLICT (server_id, starts_at) DO UPDATE SET name = excluded.name`, server, at, name)
		return err
	})
}

// Seasons lists a server's seasons, the current one first. Quarters begin in now's zone.
func (s *Store) Seasons(ctx context.Context, server chat.ServerID, now time.Time) ([]game.Span, error) {
	named, err := all(ctx, s, func(s *game.Span) []any { return []any{&s.Name, &s.From} },
		`SELECT name, starts_at FROM seasons WHERE server_id = $1 ORDER BY starts_at`, server)
	if err != nil {
		return nil, err
	}
	var first time.Time
	err = s.one(ctx, `SELECT earned_at FROM results WHERE server_id = $1 AND points > 0 ORDER BY earned_at LIMIT 1`, server).scan(&first)
	return game.Seasons(named, first, now), orNone(err)
}

// Correction is a moderator's change to the points of a result. With no points, it is struck.
type Correction struct {
	Request chat.RequestID
	// Result holds the new points.
	Result
	Was    int
	By     chat.UserID
	MadeAt time.Time
	// Reason is the moderator's own text.
	Reason string
}

// Correct changes a result and records that, once for each request. It fills in when the result was
// earned and what it was, or fails with ErrNotFound.
func (s *Store) Correct(ctx context.Context, c *Correction) error {
	const result = ` WHERE server_id = $1 AND kind = $2 AND event = $3 AND user_id = $4`
	return s.InTx(ctx, func(tx *Store) error {
		// The update holds the row.
		err := tx.one(ctx, `UPDATE results SET points = points`+result+` RETURNING points, earned_at`, c.Server, c.Kind, c.Event, c.User).scan(&c.Was, &c.At)
		if err != nil {
			return err
		}
		added, err := tx.exec(ctx, `INSERT INTO corrections (server_id, kind, event, user_id, points, request_id, made_by, made_at, earned_at, was, reason)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
			c.Server, c.Kind, c.Event, c.User, c.Points, c.Request, c.By, c.MadeAt, c.At, c.Was, c.Reason)
		if added == 1 {
			_, err = tx.exec(ctx, `UPDATE results SET points = $5`+result, c.Server, c.Kind, c.Event, c.User, c.Points)
		}
		return err
	})
}

// Corrections returns all that were made in a server, the latest first.
func (s *Store) Corrections(ctx context.Context, server chat.ServerID) ([]Correction, error) {
	return all(ctx, s, func(c *Correction) []any {
		return []any{&c.Kind, &c.User, &c.At, &c.Was, &c.Points, &c.By, &c.MadeAt, &c.Reason}
	}, `SELECT kind, user_id, earned_at, was, points, made_by, made_at, reason FROM corrections WHERE server_id = $1
		ORDER BY made_at DESC, request_id DESC`, server)
}

// ResultsOf returns a player's latest results in dailies and nights that were earned before a time.
func (s *Store) ResultsOf(ctx context.Context, server chat.ServerID, user chat.UserID, before time.Time, most int) ([]Result, error) {
	return all(ctx, s, func(r *Result) []any { return []any{&r.Kind, &r.Event, &r.At, &r.Points} },
		`SELECT kind, event, earned_at, points FROM results WHERE user_id = $1 AND server_id = $2 AND kind <> $3 AND earned_at < $4
		ORDER BY earned_at DESC, event LIMIT $5`, user, server, PlayResult, before, most)
}

// PlayerNames returns the names that a server's members last had in its nights.
func (s *Store) PlayerNames(ctx context.Context, server chat.ServerID) (map[chat.UserID]string, error) {
	users, err := all(ctx, s, func(u *chat.User) []any { return []any{&u.ID, &u.Name} },
		`SELECT user_id, name FROM night_players WHERE server_id = $1 ORDER BY night_id`, server)
	names := map[chat.UserID]string{}
	for _, u := range users {
		names[u.ID] = u.Name
	}
	return names, err
}
