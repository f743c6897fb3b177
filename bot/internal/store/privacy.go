package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// serverTables are the tables with a server_id, each before any that it refers to. A test holds
// this list, and the next, to the schema.
var serverTables = []string{
	"passes", "round_turns",
	"seasons", "corrections", "night_insiders", "night_pictures",
	"night_acts", "night_players", "night_rounds", "nights", "forfeits",
	"turns", "games", "results", "dailies", "daily_plans", "channels", "posts", "outbox", "servers",
}

// personalColumn is a column that holds user ids.
type personalColumn struct {
	table, column string
	// exported are the columns that a person gets of their rows: nothing that is secret or another's.
	exported string
	// shared rows belong to the server, and only lose the id when the person is forgotten.
	shared bool
}

var personalColumns = []personalColumn{
	{table: "passes", column: "user_id", exported: "server_id, channel_id, name, handle, language, kind, board, round, expires_at"},
	{table: "round_turns", column: "user_id", exported: "server_id, night_id, round, sequence, request_id, moves, filled"},
	{table: "turns", column: "user_id", exported: "server_id, game_id, sequence, request_id, moves"},
	{table: "games", column: "user_id", exported: "server_id, id, day, givens, difficulty, technique, started_at, touched_at, finished_at, channel_id"},
	{table: "skills", column: "user_id", exported: "technique, hints, misses, streak, due_at, drill"},
	{table: "results", column: "user_id", exported: "server_id, kind, event, earned_at, points, place, took, hints"},
	{table: "daily_plans", column: "user_id", exported: "server_id, channel_id", shared: true},
	{table: "night_acts", column: "user_id", exported: "server_id, night_id, sequence, round, request_id, sent_at, outcome, cell, digit, fingerprint, typed, team"},
	{table: "night_players", column: "user_id", exported: "server_id, night_id, name, handle, team, disqualified"},
	{table: "night_insiders", column: "user_id", exported: "server_id, night_id, round, reason"},
	{table: "corrections", column: "user_id", exported: "server_id, kind, event, made_at, was, points, reason"},
	{table: "corrections", column: "made_by", exported: "server_id, request_id, made_at, reason", shared: true},
	{table: "nights", column: "user_id", exported: "server_id, id, channel_id, mode, created_at", shared: true},
}

// Record is a row, by the names of its columns.
type Record map[string]any

// Export returns all that is stored about a person, by table.
func (s *Store) Export(ctx context.Context, user chat.UserID) (map[string][]Record, error) {
	tables := map[string][]Record{}
	for _, p := range personalColumns {
		names := strings.Split(p.exported, ", ")
		query := fmt.Sprintf(`SELECT %[1]s FROM %[2]s WHERE %[3]s = $1 ORDER BY %[1]s`, p.exported, p.table, p.column)
		err := s.each(ctx, query, []any{user}, func(rows *sql.Rows) error {
			record, err := scanRecord(rows, names)
			tables[p.table] = append(tables[p.table], record)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return tables, s.sealOutcomes(ctx, user, tables["night_acts"])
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
	return record, err
}

// Forget removes a person from every table, in every server. It reports whether they have thereby
// Forfeited something.
func (s *Store) Forget(ctx context.Context, user chat.UserID, now time.Time) (forfeited bool, err error) {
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
	return forfeited, err
}
