package store

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// Sheet names a player's own log in a round.
type Sheet struct {
	Night NightID
	Round int
	User  chat.UserID
}

const ofSheet = `server_id = $1 AND night_id = $2 AND round = $3 AND user_id = $4`

// SheetTurns returns a sheet's turns, but for the first few that the caller has.
func (s *Store) SheetTurns(ctx context.Context, of Sheet, has int) ([]game.Turn, error) {
	return s.turns(ctx, `SELECT moves FROM round_turns WHERE `+ofSheet+` AND sequence >= $5 ORDER BY sequence`,
		of.Night.Server, of.Night.ID, of.Round, of.User, has)
}

// AddSheetTurn stores a turn at a place in the log, and reports whether it did. It does not if that
// place is taken, or if it has seen the request. filled counts the player's digits after the turn.
func (s *Store) AddSheetTurn(ctx context.Context, of Sheet, place int, request chat.RequestID, turn game.Turn, filled int) (added bool, err error) {
	err = s.InGroup(ctx, func(ctx context.Context, tx *Store) error {
		n, err := tx.exec(ctx, `INSERT INTO round_turns (server_id, night_id, round, user_id, sequence, request_id, moves, filled)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			of.Night.Server, of.Night.ID, of.Round, of.User, place, request, turn.String(), filled)
		added = n == 1
		return err
	})
	return added, err
}

// Progress is how many cells a player has filled.
type Progress struct {
	Player game.Player
	Filled int
}

// RoundProgress returns the progress of all who have a sheet in a round.
func (s *Store) RoundProgress(ctx context.Context, id NightID, round int) ([]Progress, error) {
	return all(ctx, s, func(p *Progress) []any { return []any{&p.Player, &p.Filled} }, `
		SELECT p.user_id, COALESCE((SELECT t.filled FROM round_turns t
			WHERE t.server_id = $1 AND t.night_id = $2 AND t.round = $3 AND t.user_id = p.user_id ORDER BY t.sequence DESC LIMIT 1), 0)
		FROM night_players p WHERE p.server_id = $1 AND p.night_id = $2`, id.Server, id.ID, round)
}
