package store

import (
	"context"
	"fmt"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
)

// The quotas, in bytes. docs/operating.md states them.
const (
	megabyte      = 1_000_000
	gamesOfPlayer = 32 * megabyte
	gamesOfServer = 500 * megabyte
	keptOfPerson  = 4 * megabyte
	keptOfServer  = 32 * megabyte
	// roundsOfServer is for the puzzles and pictures of nights, and sheetsOfServer for the moves in them.
	roundsOfServer = 100 * megabyte
	sheetsOfServer = 100 * megabyte
)

// What things count for, with their keys and indexes.
const (
	turnSize  = 150
	moveSize  = 10
	roundSize = 4 << 10
	// logStep is how much room a game's log takes at a time, so that few moves need a look at the quotas.
	logStep = 16 << 10
)

const (
	// A game is in use for so long after its last move.
	finishedInUse, unfinishedInUse = 3 * day, 30 * day
	// nightInUse is how long after its last round a night may still be exported and corrected.
	nightInUse = 14 * day
)

// The refusals of a full quota.
var (
	ErrNoRoomForGames  = game.Refusal(locale.NoRoomForGames)
	ErrNoRoomForRounds = game.Refusal(locale.NoRoomForRounds)
)

// quota bounds the size of some rows.
type quota struct {
	most int64
	// usage is a query for their size, and takes the arguments in owner.
	usage string
	owner []any
	// frees are statements that each delete a few rows that are not in use, the most expendable first.
	frees []statement
}

type statement struct {
	sql  string
	args []any
}

// makeRoom deletes as little as it must, and reports whether so many more bytes then fit.
func (s *Store) makeRoom(ctx context.Context, q quota, more int64) (bool, error) {
	for frees := q.frees; ; {
		var used int64
		if err := s.one(ctx, q.usage, q.owner...).scan(&used); err != nil {
			return false, err
		}
		if fits := used+more <= q.most; fits || len(frees) == 0 {
			return fits, nil
		}
		n, err := s.exec(ctx, frees[0].sql, frees[0].args...)
		if err != nil {
			return false, err
		}
		if n == 0 {
			frees = frees[1:]
		}
	}
}

// requireRoom makes room in each quota, or fails with full.
func (s *Store) requireRoom(ctx context.Context, more int64, full error, quotas ...quota) error {
	for _, q := range quotas {
		if fits, err := s.makeRoom(ctx, q, more); err != nil {
			return err
		} else if !fits {
			return full
		}
	}
	return nil
}

// logSize is the room that a game's log takes.
func logSize(log []game.Turn) int64 {
	size := 0
	for _, turn := range log {
		size += turnSize + moveSize*len(turn)
	}
	return int64(size/logStep+1) * logStep
}

// notOpen holds for a game to which no link to the web board leads.
const notOpen = `NOT EXISTS (SELECT 1 FROM passes p
	WHERE p.user_id = games.user_id AND p.server_id = games.server_id AND p.board = games.id)`

// growGame counts more bytes for a game. One that is under way, and a daily, may go up to twice the quotas, so
// that those who start many games stop nobody who is playing.
func (s *Store) growGame(ctx context.Context, g Game, more int64, now time.Time) error {
	if more == 0 {
		return nil
	}
	of := func(column string, owner any, most int64) quota {
		if len(g.Log) > 0 || g.Day != "" {
			most *= 2
		}
		oldest := func(condition string, inUse time.Duration) statement {
			return statement{fmt.Sprintf(`DELETE FROM games WHERE (server_id, id) IN (SELECT server_id, id FROM games
				WHERE %s = $1 AND touched_at < $2 AND %s AND %s ORDER BY touched_at LIMIT 20)`,
				column, condition, notOpen), []any{owner, now.Add(-inUse)}}
		}
		return quota{
			most: most, usage: `SELECT COALESCE(SUM(size), 0) FROM games WHERE ` + column + ` = $1`, owner: []any{owner},
			frees: []statement{oldest("finished_at > 0", finishedInUse), oldest("finished_at = 0", unfinishedInUse)},
		}
	}
	quotas := []quota{of("user_id", g.User, gamesOfPlayer)}
	if g.Server != "" {
		quotas = append(quotas, of("server_id", g.Server, gamesOfServer))
	}
	if err := s.requireRoom(ctx, more, ErrNoRoomForGames, quotas...); err != nil {
		return err
	}
	_, err := s.exec(ctx, `UPDATE games SET size = size + $3 WHERE server_id = $1 AND id = $2`, g.Server, g.ID, more)
	return err
}

// idleSince holds for a night that has had no round, and has none planned, since the time in a placeholder.
func idleSince(placeholder string) string {
	return fmt.Sprintf(`NOT EXISTS (SELECT 1 FROM night_rounds r WHERE r.server_id = nights.server_id
		AND r.night_id = nights.id AND (r.ends_at > %[1]s OR (r.due_at > %[1]s AND nights.state = 'on')))`, placeholder)
}

// MakeRoomForRounds is for rounds that a host adds, perhaps with a picture. It takes only from nights that are over:
// first their pictures, and then whole nights, whose results stay. Call it in the transaction that adds them.
func (s *Store) MakeRoomForRounds(
	ctx context.Context, server chat.ServerID, rounds []game.Round, picture []byte, now time.Time,
) error {
	if err := s.lock(ctx, "rounds/"+string(server)); err != nil {
		return err
	}
	more := len(picture) / 3 * 4 // in base64
	for _, r := range rounds {
		more += roundSize + len(puzzleText(r.Puzzle))
	}
	// oldest deletes from a table what belongs to the oldest night that has something there, and is long enough over.
	oldest := func(table, night, condition string, since time.Duration) statement {
		return statement{fmt.Sprintf(`DELETE FROM %[1]s WHERE server_id = $1 AND %[2]s = (SELECT id FROM nights
			WHERE server_id = $1 AND state <> 'on' AND %[3]s AND %[4]s
			AND EXISTS (SELECT 1 FROM %[1]s t WHERE t.server_id = $1 AND t.%[2]s = nights.id)
			ORDER BY created_at LIMIT 1)`, table, night, condition, idleSince("$2")), []any{server, now.Add(-since)}}
	}
	// Moves are never refused: those of nights that are over make way for the next.
	_, err := s.makeRoom(ctx, quota{
		most: sheetsOfServer / (turnSize + moveSize), owner: []any{server},
		usage: `SELECT COUNT(*) FROM round_turns WHERE server_id = $1`,
		frees: []statement{oldest("round_turns", "night_id", "TRUE", PassLife)},
	}, 0)
	if err != nil {
		return err
	}
	return s.requireRoom(ctx, int64(more), ErrNoRoomForRounds, quota{
		most: roundsOfServer, owner: []any{server, roundSize},
		usage: `SELECT (SELECT COALESCE(SUM(OCTET_LENGTH(data)), 0) FROM night_pictures WHERE server_id = $1)
			+ (SELECT COALESCE(SUM(OCTET_LENGTH(puzzle) + $2), 0) FROM night_rounds WHERE server_id = $1)`,
		frees: []statement{
			oldest("night_pictures", "night_id", "TRUE", time.Hour),
			oldest("nights", "id", "state = 'cancelled' AND repeat_day = '' AND created_at < $2", time.Hour),
			oldest("nights", "id", "repeat_day = '' AND created_at < $2", nightInUse),
		},
	})
}
