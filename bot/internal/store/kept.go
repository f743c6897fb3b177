package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
)

const (
	day = 24 * time.Hour
	// keptFor is how long a row outlives its last use.
	keptFor = 90 * day
	// keptInUse covers the last day, as a use is recorded only once a day.
	keptInUse = 2 * day
	// keptOverhead is what a row counts for besides its data.
	keptOverhead = 1 << 10
)

// ErrNoRoomForButtons is also an ErrUnavailable, so that a reply goes out without its buttons.
var ErrNoRoomForButtons = errors.Join(game.Refusal(locale.NoRoomForButtons), ErrUnavailable)

// Keep stores what does not fit in a button's id, and returns a key of 16 URL-safe characters
// that does. The same data always gets the same key.
func (s *Store) Keep(ctx context.Context, by Actor, data []byte) (key string, err error) {
	key = shortHash(data)
	if _, err := s.Kept(ctx, key, by.At); !errors.Is(err, ErrNotFound) {
		return key, err
	}
	text := base64.StdEncoding.EncodeToString(data) // The engines share no type for bytes.
	size, share := int64(len(text)+keptOverhead), shareOf(by)
	return key, s.InTx(ctx, func(tx *Store) error {
		err := tx.requireRoom(ctx, size, ErrNoRoomForButtons,
			keptQuota(share, share, keptOfPerson, by.At), keptQuota(share&^0xff, share|0xff, keptOfServer, by.At))
		if err != nil {
			return err
		}
		_, err = tx.exec(ctx, `INSERT INTO kept (hash, data, used_at, share, size) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (hash) DO UPDATE SET used_at = excluded.used_at`, key, text, by.At, share, size)
		return err
	})
}

// shareOf is two bytes of a hash for the server, and one for the person: too little to tell who it was.
// Direct messages are spread over the servers' shares.
func shareOf(by Actor) int64 {
	server := sha256.Sum256([]byte(cmp.Or(string(by.Server), string(by.User.ID))))
	person := sha256.Sum256([]byte(by.User.ID))
	if by.Server == "" {
		person[0] = 0
	}
	return int64(server[0])<<16 | int64(server[1])<<8 | int64(person[0])
}

func keptQuota(first, last, most int64, now time.Time) quota {
	const rows = `FROM kept WHERE share BETWEEN $1 AND $2`
	const unused = `SELECT hash ` + rows + ` AND used_at < $3 ORDER BY used_at LIMIT 20`
	return quota{
		most: most, usage: `SELECT COALESCE(SUM(size), 0) ` + rows, owner: []any{first, last},
		frees: []statement{{`DELETE FROM kept WHERE hash IN (` + unused + `)`, []any{first, last, now.Add(-keptInUse)}}},
	}
}

// Kept returns what Keep stored, or ErrNotFound once it has gone unused for 90 days.
func (s *Store) Kept(ctx context.Context, key string, now time.Time) ([]byte, error) {
	var data string
	var used time.Time
	err := s.one(ctx, `SELECT data, used_at FROM kept WHERE hash = $1 AND used_at > $2`, key, now.Add(-keptFor)).scan(&data, &used)
	// A use is recorded only once a day, so that most reads need no write.
	if err == nil && now.Sub(used) > day {
		_, err = s.exec(ctx, `UPDATE kept SET used_at = $2 WHERE hash = $1`, key, now)
	}
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(data)
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:12])
}
