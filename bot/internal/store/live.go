package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/solver/variant"
)

// LivePuzzles returns the dailies and rounds that are being played in a server, and those that a
// user has joined anywhere.
func (s *Store) LivePuzzles(ctx context.Context, server chat.ServerID, user chat.UserID, now time.Time) ([]*variant.Puzzle, error) {
	// CROSS JOIN has SQLite start from the user's few rows.
	return column[*variant.Puzzle](ctx, s, `
		SELECT puzzle FROM night_rounds WHERE server_id = $1 AND ends_at > $3
		UNION SELECT givens FROM dailies WHERE server_id = $1 AND closes_at > $3
		UNION SELECT r.puzzle FROM night_players p CROSS JOIN night_rounds r
			WHERE p.user_id = $2 AND r.server_id = p.server_id AND r.night_id = p.night_id AND r.ends_at > $3
		UNION SELECT d.givens FROM games g CROSS JOIN dailies d
			WHERE g.user_id = $2 AND g.day <> '' AND d.server_id = g.server_id AND d.day = g.day AND d.closes_at > $3`, server, user, now)
}
