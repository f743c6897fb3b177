package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies a SQLite database to a new file, as it stands at one moment, while others go on
// using it. It changes nothing in the original, so it also copies one of another version.
func Backup(ctx context.Context, url, file string) error {
	if isPostgres(url) {
		return errors.New("backup copies SQLite databases; for PostgreSQL, use pg_dump")
	}
	if _, err := os.Stat(url); err != nil {
		return fmt.Errorf("there is no database to copy; name it with --database-url: %w", err)
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s already exists; choose another name", file)
	}
	// The copy gets its name only once it is whole and on the disk.
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".*.partial")
	if err != nil {
		return fmt.Errorf("write %s: %w", file, err)
	}
	defer os.Remove(partial.Name())
	db := sqlitePool(url, "mode=ro", 1)
	defer db.Close()
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, partial.Name())
	err = errors.Join(err, partial.Sync(), partial.Close())
	if err != nil {
		return fmt.Errorf("copy %s: %w", url, err)
	}
	return os.Rename(partial.Name(), file)
}
