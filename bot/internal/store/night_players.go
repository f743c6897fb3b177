package store

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// NightPlayer is someone who has joined a night.
type NightPlayer struct {
	ID game.Player
	// Name and Handle are the player's own text, as they were when they last took part.
	Name, Handle string
	Team         game.Team
	Disqualified bool
	// CalledIn is the number of the message that calls them at the start, or 0.
	CalledIn int
	// Invited is set once they were added to the night's thread.
	Invited bool
}

const playerColumns = `user_id, name, handle, team, disqualified, called_in, invited`

func (p *NightPlayer) fields() []any {
	return []any{&p.ID, &p.Name, &p.Handle, &p.Team, &p.Disqualified, &p.CalledIn, &p.Invited}
}

// JoinNight adds a player, or notes their present name.
func (s *Store) JoinNight(ctx context.Context, id NightID, user chat.User) (p NightPlayer, err error) {
	err = s.one(ctx, `INSERT INTO night_players (server_id, night_id, user_id, name, handle, disqualified) VALUES ($1, $2, $3, $4, $5, FALSE)
		ON CONFLICT (server_id, night_id, user_id) DO UPDATE SET name = excluded.name, handle = excluded.handle RETURNING `+playerColumns,
		id.Server, id.ID, user.ID, user.Name, user.Handle).scan(p.fields()...)
	return p, err
}

// LeaveNight removes a player, unless that would undo a disqualification.
func (s *Store) LeaveNight(ctx context.Context, id NightID, user chat.UserID) error {
	_, err := s.exec(ctx, `DELETE FROM night_players WHERE server_id = $1 AND night_id = $2 AND user_id = $3 AND NOT disqualified`, id.Server, id.ID, user)
	return err
}

// NightPlayer returns someone who has joined a night, or ErrNotFound.
func (s *Store) NightPlayer(ctx context.Context, id NightID, user chat.UserID) (p NightPlayer, err error) {
	err = s.one(ctx, `SELECT `+playerColumns+` FROM night_players WHERE server_id = $1 AND night_id = $2 AND user_id = $3`,
		id.Server, id.ID, user).scan(p.fields()...)
	return p, err
}

// NightPlayers returns everyone who has joined a night.
func (s *Store) NightPlayers(ctx context.Context, id NightID) ([]NightPlayer, error) {
	return all(ctx, s, (*NightPlayer).fields, `SELECT `+playerColumns+` FROM night_players WHERE server_id = $1 AND night_id = $2
		ORDER BY user_id`, id.Server, id.ID)
}

// SaveNightPlayer stores what has changed about someone who has joined. Call it within ChangeNight.
func (s *Store) SaveNightPlayer(ctx context.Context, id NightID, p NightPlayer) error {
	_, err := s.exec(ctx, `UPDATE night_players SET team = $4, disqualified = $5, called_in = $6
		WHERE server_id = $1 AND night_id = $2 AND user_id = $3`, id.Server, id.ID, p.ID, int(p.Team), p.Disqualified, p.CalledIn)
	return err
}

// NoteInvited notes that a player was added to a night's thread.
func (s *Store) NoteInvited(ctx context.Context, id NightID, p game.Player) error {
	_, err := s.exec(ctx, `UPDATE night_players SET invited = TRUE WHERE server_id = $1 AND night_id = $2 AND user_id = $3`, id.Server, id.ID, p)
	return err
}

// TeamSizes counts the players of each team that has any.
func (s *Store) TeamSizes(ctx context.Context, id NightID) (map[game.Team]int, error) {
	teams, err := column[game.Team](ctx, s, `SELECT team FROM night_players WHERE server_id = $1 AND night_id = $2 AND team > 0 AND NOT disqualified`,
		id.Server, id.ID)
	sizes := map[game.Team]int{}
	for _, team := range teams {
		sizes[team]++
	}
	return sizes, err
}

// AddActs stores acts after a night's others. Call it within ChangeNight.
func (s *Store) AddActs(ctx context.Context, id NightID, acts ...game.Act) error {
	for _, a := range acts {
		_, err := s.exec(ctx, `INSERT INTO night_acts
			(server_id, night_id, sequence, round, user_id, request_id, sent_at, outcome, cell, digit, fingerprint, typed, team)
			VALUES ($1, $2, (SELECT COALESCE(MAX(sequence), 0) + 1 FROM night_acts WHERE server_id = $1 AND night_id = $2),
				$3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
			id.Server, id.ID, a.Round, a.Player, a.Request, a.At, a.Outcome, a.Move.Cell, int(a.Move.Digit), a.Fingerprint, a.Typed, int(a.Team))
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
		return []any{&a.Sequence, &a.Round, &a.Player, &a.Request, &a.At, &a.Outcome, &a.Move.Cell, &a.Move.Digit, &a.Fingerprint, &a.Typed, &a.Team}
	}, `SELECT sequence, round, user_id, request_id, sent_at, outcome, cell, digit, fingerprint, typed, team FROM night_acts
		WHERE server_id = $1 AND night_id = $2 `+and+` ORDER BY sequence + 0`, args...)
}
