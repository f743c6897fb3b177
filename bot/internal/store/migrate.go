package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"
)

// A migration is a file of plain SQL for both engines, named "00007_topic.sql". Once released it
// never changes, and there is no way down but a backup.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate applies all that is missing in one transaction, so that processes which start together
// take turns, and a failure leaves the database as it was.
func (e *engine) migrate(ctx context.Context) error { return e.migrateTo(ctx, math.MaxInt) }

func (e *engine) migrateTo(ctx context.Context, version int) error {
	return e.transact(ctx, func(tx *Store) error {
		if err := tx.lock(ctx, "migrate"); err != nil {
			return err
		}
		current, err := tx.version(ctx)
		if err != nil {
			return err
		}
		files, err := fs.ReadDir(migrations, "migrations")
		if err != nil {
			return err
		}
		if latest := latestVersion(); current > latest {
			return fmt.Errorf("%w (its tables are at version %d, and this program knows %d)", ErrNewer, current, latest)
		}
		for _, file := range files {
			if versionOf(file) <= current || versionOf(file) > version {
				continue
			}
			if err := tx.apply(ctx, file); err != nil {
				return fmt.Errorf("migration %s: %w", file.Name(), err)
			}
		}
		return nil
	})
}

func latestVersion() int {
	files, _ := fs.ReadDir(migrations, "migrations") // They are embedded.
	return versionOf(files[len(files)-1])
}

func versionOf(file fs.DirEntry) int {
	number, _, _ := strings.Cut(file.Name(), "_")
	version, _ := strconv.Atoi(number)
	return version
}

func (s *Store) version(ctx context.Context) (version int, err error) {
	var tables int
	if err := s.one(ctx, s.hasTableQuery, "schema_version").scan(&tables); err != nil || tables == 0 {
		return 0, err
	}
	err = s.one(ctx, `SELECT version FROM schema_version`).scan(&version)
	return version, err
}

func (s *Store) apply(ctx context.Context, file fs.DirEntry) error {
	script, err := migrations.ReadFile("migrations/" + file.Name())
	if err != nil {
		return err
	}
	if _, err := s.exec(ctx, string(script)); err != nil {
		return err
	}
	_, err = s.exec(ctx, `UPDATE schema_version SET version = $1`, versionOf(file))
	return err
}
