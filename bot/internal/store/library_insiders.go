package store

import (
	"context"
	"errors"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver"
)

// EntryInsider is someone who knew a puzzle while it was a secret, and is not ranked on it.
type EntryInsider struct {
	User   chat.UserID
	Reason game.Reason
	// Version is the draft that they have tested, or 0. Game is empty unless that is played on a board.
	Version int
	Game    GameID
	// Difficulty and Comment, which is their own text, are what a tester has to say.
	Difficulty solver.Difficulty
	Comment    string
}

// AddEntryInsider keeps someone out of the ranking of a puzzle. The first reason stays.
func (s *Store) AddEntryInsider(ctx context.Context, id EntryID, user chat.UserID, why game.Reason) error {
	_, err := s.exec(ctx, `INSERT INTO library_insiders (server_id, number, user_id, reason) VALUES ($1, $2, $3, $4)
		ON CONFLICT DO NOTHING`, id.Server, id.Number, user, why)
	return err
}

// NoteRoundPreview is for a round that may be called off, so that its puzzle goes back to the queue.
func (s *Store) NoteRoundPreview(ctx context.Context, night NightID, round game.RoundID, user chat.UserID) error {
	id := EntryID{Server: night.Server}
	err := s.one(ctx, `SELECT number FROM library
		WHERE state = 'drawn' AND server_id = $1 AND night_id = $2 AND round = $3`,
		night.Server, night.ID, round).scan(&id.Number)
	if err != nil {
		return orNone(err)
	}
	return s.AddEntryInsider(ctx, id, user, game.Previewed)
}

// SaveTest stores a tester's part.
func (s *Store) SaveTest(ctx context.Context, id EntryID, in EntryInsider) error {
	_, err := s.exec(ctx, `INSERT INTO library_insiders
			(server_id, number, user_id, reason, version, game_id, difficulty, comment)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (server_id, number, user_id)
		DO UPDATE SET version = $5, game_id = $6, difficulty = $7, comment = $8`,
		id.Server, id.Number, in.User, game.Tested, in.Version, in.Game, in.Difficulty, in.Comment)
	return err
}

// EntryInsiders returns those of a puzzle, the testers of its latest draft first.
func (s *Store) EntryInsiders(ctx context.Context, id EntryID) ([]EntryInsider, error) {
	return all(ctx, s, func(in *EntryInsider) []any {
		return []any{&in.User, &in.Reason, &in.Version, &in.Game, &in.Difficulty, &in.Comment}
	}, `SELECT user_id, reason, version, game_id, difficulty, comment FROM library_insiders`+ofEntry+`
		ORDER BY version DESC, user_id`, id.Server, id.Number)
}

// KnewEntry reports whether someone is an insider of a puzzle, also if they have since deleted their data.
func (s *Store) KnewEntry(ctx context.Context, id EntryID, user chat.UserID) (bool, error) {
	if id.Number == 0 {
		return false, nil
	}
	err := s.one(ctx, `SELECT 1 FROM library_insiders`+ofEntry+` AND user_id = $3`, id.Server, id.Number, user).
		scan(new(int))
	if errors.Is(err, ErrNotFound) {
		return s.Forfeited(ctx, id.Server, entryEventPrefix+strconv.Itoa(id.Number), user)
	}
	return err == nil, err
}

const entryEventPrefix = "library-"

// entryEvent is the SQL for a puzzle's name among the events of forfeits.
func entryEvent(number string) string {
	return `'` + entryEventPrefix + `' || CAST(` + number + ` AS TEXT)`
}

// entriesAtStake selects the server and the event of each puzzle on which people may yet be ranked.
// It takes the placeholder of the time.
func entriesAtStake(now string) string {
	return `SELECT server_id, number, user_id AS setter, ` + entryEvent("number") + ` AS event FROM library
		WHERE state IN ('draft', 'testing', 'offered', 'queued', 'drawn')
		UNION ALL SELECT server_id, entry, '', ` + entryEvent("entry") + ` FROM dailies
		WHERE entry > 0 AND closes_at > ` + now
}

// TurnTimes returns when each turn of a game of the library was made.
func (s *Store) TurnTimes(ctx context.Context, g Game) ([]time.Time, error) {
	return column[time.Time](ctx, s, `SELECT made_at FROM turns
		WHERE server_id = $1 AND game_id = $2 ORDER BY sequence`,
		g.Server, g.ID)
}

// expireInsiders deletes what is left of puzzles that are gone. Of one that was a daily, it keeps who knew it,
// as their streaks pass over that day.
func (s *Store) expireInsiders(ctx context.Context) error {
	const gone = `NOT EXISTS (SELECT 1 FROM library l WHERE l.server_id = i.server_id AND l.number = i.number)`
	_, deleting := s.exec(ctx, `DELETE FROM library_insiders AS i WHERE `+gone+` AND NOT EXISTS (SELECT 1 FROM dailies d
		WHERE d.server_id = i.server_id AND d.entry > 0 AND d.entry = i.number)`)
	_, clearing := s.exec(ctx, `UPDATE library_insiders AS i
		SET version = 0, game_id = '', difficulty = '', comment = ''
		WHERE version > 0 AND `+gone)
	return errors.Join(deleting, clearing)
}
