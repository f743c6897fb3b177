package store

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// NightPlayer is someone who has joined a night.
type NightPlayer struct {
	ID game.Player
	// Name is the player's own text, as it was when they last took part.
	Name         string
	Disqualified bool
}

// JoinNight adds a player, or notes their present name, and reports whether they are disqualified.
func (s *Store) JoinNight(ctx context.Context, id NightID, user chat.User) (disqualified bool, err error) {
	err = s.one(ctx, `INSERT INTO night_players (server_id, night_id, user_id, name, disqualified) VALUES ($1, $2, $3, $4, FALSE)
		ON CONFLICT (server_id, night_id, user_id) DO UPDATE SET name = excluded.name RETURNING disqualified`,
		id.Server, id.ID, user.ID, user.Name).scan(&disqualified)
	return disqualified, err
}

// Disqualify takes a user, who need not have joined, out of a night's ranking, or puts them back.
func (s *Store) Disqualify(ctx context.Context, id NightID, user chat.UserID, out bool) error {
	_, err := s.exec(ctx, `INSERT INTO night_players (server_id, night_id, user_id, name, disqualified) VALUES ($1, $2, $3, '', $4)
		ON CONFLICT (server_id, night_id, user_id) DO UPDATE SET disqualified = excluded.disqualified`, id.Server, id.ID, user, out)
	return err
}

// NightPlayers returns everyone who has joined a night.
func (s *Store) NightPlayers(ctx context.Context, id NightID) ([]NightPlayer, error) {
	return all(ctx, s, func(p *NightPlayer) []any { return []any{&p.ID, &p.Name, &p.Disqualified} },
		`SELECT user_id, name, disqualified FROM night_players WHERE server_id = $1 AND night_id = $2`, id.Server, id.ID)
}

// AddActs stores acts after a night's others. Call it within ChangeNight.
func (s *Store) AddActs(ctx context.Context, id NightID, acts ...game.Act) error {
	for _, a := range acts {
		_, err := s.exec(ctx, `INSERT INTO night_acts
			(server_id, night_id, sequence, round, user_id, request_id, sent_at, outcome, cell, digit, fingerprint, typed)
			VALUES ($1, $2, (SELECT COALESCE(MAX(sequence), 0) + 1 FROM night_acts WHERE server_id = $1 AND night_id = $2),
				$3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			id.Server, id.ID, a.Round, a.Player, a.Request, a.At, a.Outcome, a.Move.Cell, int(a.Move.Digit), a.Fingerprint, a.Typed)
		if err != nil {
			return err
		}
	}
	return nil
}

// NightActs returns the acts of all rounds.
func (s *Store) NightActs(ctx context.Context, id NightID) ([]game.Act, error) {
	return s.acts(ctx, ``, id.Server, id.ID)
}

// RoundActs returns a round's acts.
func (s *Store) RoundActs(ctx context.Context, id NightID, round int) ([]game.Act, error) {
	return s.acts(ctx, `AND round = $3`, id.Server, id.ID, round)
}

// SharedActs returns a round's right moves, and all of one player's acts in it.
func (s *Store) SharedActs(ctx context.Context, id NightID, round int, user chat.UserID) ([]game.Act, error) {
	return s.acts(ctx, `AND round = $3 AND (user_id = $4 OR outcome = $5)`, id.Server, id.ID, round, user, game.Right)
}

// PlayerActs returns a player's acts in a round.
func (s *Store) PlayerActs(ctx context.Context, id NightID, round int, user chat.UserID) ([]game.Act, error) {
	return s.acts(ctx, `AND round = $3 AND user_id = $4`, id.Server, id.ID, round, user)
}

// acts come in the order in which they were stored. Sorting by an expression keeps SQLite from
// reading a whole night in that order where an index has one player's acts.
func (s *Store) acts(ctx context.Context, and string, args ...any) ([]game.Act, error) {
	return all(ctx, s, func(a *game.Act) []any {
		return []any{&a.Sequence, &a.Round, &a.Player, &a.Request, &a.At, &a.Outcome, &a.Move.Cell, &a.Move.Digit, &a.Fingerprint, &a.Typed}
	}, `SELECT sequence, round, user_id, request_id, sent_at, outcome, cell, digit, fingerprint, typed FROM night_acts
		WHERE server_id = $1 AND night_id = $2 `+and+` ORDER BY sequence + 0`, args...)
}
