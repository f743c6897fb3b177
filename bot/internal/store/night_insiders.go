package store

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
)

// AddInsider keeps someone out of a round's ranking. The first reason stays.
func (s *Store) AddInsider(ctx context.Context, id NightID, in game.Insider) error {
	_, err := s.exec(ctx, `INSERT INTO night_insiders (server_id, night_id, round, user_id, reason) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT DO NOTHING`, id.Server, id.ID, in.Round, in.Player, in.Reason)
	return err
}

func insiderFields(in *game.Insider) []any { return []any{&in.Round, &in.Player, &in.Reason} }

// Insiders returns those who knew one of a night's puzzles.
func (s *Store) Insiders(ctx context.Context, id NightID) ([]game.Insider, error) {
	return all(ctx, s, insiderFields, `SELECT round, user_id, reason FROM night_insiders WHERE server_id = $1 AND night_id = $2`, id.Server, id.ID)
}

// Judge returns what ranks a night: it knows who is disqualified, and who knew a puzzle.
func (s *Store) Judge(ctx context.Context, n *Night) (j game.Judge, err error) {
	id := n.NightID
	j.Programme = n.Rounds
	if n.State != NightOn {
		j.Programme = n.Played()
	}
	j.Insiders, err = s.Insiders(ctx, id)
	if err == nil {
		j.Disqualified, err = column[game.Player](ctx, s, `SELECT user_id FROM night_players WHERE server_id = $1 AND night_id = $2 AND disqualified`, id.Server, id.ID)
	}
	return j, err
}

// UntoldHelp returns those who played a round after the bot had helped them with it, and of whom the host has not heard.
func (s *Store) UntoldHelp(ctx context.Context, id NightID, r game.Round) ([]game.Insider, error) {
	return all(ctx, s, insiderFields, `SELECT round, user_id, reason FROM night_insiders i
		WHERE server_id = $1 AND night_id = $2 AND round = $3 AND reason = $4 AND NOT told AND EXISTS (SELECT 1 FROM night_acts a
			WHERE a.user_id = i.user_id AND a.server_id = $1 AND a.night_id = $2 AND a.round = $5)`, id.Server, id.ID, r.ID, game.Helped, r.Number)
}

// NoteTold notes that the host has heard of an insider.
func (s *Store) NoteTold(ctx context.Context, id NightID, in game.Insider) error {
	_, err := s.exec(ctx, `UPDATE night_insiders SET told = TRUE WHERE server_id = $1 AND night_id = $2 AND round = $3 AND user_id = $4`,
		id.Server, id.ID, in.Round, in.Player)
	return err
}
