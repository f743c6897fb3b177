// Package store keeps games, results and settings in SQLite or PostgreSQL, in one dialect of SQL:
// $n placeholders, TEXT ids, BIGINT milliseconds. It holds ids and puzzles, and of what
// people wrote only what hosts and moderators give it. It has no clock: whoever needs one passes the time.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudokubot/bot/internal/schedule"
)

// What a call can fail with, besides a fault of ours.
var (
	ErrNotFound    = schedule.ErrNotFound
	ErrUnavailable = schedule.ErrUnavailable
	ErrNewer       = errors.New("the database was written by a newer version of sudokubot: upgrade, or restore a backup")
)

// Store is a database, or one transaction on it. It is safe for concurrent use, unless it is a transaction.
type Store struct {
	*engine
	tx *sql.Tx
}

// engine is what differs between SQLite and PostgreSQL.
type engine struct {
	readers interface {
		querier
		io.Closer
	}
	writers                   *sql.DB
	readTimeout, writeTimeout time.Duration
	// isOutage reports whether an error may go away by waiting.
	isOutage func(error) bool
	// faultOf names the fault behind an error, if it tells of one.
	faultOf func(error) Fault
	// checkAccess fails if some table cannot be written just now.
	checkAccess func(context.Context, *Store) error
	// path is that of a SQLite file.
	path  string
	group group
	// commits counts the transactions that went through.
	commits atomic.Uint64
	// lockQuery takes a named lock until the transaction ends. It is empty where transactions
	// take turns anyway.
	lockQuery string
	// hasTableQuery counts the tables of a name.
	hasTableQuery string
	// watch is nil for a database that is not across a network.
	watch     *watch
	news      news
	unwritten unwritten
	// nightQueues are shared out among the nights by a hash of their ids.
	nightQueues [64]sync.Mutex
}

// Open opens a SQLite file or a postgres:// URL, and brings its tables up to date. Any number of
// processes may do so at once. A PostgreSQL that cannot be reached is no error: calls fail with
// ErrUnavailable until it is there.
func Open(ctx context.Context, url string) (*Store, error) {
	if isPostgres(url) {
		return openPostgres(ctx, url)
	}
	return openSQLite(ctx, url)
}

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// Close ends all use of the database.
func (s *Store) Close() error {
	s.closeConversations()
	s.news.relay.stop()
	if s.watch != nil {
		s.watch.stop()
	}
	return errors.Join(s.readers.Close(), s.writers.Close())
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.one(ctx, `SELECT 1`).scan(new(int)) }

// InTx runs do in a transaction, which is committed if do returns nil. Within a transaction it joins
// that one. Use only tx meanwhile, and be quick: on SQLite every other writer waits. On PostgreSQL
// transactions overlap, so take a lock before reading what decides a write.
func (s *Store) InTx(ctx context.Context, do func(tx *Store) error) error {
	if s.tx != nil {
		return do(s)
	}
	var outcome error
	err := s.attempt(ctx, s.writeTimeout, func(ctx context.Context) error {
		return s.transact(ctx, func(tx *Store) error {
			outcome = do(tx)
			return outcome
		})
	})
	if outcome != nil {
		return outcome
	}
	return err
}

func (e *engine) transact(ctx context.Context, do func(tx *Store) error) error {
	tx, err := e.writers.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit it does nothing
	if err := do(&Store{engine: e, tx: tx}); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	e.commits.Add(1)
	return nil
}

// lock makes other transactions that ask for the same name wait until this one has ended.
func (s *Store) lock(ctx context.Context, name string) error {
	if s.lockQuery == "" {
		return nil
	}
	_, err := s.exec(ctx, s.lockQuery, name)
	return err
}

// attempt makes a call in bounded time, and none while the database is known to be down.
// A transaction is bounded as a whole.
func (s *Store) attempt(ctx context.Context, timeout time.Duration, call func(context.Context) error) error {
	if s.tx == nil {
		if err := s.watch.outage(); err != nil {
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	switch err := call(ctx); {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	case ctx.Err() != nil || errors.Is(err, sql.ErrTxDone) || s.isOutage(err):
		s.watch.suspect()
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	default:
		return err
	}
}
