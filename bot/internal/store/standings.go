package store

import (
	"cmp"
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// Standing is a line of a leaderboard. Players with the same points share a rank.
type Standing struct {
	User         chat.UserID
	Rank, Points int
	// Line counts the lines from 1.
	Line int
}

// Table says which of a server's results a leaderboard adds up.
type Table struct {
	Server chat.ServerID
	game.Span
	// Kind is empty for all kinds.
	Kind ResultKind
}

// Leaderboard returns some lines of a leaderboard, with the asker's own wherever that is, and how many it has.
func (s *Store) Leaderboard(ctx context.Context, t Table, first, last int, asker chat.UserID) (lines []Standing, players int, err error) {
	args, ofKind := []any{t.Server, t.From, cmp.Or(t.Until, never), first, last, asker}, ""
	if t.Kind != "" { // Without it, an index holds all that is read.
		args, ofKind = append(args, t.Kind), "AND kind = $7"
	}
	lines, err = all(ctx, s, func(l *Standing) []any { return []any{&l.User, &l.Rank, &l.Points, &l.Line, &players} }, `
		SELECT user_id, place, total, line, players FROM (
			SELECT user_id, total, RANK() OVER (ORDER BY total DESC) AS place,
				ROW_NUMBER() OVER (ORDER BY total DESC, reached_at, user_id) AS line, COUNT(*) OVER () AS players
			FROM (
				SELECT user_id, CAST(SUM(points) AS BIGINT) AS total, MAX(earned_at) AS reached_at FROM results
				WHERE server_id = $1 AND earned_at >= $2 AND earned_at < $3 AND points > 0 `+ofKind+` GROUP BY user_id
			) AS totals
		) AS ranked WHERE line BETWEEN $4 AND $5 OR user_id = $6 ORDER BY line`, args...)
	return lines, players, err
}

// Tally sums up a player's results of one kind.
type Tally struct {
	Kind                       ResultKind
	Count, Points, Wins, Hints int
	// Best is the quickest time without a hint, if there is one.
	Best, Mean time.Duration
}

// Tallies returns a tally for each kind of result that a player has in a server.
func (s *Store) Tallies(ctx context.Context, server chat.ServerID, user chat.UserID) ([]Tally, error) {
	return all(ctx, s, func(t *Tally) []any { return []any{&t.Kind, &t.Count, &t.Points, &t.Wins, &t.Hints, &t.Best, &t.Mean} }, `
		SELECT kind, COUNT(*), CAST(SUM(points) AS BIGINT), COUNT(*) FILTER (WHERE place = 1), CAST(SUM(hints) AS BIGINT),
			MIN(took) FILTER (WHERE hints = 0), CAST(SUM(took) AS BIGINT) / COUNT(*)
		FROM results WHERE user_id = $1 AND server_id = $2 AND `+notStruck+` GROUP BY kind ORDER BY kind`, user, server)
}
