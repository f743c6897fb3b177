package store

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"time"
)

const (
	day = 24 * time.Hour
	// keptFor is how long a row outlives its last use.
	keptFor = 90 * day
)

// Keep stores what does not fit in a button's id, and returns a key of 16 URL-safe characters
// that does. The same data always gets the same key.
func (s *Store) Keep(ctx context.Context, data []byte, now time.Time) (key string, err error) {
	key = shortHash(data)
	if _, err := s.Kept(ctx, key, now); !errors.Is(err, ErrNotFound) {
		return key, err
	}
	// The engines share no type for bytes.
	_, err = s.exec(ctx, `INSERT INTO kept (hash, data, used_at) VALUES ($1, $2, $3)
		ON CONFLICT (hash) DO UPDATE SET used_at = excluded.used_at`, key, base64.StdEncoding.EncodeToString(data), now)
	return key, err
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
