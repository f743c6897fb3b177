package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/calendar"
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
	// Day is set if this is the player's attempt at a daily.
	Day calendar.Day
	// Entry is the number of its puzzle in the library, if that is where it is from.
	Entry int
	// Difficulty and Technique are what the puzzle was dealt for, if it was.
	Difficulty        solver.Difficulty
	Technique         technique.ID
	Started, Finished time.Time
	// Played is the time at the board, up to the last turn or pause.
	Played time.Duration
	// Counted is that time as an open web board has counted it, if there is one. AddTurn and KeepClock store it.
	Counted time.Duration
	// Channel is where it was last shown.
	Channel chat.ChannelID
}

// Over reports whether the game is finished.
func (g Game) Over() bool { return !g.Finished.IsZero() }

// EntryID names the game's puzzle in the library.
func (g Game) EntryID() EntryID { return EntryID{g.Server, g.Entry} }

// Private reports whether the game is for its player's eyes alone, as others may have yet to see its puzzle.
func (g Game) Private() bool { return g.Day != "" || g.Entry > 0 }

// Pauses reports whether the game's clock counts only the time at the board.
func (g Game) Pauses() bool { return g.Day == "" }

// Took is the time that a finished game is credited with.
func (g Game) Took() time.Duration {
	if g.Pauses() {
		return g.Played
	}
	return max(0, g.Finished.Sub(g.Started))
}

// longestThought is the most time between two turns in chat that counts. A longer one was a break.
const longestThought = 30 * time.Minute

// touchGame notes that a game is played at $3, and runs its clock: to $4 if a page has counted that,
// and otherwise by the time since the last turn, unless that is over $5.
const touchGame = `UPDATE games SET touched_at = $3, played = CASE
		WHEN finished_at > 0 THEN played
		WHEN played < $4 THEN $4
		WHEN $4 = 0 AND $3 - touched_at BETWEEN 0 AND $5 THEN played + $3 - touched_at
		ELSE played END
	WHERE server_id = $1 AND id = $2`

// KeepClock stores the time that a page has counted.
func (s *Store) KeepClock(ctx context.Context, g Game, at time.Time) error {
	if g.Counted <= g.Played || g.Over() {
		return nil
	}
	_, err := s.exec(ctx, touchGame, g.Server, g.ID, at, g.Counted, longestThought)
	return err
}

// StartGame stores a game with an empty log, unless its id is taken, and returns the game of that id.
func (s *Store) StartGame(ctx context.Context, g Game) (Game, error) {
	g.Log = nil
	err := s.InTx(ctx, func(tx *Store) error {
		n, err := tx.exec(ctx, `INSERT INTO games (server_id, id, user_id, day, givens, difficulty, technique, started_at, touched_at, entry)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $9) ON CONFLICT DO NOTHING`,
			g.Server, g.ID, g.User, g.Day, g.Puzzle, g.Difficulty, g.Technique, g.Started, g.Entry)
		if n == 0 {
			return err
		}
		return tx.growGame(ctx, g, int64(len(puzzleText(g.Puzzle)))+logSize(nil), g.Started)
	})
	if err != nil {
		return Game{}, err
	}
	return s.Game(ctx, g.Server, g.ID)
}

// Game returns one of a server's games.
func (s *Store) Game(ctx context.Context, server chat.ServerID, id GameID) (Game, error) {
	g := Game{Server: server, ID: id}
	err := s.one(ctx, `SELECT user_id, day, givens, difficulty, technique, started_at, finished_at, played,
		channel_id, entry FROM games WHERE server_id = $1 AND id = $2`, server, id).
		scan(&g.User, &g.Day, &g.Puzzle, &g.Difficulty, &g.Technique, &g.Started, &g.Finished, &g.Played,
			&g.Channel, &g.Entry)
	if err != nil {
		return Game{}, err
	}
	return s.withNewTurns(ctx, g)
}

// withNewTurns adds the turns that a game's log lacks. A stored log only ever grows.
func (s *Store) withNewTurns(ctx context.Context, g Game) (Game, error) {
	turns, err := s.turns(ctx, `SELECT moves FROM turns WHERE server_id = $1 AND game_id = $2 AND sequence >= $3 ORDER BY sequence`,
		g.Server, g.ID, len(g.Log))
	if len(turns) > 0 {
		g.Log = slices.Concat(g.Log, turns)
	}
	return g, err
}

