package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// All SQL goes through exec, one and all. Besides what database/sql takes, their arguments and
// destinations may be a time.Time (zero is 0), a time.Duration, a cell, a grid or a puzzle.

type querier interface {
	ExecContext(context.Context, string, ...any) (sql.Result, error)
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
}

func (s *Store) run(ctx context.Context, query string, call func(context.Context, querier) error) error {
	var on querier = s.writers
	timeout := s.writeTimeout
	if s.tx != nil {
		on = s.tx
	} else if strings.HasPrefix(strings.TrimSpace(query), "SELECT") {
		on, timeout = s.readers, s.readTimeout
	}
	return s.attempt(ctx, timeout, func(ctx context.Context) error { return call(ctx, on) })
}

// exec runs a statement, and returns the number of rows that it changed.
func (s *Store) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = s.run(ctx, query, func(ctx context.Context, on querier) error {
		result, err := on.ExecContext(ctx, query, bind(args)...)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	return changed, err
}

func (s *Store) each(ctx context.Context, query string, args []any, visit func(*sql.Rows) error) error {
	return s.run(ctx, query, func(ctx context.Context, on querier) error {
		rows, err := on.QueryContext(ctx, query, bind(args)...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if err := visit(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// row is a query for one row that has yet to run.
type row func(fields []any) error

// scan runs the query. Without a row it fails with ErrNotFound.
func (r row) scan(fields ...any) error { return r(fields) }

func (s *Store) one(ctx context.Context, query string, args ...any) row {
	return func(fields []any) error {
		found := false
		err := s.each(ctx, query, args, func(rows *sql.Rows) error {
			found = true
			return rows.Scan(destinations(fields)...)
		})
		if err == nil && !found {
			return ErrNotFound
		}
		return err
	}
}

// all returns a T for each row. fields points to where each column goes.
func all[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	var items []T
	err := s.each(ctx, query, args, func(rows *sql.Rows) error {
		items = append(items, *new(T))
		return rows.Scan(destinations(fields(&items[len(items)-1]))...)
	})
	return items, err
}

// column returns the only column of each row.
func column[T any](ctx context.Context, s *Store, query string, args ...any) ([]T, error) {
	return all(ctx, s, func(value *T) []any { return []any{value} }, query, args...)
}

func bind(args []any) []any {
	bound := make([]any, len(args))
	for i, arg := range args {
		switch v := arg.(type) {
		case time.Time:
			bound[i] = v.UnixMilli()
			if v.IsZero() {
				bound[i] = int64(0)
			}
		case time.Duration:
			bound[i] = v.Milliseconds()
		case grid.Grid:
			bound[i] = v.String()
		case variant.Cell:
			bound[i] = int(storeCell(v))
		case variant.Grid:
			line, _ := v.MarshalText()
			bound[i] = string(line)
		case *variant.Puzzle:
			bound[i] = puzzleText(v)
		default:
			bound[i] = arg
		}
	}
	return bound
}

func destinations(fields []any) []any {
	wrapped := make([]any, len(fields))
	for i, field := range fields {
		switch to := field.(type) {
		case *time.Time:
			wrapped[i] = scanner[int64](func(ms int64) error {
				*to = time.UnixMilli(ms).UTC()
				if ms == 0 {
					*to = time.Time{}
				}
				return nil
			})
		case *time.Duration:
			wrapped[i] = scanner[int64](func(ms int64) error {
				*to = time.Duration(ms) * time.Millisecond
				return nil
			})
		case *grid.Grid:
			wrapped[i] = scanner[string](func(line string) (err error) {
				*to, err = grid.Parse(line)
				return err
			})
		case *variant.Cell:
			wrapped[i] = scanner[storedCell](func(c storedCell) error {
				*to = c.cell()
				return nil
			})
		case *variant.Grid:
			wrapped[i] = scanner[[]byte](to.UnmarshalText)
		case **variant.Puzzle:
			wrapped[i] = scanner[string](func(text string) (err error) {
				*to, err = readPuzzle(text)
				return err
			})
		default:
			wrapped[i] = field
		}
	}
	return wrapped
}

// scanner takes a column's value as a T, and NULL as its zero.
type scanner[T any] func(T) error

func (take scanner[T]) Scan(column any) error {
	var value sql.Null[T]
	if err := value.Scan(column); err != nil {
		return err
	}
	return take(value.V)
}

// orNone lets a row be absent.
func orNone(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
