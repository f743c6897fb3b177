package store

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
)

// PostedMessage returns the message that was posted under a key, or ErrNotFound.
func (s *Store) PostedMessage(ctx context.Context, server chat.ServerID, channel chat.ChannelID, key string) (id chat.MessageID, err error) {
	err = s.one(ctx, `SELECT message_id FROM posts WHERE server_id = $1 AND channel_id = $2 AND post_key = $3`, server, channel, key).scan(&id)
	return id, err
}

// RecordPost remembers a post for a week.
func (s *Store) RecordPost(ctx context.Context, p schedule.Post, now time.Time) error {
	_, err := s.exec(ctx, `INSERT INTO posts (server_id, channel_id, post_key, message_id, digest, posted_at)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`, p.Server, p.Channel, p.Key, p.Message, p.Digest, now)
	return err
}

// PostDigest returns a message's Post.Digest.
func (s *Store) PostDigest(ctx context.Context, id chat.MessageID) (digest string, err error) {
	if err = s.one(ctx, `SELECT digest FROM posts WHERE message_id = $1`, id).scan(&digest); errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return digest, err
}

// SetPostDigest notes what a message shows now.
func (s *Store) SetPostDigest(ctx context.Context, id chat.MessageID, digest string) error {
	_, err := s.exec(ctx, `UPDATE posts SET digest = $2 WHERE message_id = $1`, id, digest)
	return err
}

// TakeTurn books the next time at which a channel may be written to: now, or a gap after the last.
func (s *Store) TakeTurn(ctx context.Context, channel chat.ChannelID, now time.Time, gap time.Duration) (at time.Time, err error) {
	err = s.one(ctx, `INSERT INTO channel_turns (channel_id, taken_at) VALUES ($1, $2)
		ON CONFLICT (channel_id) DO UPDATE SET taken_at =
			CASE WHEN channel_turns.taken_at + $3 > $2 THEN channel_turns.taken_at + $3 ELSE $2 END
		RETURNING taken_at`, channel, now, gap).scan(&at)
	return at, err
}
