package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Copied is how many rows of a table were copied.
type Copied struct {
	Table string
	Rows  int
}

// Copy copies a whole database, as it stands at one moment, into one that holds no data. It only
// reads the source. The target gets all rows or none, and only if they read back the same.
func Copy(ctx context.Context, fromURL, toURL string) ([]Copied, error) {
	from, err := readSnapshot(ctx, fromURL)
	if err != nil {
		return nil, fmt.Errorf("the source: %w", err)
	}
	defer from.close()
	version, err := from.version(ctx)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the source: %w", err)
	case version > latestVersion():
		return nil, fmt.Errorf("the source: %w", ErrNewer)
	case version < latestVersion():
		return copyOlder(ctx, from, version, toURL)
	}
	if err := prepareTarget(ctx, toURL); err != nil {
		return nil, fmt.Errorf("the target: %w", err)
	}
	to, err := Open(ctx, toURL)
	if err != nil {
		return nil, fmt.Errorf("the target: %w", err)
	}
	defer to.Close()
	return copyTables(ctx, from, to.writers, !to.IsFile())
}

// copyOlder brings the tables up to date in a file of its own, as the source must stay as it is.
func copyOlder(ctx context.Context, from *session, version int, toURL string) ([]Copied, error) {
	dir, err := os.MkdirTemp("", "sudokubot-copy-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "upgrade.db")
	between := sqliteStore(path)
	defer between.Close()
	if err := between.migrateTo(ctx, version); err != nil {
		return nil, err
	}
	if _, err := copyTables(ctx, from, between.writers, false); err != nil {
		return nil, err
	}
	if err := between.migrate(ctx); err != nil {
		return nil, err
	}
	return Copy(ctx, path, toURL)
}

// prepareTarget refuses a database that holds data, before anything is created in it. A new file
// is for its owner alone, as a backup is.
func prepareTarget(ctx context.Context, url string) error {
	s, err := readSnapshot(ctx, url)
	if errors.Is(err, os.ErrNotExist) && !isPostgres(url) {
		file, err := os.OpenFile(url, os.O_CREATE|os.O_WRONLY, 0o600)
		if err != nil {
			return err
		}
		return file.Close()
	} else if err != nil {
		return err
	}
	defer s.close()
	return s.checkEmpty(ctx)
}

func copyTables(ctx context.Context, from *session, db *sql.DB, postgres bool) (copied []Copied, err error) {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, fmt.Errorf("the target: %w", err)
	}
	to := &session{Tx: tx, postgres: postgres}
	defer to.Rollback() //nolint:errcheck // after a commit it does nothing
	tables, err := to.tables(ctx)
	if err := cmp.Or(err, to.checkEmpty(ctx)); err != nil {
		return nil, fmt.Errorf("the target: %w", err)
	}
	for _, t := range tables {
		rows, err := copyTable(ctx, from, to, t)
		if err != nil {
			return nil, fmt.Errorf("table %s: %w; nothing was copied", t.name, err)
		}
		copied = append(copied, Copied{t.name, rows})
	}
	return copied, to.Commit()
}

func copyTable(ctx context.Context, from, to *session, t table) (int, error) {
	const rowsAtOnce = 200
	var read, written checksum
	var batch []any
	err := from.eachRow(ctx, t, func(row []any) (err error) {
		read.add(row)
		batch = append(batch, row...)
		if read.rows%rowsAtOnce == 0 {
			err, batch = to.insert(ctx, t, batch), nil
		}
		return err
	})
	if err == nil && len(batch) > 0 {
		err = to.insert(ctx, t, batch)
	}
	if err != nil {
		return 0, err
	}
	err = to.eachRow(ctx, t, func(row []any) error {
		written.add(row)
		return nil
	})
	if err == nil && written != read {
		err = errors.New("the copy differs from the source")
	}
	return read.rows, err
}

// checksum stands for some rows, whatever their order, in which the engines differ.
type checksum struct {
	rows int
	sum  uint64
}

func (c *checksum) add(row []any) {
	hash := sha256.Sum256(fmt.Appendf(nil, "%#v", row))
	c.rows, c.sum = c.rows+1, c.sum+binary.BigEndian.Uint64(hash[:])
}
