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
		s.deleteInBatches(ctx, `passes`, `hash`, `expires_at <= $1`, now),
		s.deleteInBatches(ctx, `kept`, `hash`, `used_at <= $1`, now.Add(-keptFor)),
		s.deleteInBatches(ctx, `games`, `server_id, id`, `touched_at <= $1 AND `+notOpen, now.Add(-gamesKeptFor)),
		s.deleteInBatches(ctx, `nights`, `server_id, id`, `created_at <= $1 AND `+idleSince("$2"),
			now.Add(-nightsKeptFor), now.Add(-nightInUse)),
		s.deleteInBatches(ctx, `night_pictures`, `server_id, night_id, round`,
			`(server_id, night_id) IN (SELECT server_id, id FROM nights WHERE state = $1)`, NightCancelled),
		s.deleteInBatches(ctx, `daily_stock`, `day, difficulty`, `day < $1`, now.Add(-7*day).Format(time.DateOnly)),
		s.deleteInBatches(ctx, `conversations`, `user_id, channel_id, private`, `used_at <= $1`,
			now.Add(-conversationsKeptFor)),
		s.deleteInBatches(ctx, `skills`, `user_id, technique`, `due_at <= $1`, now.Add(-skillsKeptFor)),
		s.deleteInBatches(ctx, `daily_helps`, `mark`, `expires_at <= $1`, now),
		s.settleLibraries(ctx, now),
		s.expireInsiders(ctx),
		s.expireKnown(ctx, now),
		s.expireForfeits(ctx, now),
	)
}

// deleteInBatches lets other writers in between.
func (s *Store) deleteInBatches(ctx context.Context, table, key, condition string, args ...any) error {
	for {
		n, err := s.exec(ctx, `DELETE FROM `+table+` WHERE (`+key+`) IN (SELECT `+key+` FROM `+table+` WHERE `+condition+` LIMIT 200)`, args...)
		if n == 0 {
			return err
		}
	}
}

// playedSince picks, by table, the rows of a server that were played after it removed the bot, at $2. That takes
// User Install, and is the players' own. A game's turns go with it.
var playedSince = map[string]string{
	"games":   `day = '' AND touched_at > $2`,
	"results": `kind = 'play' AND earned_at > $2`,
	"passes":  `kind = 'game' AND expires_at > $2`,
	"turns":   `game_id IN (SELECT id FROM games WHERE server_id = $1 AND day = '' AND touched_at > $2)`,
}

// DeleteRemovedServers deletes the data of the servers that have not brought the bot back in time.
func (s *Store) DeleteRemovedServers(ctx context.Context, now time.Time) error {
	const overdue = `removed_at > 0 AND removed_at <= $1`
	before := now.Add(-removalGrace)
	servers, err := column[chat.ServerID](ctx, s, `SELECT server_id FROM servers WHERE `+overdue, before)
	for _, server := range servers {
		err = errors.Join(err, s.InTx(ctx, func(tx *Store) error {
			var removed time.Time
			err := tx.one(ctx, `DELETE FROM servers WHERE `+overdue+` AND server_id = $2 RETURNING removed_at`,
				before, server).scan(&removed)
			if err != nil {
				return orNone(err) // The bot may have come back meanwhile.
			}
			return tx.emptyServer(ctx, server, removed)
		}))
	}
	return err
}

func (s *Store) emptyServer(ctx context.Context, server chat.ServerID, removed time.Time) error {
	for _, table := range serverTables {
		query, args := `DELETE FROM `+table+` WHERE server_id = $1`, []any{server}
		if played, some := playedSince[table]; some {
			query, args = query+` AND NOT (`+played+`)`, append(args, removed)
		}
		if _, err := s.exec(ctx, query, args...); err != nil {
			return err
		}
	}
	return nil
}
