package store

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	// removalGrace is how long a server has to bring the bot back before its data goes.
	removalGrace = 14 * day
	// gamesKeptFor is how long a game outlives its last move. Its result stays.
	gamesKeptFor = 90 * day
	// nightsKeptFor counts from when a night was made, which may be two months before it is played.
	nightsKeptFor = 180 * day
)

// Expire deletes what has been kept long enough.
func (s *Store) Expire(ctx context.Context, now time.Time) error {
	return errors.Join(
		s.deleteInBatches(ctx, `kept`, `hash`, `used_at <= $1`, now.Add(-keptFor)),
		s.deleteInBatches(ctx, `games`, `server_id, id`, `touched_at <= $1`, now.Add(-gamesKeptFor)),
		s.deleteInBatches(ctx, `nights`, `server_id, id`, `created_at <= $1`, now.Add(-nightsKeptFor)),
		s.deleteInBatches(ctx, `daily_stock`, `day, difficulty`, `day < $1`, now.Add(-7*day).Format(time.DateOnly)),
		s.deleteInBatches(ctx, `passes`, `hash`, `expires_at <= $1`, now),
		s.deleteInBatches(ctx, `skills`, `user_id, technique`, `due_at <= $1`, now.Add(-skillsKeptFor)),
		s.deleteInBatches(ctx, `daily_helps`, `mark`, `expires_at <= $1`, now),
		s.expireForfeits(ctx, now),
		s.deleteRemovedServers(ctx, now.Add(-removalGrace)),
	)
}

// deleteInBatches lets other writers in between.
func (s *Store) deleteInBatches(ctx context.Context, table, key, condition string, limit any) error {
	for {
		n, err := s.exec(ctx, `DELETE FROM `+table+` WHERE (`+key+`) IN (SELECT `+key+` FROM `+table+` WHERE `+condition+` LIMIT 200)`, limit)
		if n == 0 {
			return err
		}
	}
}

func (s *Store) deleteRemovedServers(ctx context.Context, before time.Time) error {
	const overdue = `removed_at > 0 AND removed_at <= $1`
	servers, err := column[chat.ServerID](ctx, s, `SELECT server_id FROM servers WHERE `+overdue, before)
	for _, server := range servers {
		err = errors.Join(err, s.InTx(ctx, func(tx *Store) error {
			// The bot may have come back meanwhile.
			if n, err := tx.exec(ctx, `DELETE FROM servers WHERE `+overdue+` AND server_id = $2`, before, server); n == 0 {
				return err
			}
			for _, table := range serverTables {
				if _, err := tx.exec(ctx, `DELETE FROM `+table+` WHERE server_id = $1`, server); err != nil {
					return err
				}
			}
			return nil
		}))
	}
	return err
}
