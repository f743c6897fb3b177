package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

const (
	// knownFor is how long a note outlasts its last use, unless the puzzle is still a library's secret.
	knownFor = 180 * day
	isSecret = `EXISTS (SELECT 1 FROM library l WHERE l.puzzle_key = known_puzzles.puzzle_key AND l.state <> 'open')`
)

// NoteKnown keeps someone out of the ranking of a puzzle, however and wherever it becomes a daily or a round.
// The first reason stays.
func (s *Store) NoteKnown(ctx context.Context, by Actor, key game.PuzzleKey, why game.Reason) error {
	if key == "" {
		return nil
	}
	_, err := s.exec(ctx, `INSERT INTO known_puzzles (mark, server_id, user_id, puzzle_key, reason, noted_at)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (mark, server_id) DO UPDATE SET noted_at = $6`,
		knownMark(by.User.ID, key), by.Server, by.User.ID, key, why, by.At)
	return err
}

// HowKnown returns the reason that NoteKnown has for someone. It is empty for most.
func (s *Store) HowKnown(ctx context.Context, user chat.UserID, key game.PuzzleKey) (why game.Reason, err error) {
	err = s.one(ctx, `SELECT reason FROM known_puzzles WHERE mark = $1 ORDER BY noted_at LIMIT 1`,
		knownMark(user, key)).scan(&why)
	return why, orNone(err)
}

func knownMark(user chat.UserID, key game.PuzzleKey) string {
	return shortHash([]byte(string(key) + "/" + string(user)))
}

// noteInsiders notes that all insiders of a puzzle know its present draft.
func (s *Store) noteInsiders(ctx context.Context, e *Entry, now time.Time) error {
	insiders, err := s.EntryInsiders(ctx, e.EntryID)
	key := e.PuzzleKey()
	for i := 0; i < len(insiders) && err == nil; i++ {
		by := Actor{Server: e.Server, User: chat.User{ID: insiders[i].User}, At: now}
		err = s.NoteKnown(ctx, by, key, insiders[i].Reason)
	}
	return err
}

// keepMarks leaves only the hash in the notes that someone could shed by deleting their data.
func (s *Store) keepMarks(ctx context.Context, user chat.UserID) (some bool, err error) {
	n, err := s.exec(ctx, `UPDATE known_puzzles SET user_id = '' WHERE user_id = $1 AND reason <> $2 AND `+isSecret,
		user, game.Brought)
	return n > 0, err
}

func (s *Store) expireKnown(ctx context.Context, now time.Time) error {
	return s.deleteInBatches(ctx, `known_puzzles`, `mark, server_id`,
		`(user_id = '' OR noted_at <= $1) AND NOT `+isSecret, now.Add(-knownFor))
}
