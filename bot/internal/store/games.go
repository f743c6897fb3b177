package store

import (
	"context"
	"fmt"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

// GameID names a game within its server.
type GameID string

// Game is one player's board.
type Game struct {
	Server chat.ServerID
	ID     GameID
	User   chat.UserID
	game.Board
	// Day is set if this is the player's go at a daily.
	Day game.Day
	// Difficulty and Technique are what the puzzle was dealt for, if it was.
	Difficulty        solver.Difficulty
	Technique         technique.ID
	Started, Finished time.Time
	// Touched is when the last turn was sent.
	Touched time.Time
}

// Over reports whether the game is finished.
func (g Game) Over() bool { return !g.Finished.IsZero() }

// StartGame stores a game with an empty log, unless its id is taken, and returns the game of that id.
func (s *Store) StartGame(ctx context.Context, g Game) (Game, error) {
	_, err := s.exec(ctx, `INSERT INTO games (server_id, id, user_id, day, givens, difficulty, technique, started_at, touched_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8) ON CONFLICT DO NOTHING`,
		g.Server, g.ID, g.User, g.Day, g.Puzzle, g.Difficulty, g.Technique, g.Started)
	if err != nil {
		return Game{}, err
	}
	return s.Game(ctx, g.Server, g.ID)
}

// Game returns one of a server's games.
func (s *Store) Game(ctx context.Context, server chat.ServerID, id GameID) (Game, error) {
	g := Game{Server: server, ID: id}
	err := s.one(ctx, `SELECT user_id, day, givens, difficulty, technique, started_at, finished_at, touched_at FROM games
		WHERE server_id = $1 AND id = $2`, server, id).scan(&g.User, &g.Day, &g.Puzzle, &g.Difficulty, &g.Technique, &g.Started, &g.Finished, &g.Touched)
	if err != nil {
		return Game{}, err
	}
	log, err := column[string](ctx, s, `SELECT moves FROM turns WHERE server_id = $1 AND game_id = $2 ORDER BY sequence`, server, id)
	if err != nil {
		return Game{}, err
	}
	for _, moves := range log {
		turn, err := game.ReadTurn(moves)
		if err != nil {
			return Game{}, fmt.Errorf("the log of game %s: %w", id, err)
		}
		g.Log = append(g.Log, turn)
	}
	return g, nil
}

// OpenGame returns the game, other than a daily, that a player last moved in, unless it is finished.
func (s *Store) OpenGame(ctx context.Context, server chat.ServerID, user chat.UserID) (Game, error) {
	var id GameID
	var finished time.Time
	err := s.one(ctx, `SELECT id, finished_at FROM games WHERE user_id = $1 AND server_id = $2 AND day = ''
		ORDER BY touched_at DESC, started_at DESC, id LIMIT 1`, user, server).scan(&id, &finished)
	if err != nil {
		return Game{}, err
	}
	if !finished.IsZero() {
		return Game{}, ErrNotFound
	}
	return s.Game(ctx, server, id)
}

// AddTurn appends a turn to a game's log, finishes the game if that solves it, and returns the
// game as it then is. It adds nothing to a finished game, nor for a request that it has
// seen, nor for the hint that was just given.
func (s *Store) AddTurn(ctx context.Context, g Game, request chat.RequestID, turn game.Turn, at time.Time) (after Game, added bool, err error) {
	err = s.InTx(ctx, func(tx *Store) error {
		// This also holds the row, so that one game's turns are taken one by one.
		if _, err := tx.exec(ctx, `UPDATE games SET touched_at = $3 WHERE server_id = $1 AND id = $2`, g.Server, g.ID, at); err != nil {
			return err
		}
		after, err = tx.Game(ctx, g.Server, g.ID)
		if err != nil || after.Over() || after.RepeatsHint(turn) {
			return err
		}
		n, err := tx.exec(ctx, `INSERT INTO turns (server_id, game_id, user_id, sequence, request_id, moves)
			VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (server_id, game_id, request_id) DO NOTHING`,
			g.Server, g.ID, after.User, len(after.Log), request, turn.String())
		added = n == 1
		if !added {
			return err
		}
		after.Board = after.With(turn)
		if !after.Solved() {
			return nil
		}
		after.Finished = at
		_, err = tx.exec(ctx, `UPDATE games SET finished_at = $3 WHERE server_id = $1 AND id = $2`, g.Server, g.ID, at)
		return err
	})
	return after, added, err
}
