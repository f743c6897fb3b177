package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver/variant"
)

// serverTables are the tables with a server_id, each before any that it refers to. A test holds
// this list, and the next, to the schema.
var serverTables = []string{
	"library_shelves", "library_pictures", "library_solves", "library_insiders", "library", "role_holders",
	"known_puzzles", "conversations", "passes", "round_turns",
	"seasons", "corrections", "night_insiders", "night_pictures",
	"night_acts", "night_players", "night_rounds", "nights", "forfeits",
	"turns", "games", "results", "dailies", "daily_plans", "channels", "posts", "outbox", "servers",
}

// personalColumn is a column that holds user ids.
type personalColumn struct {
	table, column string
	// exported are the columns that a person gets of their rows: nothing that is secret or another's.
	exported string
	// secret is a condition for rows that the person does not get yet.
	secret string
	// shared rows belong to the server, and only lose the id when the person is forgotten.
	shared bool
}

// logs are the tables that may hold very many rows of a person, each with the column by which they are read in parts.
var logs = map[string]string{"turns": "game_id", "round_turns": "night_id"}

// helpedEarly is the note of help with a booked round, which would tell what its puzzle is.
const helpedEarly = `reason = '` + string(game.Helped) + `' AND EXISTS (SELECT 1 FROM night_rounds r
	WHERE r.server_id = night_insiders.server_id AND r.night_id = night_insiders.night_id
	AND r.id = night_insiders.round AND r.state IN ('undealt', 'ready'))`

var personalColumns = []personalColumn{
	{table: "conversations", column: "user_id", exported: "server_id, channel_id, private, language, shown, cell, used_at"},
	{table: "passes", column: "user_id", exported: "server_id, channel_id, name, handle, language, kind, board, round, expires_at"},
	{table: "round_turns", column: "user_id", exported: "server_id, night_id, round, sequence, request_id, moves, filled"},
	{table: "turns", column: "user_id", exported: "server_id, game_id, sequence, request_id, moves, made_at"},
	{table: "games", column: "user_id", exported: "server_id, id, day, givens, difficulty, technique, started_at, touched_at, finished_at, played, channel_id, entry"},
	{table: "library_solves", column: "user_id", exported: "server_id, number, solved_at, took, hints"},
	{table: "library_insiders", column: "user_id", exported: "server_id, number, reason, version, game_id, difficulty, comment"},
	{table: "library", column: "user_id", exported: "server_id, number, request_id, state, version, day, added_at, title, " +
		"rules, difficulty, fast_target, good_target, link, picture, question, answer_key, puzzle"},
	{table: "known_puzzles", column: "user_id", exported: "server_id, reason, noted_at"},
	{table: "role_holders", column: "user_id", exported: "server_id, role"},
	{table: "skills", column: "user_id", exported: "technique, hints, misses, streak, due_at, drill, earlier_drills"},
	{table: "results", column: "user_id", exported: "server_id, kind, event, earned_at, points, place, took, hints"},
	{table: "daily_plans", column: "user_id", exported: "server_id, channel_id", shared: true},
	{table: "night_acts", column: "user_id", exported: "server_id, night_id, sequence, round, request_id, sent_at, outcome, cell, digit, fingerprint, typed, team"},
	{table: "night_players", column: "user_id", exported: "server_id, night_id, name, handle, team, disqualified"},
	{table: "night_insiders", column: "user_id", exported: "server_id, night_id, round, reason", secret: helpedEarly},
	{table: "corrections", column: "user_id", exported: "server_id, kind, event, made_at, was, points, reason"},
	{table: "corrections", column: "made_by", exported: "server_id, request_id, made_at, reason", shared: true},
	{table: "nights", column: "user_id", exported: "server_id, id, channel_id, mode, created_at", shared: true},
}

// Record is a row, by the names of its columns.
type Record map[string]any

// Export visits all that is stored about a person, table by table, and holds little of it at a time.
// visit must not use the store.
func (s *Store) Export(ctx context.Context, user chat.UserID, visit func(table string, r Record) error) error {
	if err := s.writeConversations(ctx); err != nil {
		return err
	}
	seal, err := s.sealer(ctx, user)
	if err != nil {
		return err
	}
	// A table may have several such columns.
	byTable := func(a, b personalColumn) int { return strings.Compare(a.table, b.table) }
	for _, p := range slices.SortedStableFunc(slices.Values(personalColumns), byTable) {
		err := s.exportColumn(ctx, p, user, func(r Record) error {
			if p.table == "night_acts" {
				seal(r)
			}
			return visit(p.table, r)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) exportColumn(ctx context.Context, p personalColumn, user chat.UserID, visit func(Record) error) error {
	names, own := strings.Split(p.exported, ", "), ` FROM `+p.table+` WHERE `+p.column+` = $1`
	if p.secret != "" {
		own += ` AND NOT (` + p.secret + `)`
	}
	read := func(from string, args ...any) error {
		return s.each(ctx, `SELECT `+p.exported+from+` ORDER BY `+p.exported, args, func(rows *sql.Rows) error {
			record, err := scanRecord(rows, names)
			if err != nil {
				return err
			}
			return visit(record)
		})
	}
	part, isLog := logs[p.table]
	if !isLog {
		return read(own, user)
	}
	parts, err := all(ctx, s, func(key *[2]string) []any { return []any{&key[0], &key[1]} },
		`SELECT DISTINCT server_id, `+part+own+` ORDER BY 1, 2`, user)
	for i := 0; i < len(parts) && err == nil; i++ {
		err = read(own+` AND server_id = $2 AND `+part+` = $3`, user, parts[i][0], parts[i][1])
	}
	return err
}

func scanRecord(rows *sql.Rows, names []string) (Record, error) {
	values := make([]any, len(names))
	for i := range values {
		values[i] = &values[i]
	}
	err := rows.Scan(values...)
	record := Record{}
	for i, name := range names {
		record[name] = values[i]
	}
	// A stored puzzle may hold its answer, and that of a live daily is a secret.
	if text, isPuzzle := record["givens"].(string); isPuzzle {
		if p, err := readPuzzle(text); err == nil && p != nil {
			record["givens"] = p.Givens.Line(p.Size)
		}
	}
	if text, isOwn := record["puzzle"].(string); isOwn {
		record["puzzle"] = withoutAnswer(text)
	}
	return record, err
}

// withoutAnswer keeps adding a puzzle to a library from being a way to have it solved.
func withoutAnswer(text string) string {
	p, err := readPuzzle(text)
	if err != nil || p == nil {
		return ""
	}
	unsolved := *p
	unsolved.Answer = variant.Grid{}
	return puzzleText(&unsolved)
}

// Forget removes a person from every table, in every server. It reports whether they have thereby
// Forfeited something.
func (s *Store) Forget(ctx context.Context, user chat.UserID, now time.Time) (forfeited bool, err error) {
	s.dropUnwritten(user)
	err = s.InTx(ctx, func(tx *Store) (err error) {
		forfeited, err = tx.forfeit(ctx, user, now)
		if err != nil {
			return err
		}
		for _, p := range personalColumns {
			statement := `DELETE FROM %[1]s WHERE %[2]s = $1`
			if p.shared {
				statement = `UPDATE %[1]s SET %[2]s = '' WHERE %[2]s = $1`
			}
			if _, err := tx.exec(ctx, fmt.Sprintf(statement, p.table, p.column), user); err != nil {
				return err
			}
		}
		_, err = tx.exec(ctx, `DELETE FROM outbox WHERE job_key LIKE $1`, "%/"+user+"/%")
		return err
	})
	s.Publish(PlayerTopic(user), "")
	return forfeited, err
}
