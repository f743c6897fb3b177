package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

// A session is one long transaction on whatever tables a database has, for copying it.
type session struct {
	*sql.Tx
	postgres bool
	close    func()
}

// readSnapshot opens a database that exists, in a way that cannot change it.
func readSnapshot(ctx context.Context, url string) (*session, error) {
	s, options := &session{postgres: isPostgres(url)}, &sql.TxOptions{ReadOnly: true}
	var db *sql.DB
	if s.postgres {
		config, err := postgresConfig(url)
		if err != nil {
			return nil, err
		}
		db, options.Isolation = postgresPool(config), sql.LevelRepeatableRead
	} else {
		if _, err := os.Stat(url); err != nil {
			return nil, err
		}
		db = sqlitePool(url, "mode=ro", 1)
	}
	var err error
	s.Tx, err = db.BeginTx(ctx, options)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.close = func() { _, _ = s.Rollback(), db.Close() }
	return s, nil
}

func (s *session) version(ctx context.Context) (version int, err error) {
	if err := s.QueryRowContext(ctx, `SELECT version FROM schema_version`).Scan(&version); err != nil {
		return 0, fmt.Errorf("it is no database of sudokubot: %w", err)
	}
	return version, nil
}

// A table has a type for each of its columns.
type table struct {
	name           string
	columns, types []string
}

// tables lists all but the version's, each after those that it refers to.
func (s *session) tables(ctx context.Context) (ordered []table, err error) {
	columnsQuery := `SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'`
	parentsQuery := `SELECT t.name, k."table", '' FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'`
	if s.postgres {
		columnsQuery = `SELECT table_name, column_name, data_type FROM information_schema.columns
			WHERE table_schema = current_schema() AND table_name IN (SELECT tablename FROM pg_tables WHERE schemaname = current_schema())`
		parentsQuery = `SELECT t.relname, p.relname, '' FROM pg_constraint k JOIN pg_class t ON t.oid = k.conrelid JOIN pg_class p ON p.oid = k.confrelid
			WHERE t.relnamespace = to_regnamespace(quote_ident(current_schema()))`
	}
	byName, parents := map[string]table{}, map[string][]string{}
	err = s.eachFact(ctx, columnsQuery, func(name, column, kind string) {
		t := byName[name]
		byName[name] = table{name, append(t.columns, quoted(column)), append(t.types, strings.ToLower(kind))}
	})
	err = cmp.Or(err, s.eachFact(ctx, parentsQuery, func(name, parent, _ string) { parents[name] = append(parents[name], parent) }))
	delete(byName, "schema_version")
	var add func(string)
	add = func(name string) {
		if t, left := byName[name]; left {
			delete(byName, name)
			for _, parent := range parents[name] {
				add(parent)
			}
			ordered = append(ordered, t)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		add(name)
	}
	return ordered, err
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func (s *session) eachFact(ctx context.Context, query string, visit func(a, b, c string)) error {
	var a, b, c string
	return s.scanEach(ctx, query, []any{&a, &b, &c}, func() error {
		visit(a, b, c)
		return nil
	})
}

func (s *session) scanEach(ctx context.Context, query string, fields []any, visit func() error) error {
	rows, err := s.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (s *session) checkEmpty(ctx context.Context) error {
	tables, err := s.tables(ctx)
	for _, t := range tables {
		err = cmp.Or(err, s.scanEach(ctx, `SELECT 1 FROM `+quoted(t.name)+` LIMIT 1`, []any{new(int)}, func() error {
			return fmt.Errorf("it already holds data, in the table %s; name an empty database", t.name)
		}))
	}
	return err
}

// eachRow gives values of the same types on both engines.
func (s *session) eachRow(ctx context.Context, t table, visit func(row []any) error) error {
	fields := make([]any, len(t.columns))
	for i, kind := range t.types {
		switch kind {
		case "boolean":
			fields[i] = new(sql.NullBool)
		case "bigint":
			fields[i] = new(sql.NullInt64)
		default:
			fields[i] = new(sql.NullString)
		}
	}
	return s.scanEach(ctx, `SELECT `+strings.Join(t.columns, ", ")+` FROM `+quoted(t.name), fields, func() error {
		row := make([]any, len(fields))
		for i, field := range fields {
			row[i], _ = field.(driver.Valuer).Value() // These three never fail.
		}
		return visit(row)
	})
}

// insert takes the values of several rows, one after another.
func (s *session) insert(ctx context.Context, t table, values []any) error {
	places := make([]string, len(values))
	for i := range places {
		places[i] = "?" // SQLite looks numbered ones up one by one.
		if s.postgres {
			places[i] = "$" + strconv.Itoa(i+1)
		}
	}
	var rows []string
	for row := range slices.Chunk(places, len(t.columns)) {
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	_, err := s.ExecContext(ctx, `INSERT INTO `+quoted(t.name)+` (`+strings.Join(t.columns, ", ")+`) VALUES `+strings.Join(rows, ", "), values...)
	return err
}
