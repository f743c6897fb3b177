package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// sqlitePatience is long because a file is never silently out of reach: it is only busy.
const sqlitePatience = 15 * time.Second

// shortLog cuts the write-ahead log back after a large write.
const shortLog = "&_pragma=journal_size_limit(8000000)"

func sqliteStore(path string) *Store {
	return &Store{engine: &engine{
		// Writers queue for one connection, which is fairer than SQLite's own polling.
		writers:     sqlitePool(path, "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"+shortLog, 1),
		readers:     &prepared{DB: sqlitePool(path, "_pragma=query_only(1)", 4)},
		readTimeout: sqlitePatience, writeTimeout: sqlitePatience,
		isOutage: func(err error) bool { return sqliteFault(err) != "" },
		faultOf:  sqliteFault, path: path,
		checkAccess:   func(context.Context, *Store) error { return nil }, // One lock is for the whole file.
		hasTableQuery: `SELECT COUNT(*) FROM sqlite_schema WHERE type = 'table' AND name = $1`,
	}}
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// A new file is for its owner alone. If it cannot be made, SQLite says why.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		_ = file.Close() // It is empty.
	}
	s := sqliteStore(path)
	version, err := s.version(ctx)
	if err == nil && version == 0 { // Only a new file can be told to shrink when rows are deleted.
		_, err = s.writers.ExecContext(ctx, `PRAGMA auto_vacuum = FULL`)
	}
	if err == nil {
		err = s.migrate(ctx)
	}
	if err == nil {
		err = enableWAL(ctx, s.writers)
	}
	if err != nil {
		if fault := sqliteFault(err); fault != "" && fault != Down {
			err = fmt.Errorf("it is %s: %w", fault, err)
		}
		return nil, errors.Join(fmt.Errorf("open the database %s: %w", path, err), s.Close())
	}
	return s, nil
}

func sqlitePool(path, options string, connections int) *sql.DB {
	escaped := (&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).EscapedPath()
	// Open fails only for a driver that is not linked in.
	db, _ := sql.Open("sqlite", fmt.Sprintf("file:%s?_pragma=busy_timeout(%d)&%s", escaped, sqlitePatience.Milliseconds(), options))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// enableWAL lets readers work beside a writer. SQLite does not wait for other processes here, so we do.
func enableWAL(ctx context.Context, db *sql.DB) error {
	for deadline := time.Now().Add(sqlitePatience); ; time.Sleep(10 * time.Millisecond) {
		_, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if !hasSQLiteCode(err, codes.SQLITE_BUSY) || time.Now().After(deadline) {
			return err
		}
	}
}

func sqliteFault(err error) Fault {
	switch {
	case hasSQLiteCode(err, codes.SQLITE_BUSY, codes.SQLITE_LOCKED):
		return Locked
	case hasSQLiteCode(err, codes.SQLITE_FULL):
		return Full
	case hasSQLiteCode(err, codes.SQLITE_READONLY, codes.SQLITE_PERM):
		return ReadOnly
	case hasSQLiteCode(err, codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB):
		return Corrupt
	case hasSQLiteCode(err, codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN):
		return Down
	}
	return ""
}

func hasSQLiteCode(err error, primary ...int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primary, failure.Code()&0xff)
}