func (s *Store) turns(ctx context.Context, query string, args ...any) (turns []game.Turn, err error) {
	log, err := column[string](ctx, s, query, args...)
	for _, moves := range log {
		turn, err := game.ReadTurn(moves)
		if err != nil {
			return nil, fmt.Errorf("a stored turn: %w", err)
		}
		turns = append(turns, turn)
	}
	return turns, err
}

// CatchUp returns a game as it is now, and reads only what has changed.
func (s *Store) CatchUp(ctx context.Context, g Game) (Game, error) {
	const times = `SELECT started_at, finished_at, played FROM games WHERE server_id = $1 AND id = $2`
	return s.catchUp(ctx, g, s.one(ctx, times, g.Server, g.ID))
}

func (s *Store) catchUp(ctx context.Context, g Game, times row) (Game, error) {
	var started time.Time
	if err := times.scan(&started, &g.Finished, &g.Played); err != nil {
		return Game{}, err
	} else if !started.Equal(g.Started) { // It was deleted, and begun anew.
		return s.Game(ctx, g.Server, g.ID)
	}
	return s.withNewTurns(ctx, g)
}

// OpenGame returns the unfinished game, other than a private one, that a player last moved in.
func (s *Store) OpenGame(ctx context.Context, server chat.ServerID, user chat.UserID) (Game, error) {
	return s.lastGame(ctx, server, `day = '' AND entry = 0 AND finished_at = 0`, user, server)
}

// GameIn returns the game or daily of a channel that a player last moved in, unless it is finished.
func (s *Store) GameIn(ctx context.Context, server chat.ServerID, channel chat.ChannelID, user chat.UserID) (Game, error) {
	// Answers about it are public as a rule, so a puzzle that is being tested does not count.
	const noSecret = `(day <> '' OR NOT EXISTS (SELECT 1 FROM library l
		WHERE l.server_id = games.server_id AND l.number = games.entry AND l.state <> 'open'))`
	return s.lastGame(ctx, server, `channel_id IN ($3, '') AND `+noSecret, user, server, channel)
}

func (s *Store) lastGame(ctx context.Context, server chat.ServerID, condition string, args ...any) (Game, error) {
	var id GameID
	var finished time.Time
	err := s.one(ctx, `SELECT id, finished_at FROM games WHERE user_id = $1 AND server_id = $2 AND `+condition+`
		ORDER BY touched_at DESC, started_at DESC, id LIMIT 1`, args...).scan(&id, &finished)
	if err != nil {
		return Game{}, err
	}
	if !finished.IsZero() {
		return Game{}, ErrNotFound
	}
	return s.Game(ctx, server, id)
}

// NoteChannel notes where a game is shown.
func (s *Store) NoteChannel(ctx context.Context, g Game, channel chat.ChannelID) error {
	if g.Channel == channel {
		return nil
	}
	_, err := s.exec(ctx, `UPDATE games SET channel_id = $3 WHERE server_id = $1 AND id = $2`, g.Server, g.ID, channel)
	return err
}

// AddTurn appends a turn to a game's log, finishes the game if that solves it, and returns the
// game as it then is. It adds nothing to a finished game, nor for a request that it has
// seen, nor for the hint that was just given.
func (s *Store) AddTurn(ctx context.Context, g Game, request chat.RequestID, turn game.Turn, at time.Time) (after Game, added bool, err error) {
	err = s.InTx(ctx, func(tx *Store) error {
		// This also holds the row, so that one game's turns are taken one by one.
		after, err = tx.catchUp(ctx, g, tx.one(ctx, touchGame+` RETURNING started_at, finished_at, played`,
			g.Server, g.ID, at, g.Counted, longestThought))
		if err != nil || after.Over() || after.RepeatsHint(turn) {
			return err
		}
		var made time.Time
		if g.Entry > 0 && g.Day == "" {
			made = after.Started.Add(after.Played) // by the game's own clock, so that a break is no stall
		}
		n, err := tx.exec(ctx, `INSERT INTO turns (server_id, game_id, user_id, sequence, request_id, moves, made_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (server_id, game_id, request_id) DO NOTHING`,
			g.Server, g.ID, after.User, len(after.Log), request, turn.String(), made)
		added = n == 1
		if !added {
			return err
		}
		before := logSize(after.Log)
		after.Board = after.With(turn)
		if err := tx.growGame(ctx, after, logSize(after.Log)-before, at); err != nil {
			return err
		}
		if !after.Solved() {
			return nil
		}
		after.Finished = at
		_, err = tx.exec(ctx, `UPDATE games SET finished_at = $3 WHERE server_id = $1 AND id = $2`, g.Server, g.ID, at)
		return err
	})
	return after, added, err
}
