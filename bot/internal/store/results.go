package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// ResultKind says what was played.
type ResultKind string

// The kinds of result.
const (
	PlayResult  ResultKind = "play"
	DailyResult ResultKind = "daily"
	NightResult ResultKind = "night"
)

// Result is how one player did in one event. Leaderboards and statistics are made of these.
type Result struct {
	Server chat.ServerID
	Kind   ResultKind
	// Event tells it from others of its kind: a game's or a night's id, or a daily's date.
	Event string
	User  chat.UserID
	At    time.Time
	// Points count on the leaderboard.
	Points int
	// Place is 1 for a winner, and 0 where there is no ranking.
	Place int
	Took  time.Duration
	Hints int
}

// notStruck leaves out of a query on results those whose points a moderator has taken away.
const notStruck = `(results.points > 0 OR NOT EXISTS (SELECT 1 FROM corrections c
	WHERE c.user_id = results.user_id AND c.server_id = results.server_id AND c.kind = results.kind AND c.event = results.event))`

// RecordResult stores a result, in place of any that the player has for that event. Points that a
// moderator has set stay.
func (s *Store) RecordResult(ctx context.Context, r Result) error {
	_, err := s.exec(ctx, `INSERT INTO results (server_id, kind, event, user_id, earned_at, points, place, took, hints)
		VALUES ($1, $2, $3, $4, $5, COALESCE((SELECT points FROM corrections
			WHERE user_id = $4 AND server_id = $1 AND kind = $2 AND event = $3 ORDER BY made_at DESC, request_id DESC LIMIT 1), $6), $7, $8, $9)
		ON CONFLICT (server_id, kind, event, user_id) DO UPDATE SET earned_at = excluded.earned_at,
			points = excluded.points, place = excluded.place, took = excluded.took, hints = excluded.hints`,
		r.Server, r.Kind, r.Event, r.User, r.At, r.Points, r.Place, r.Took, r.Hints)
	return err
}

// Earned returns the points of a player's result, or ErrNotFound if they have none for that event.
func (s *Store) Earned(ctx context.Context, r Result) (points int, err error) {
	err = s.one(ctx, `SELECT points FROM results WHERE server_id = $1 AND kind = $2 AND event = $3 AND user_id = $4`,
		r.Server, r.Kind, r.Event, r.User).scan(&points)
	return points, err
}

// RetractResults removes every result of an event, so that it can be scored anew.
func (s *Store) RetractResults(ctx context.Context, server chat.ServerID, kind ResultKind, event string) error {
	_, err := s.exec(ctx, `DELETE FROM results WHERE server_id = $1 AND kind = $2 AND event = $3`, server, kind, event)
	return err
}

// Results returns an event's results, quickest first.
func (s *Store) Results(ctx context.Context, server chat.ServerID, kind ResultKind, event string) ([]Result, error) {
	return all(ctx, s, func(r *Result) []any {
		return []any{&r.Server, &r.Kind, &r.Event, &r.User, &r.At, &r.Points, &r.Place, &r.Took, &r.Hints}
	}, `SELECT server_id, kind, event, user_id, earned_at, points, place, took, hints FROM results
		WHERE server_id = $1 AND kind = $2 AND event = $3 AND `+notStruck+` ORDER BY took, earned_at, user_id`, server, kind, event)
}
