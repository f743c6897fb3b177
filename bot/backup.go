package bot

import (
	"context"
	"fmt"
	"io"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/config"
)

// Backup copies the SQLite database to a file that does not exist yet. The bot may be running.
func Backup(ctx context.Context, cfg config.Config, file string) error {
	return store.Backup(ctx, cfg.Database.URL.Reveal(), file)
}

// CopyDatabase copies all data to a database that holds none, checks the copy, and writes to out
// what it copied. Each may be a SQLite file or PostgreSQL. It does not change the source.
func CopyDatabase(ctx context.Context, from, to config.DatabaseURL, out io.Writer) error {
	copied, err := store.Copy(ctx, from.Reveal(), to.Reveal())
	if err != nil {
		return err
	}
	total := 0
	for _, table := range copied {
		fmt.Fprintf(out, "%8d %s\n", table.Rows, table.Table)
		total += table.Rows
	}
	_, err = fmt.Fprintf(out, "Copied %d rows from %v to %v, and checked them all.\n", total, from, to)
	return err
}
