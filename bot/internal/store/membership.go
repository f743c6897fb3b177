package store

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// NoteMember records that the bot has been in a server, so that its absence will count as a removal.
func (s *Store) NoteMember(ctx context.Context, server chat.ServerID) error {
	// Every server is announced on every connection, so most need no write.
	err := s.one(ctx, `SELECT 1 FROM servers WHERE server_id = $1`, server).scan(new(int))
	if errors.Is(err, ErrNotFound) {
		_, err = s.exec(ctx, `INSERT INTO servers (server_id) VALUES ($1) ON CONFLICT DO NOTHING`, server)
	}
	return err
}

// NoteRemoval starts the wait after which a server's data is deleted.
func (s *Store) NoteRemoval(ctx context.Context, server chat.ServerID, at time.Time) error {
	_, err := s.exec(ctx, `INSERT INTO servers (server_id, removed_at) VALUES ($1, $2)
		ON CONFLICT (server_id) DO UPDATE SET removed_at = excluded.removed_at WHERE servers.removed_at = 0`, server, at)
	return err
}

// RemovedBy reports whether the bot had been removed from a server by some time.
func (s *Store) RemovedBy(ctx context.Context, server chat.ServerID, at time.Time) (bool, error) {
	err := s.one(ctx, `SELECT 1 FROM servers WHERE server_id = $1 AND removed_at > 0 AND removed_at <= $2`, server, at).scan(new(int))
	return err == nil, orNone(err)
}

// CancelRemoval keeps a server's data after all.
func (s *Store) CancelRemoval(ctx context.Context, server chat.ServerID) error {
	_, err := s.exec(ctx, `UPDATE servers SET removed_at = 0 WHERE server_id = $1`, server)
	return err
}
