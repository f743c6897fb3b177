package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
)

// Fault is why a database cannot be used.
type Fault string

// The faults.
const (
	Down     Fault = "down"
	Full     Fault = "full"
	Locked   Fault = "locked"
	ReadOnly Fault = "read-only"
	Corrupt  Fault = "corrupt"
)

// Faults lists the faults.
func Faults() []Fault { return []Fault{Down, Full, Locked, ReadOnly, Corrupt} }

// HealthError is a fault, with what the database said.
type HealthError struct {
	Fault Fault
	Cause error
}

func (e *HealthError) Error() string { return fmt.Sprintf("the database is %s: %v", e.Fault, e.Cause) }

// probeSize is more than the spare room in a few pages, so that a database that cannot grow fails.
const probeSize = 32 << 10

// Probe reads, writes a row and deletes it again. It returns nil if all that works before ctx ends.
func (s *Store) Probe(ctx context.Context) *HealthError {
	if err := s.Ping(ctx); err != nil {
		return s.diagnose(err, Down)
	}
	commits, key := s.commits.Load(), "probe-"+rand.Text()
	err := s.InTx(ctx, func(tx *Store) error {
		if err := s.checkAccess(ctx, tx); err != nil {
			return err
		}
		_, err := tx.exec(ctx, `INSERT INTO kept (hash, data, used_at) VALUES ($1, $2, 0)`, key, strings.Repeat("A", probeSize))
		return err
	})
	if err == nil {
		_, err = s.exec(ctx, `DELETE FROM kept WHERE hash = $1`, key)
	}
	// Waiting behind our own writers is load, and no fault.
	if ctx.Err() != nil && s.commits.Load() > commits {
		return nil
	}
	return s.diagnose(err, Locked)
}

// Inspect looks for damage in all of a SQLite file, and so takes longer the larger that is.
// PostgreSQL reports its own.
func (s *Store) Inspect(ctx context.Context) *HealthError {
	if s.path == "" {
		return nil
	}
	// A new connection has no pages cached, and notices if the file is gone.
	db := sqlitePool(s.path, "mode=ro", 1)
	defer db.Close()
	var verdict string
	err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		return &HealthError{Corrupt, errors.New(strings.Join(strings.Fields(verdict), " "))}
	}
	return s.diagnose(err, Down)
}

// IsFile reports whether the database is a SQLite file.
func (s *Store) IsFile() bool { return s.path != "" }

func (s *Store) diagnose(err error, otherwise Fault) *HealthError {
	if err == nil {
		return nil
	}
	return &HealthError{cmp.Or(s.faultOf(err), otherwise), err}
}
