// Package storetest gives tests empty databases on both engines. PostgreSQL is the one whose URL
// is in SUDOKUBOT_TEST_POSTGRES; without it, those tests skip.
package storetest

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/testing/postgrestest"
)

// Engine is a kind of database.
type Engine struct {
	Name string
	// NewURL names an empty database that lasts as long as the test.
	NewURL func(testing.TB) string
}

// Engines lists SQLite and PostgreSQL.
func Engines() []Engine { return []Engine{{"sqlite", SQLiteURL}, {"postgres", postgrestest.URL}} }

// Each runs a test on a new store of each engine.
func Each(t *testing.T, test func(*testing.T, *store.Store)) {
	t.Helper()
	EachURL(t, func(t *testing.T, url string) { test(t, Open(t, url)) })
}

// EachURL runs a test on an empty database of each engine, which it may open as often as it likes.
func EachURL(t *testing.T, test func(t *testing.T, url string)) {
	t.Helper()
	for _, engine := range Engines() {
		t.Run(engine.Name, func(t *testing.T) { test(t, engine.NewURL(t)) })
	}
}

// Open opens a store until the end of the test.
func Open(tb testing.TB, url string) *store.Store {
	tb.Helper()
	s, err := store.Open(tb.Context(), url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { s.Close() })
	return s
}

// SQLiteURL names a file that is not there yet.
func SQLiteURL(tb testing.TB) string { return filepath.Join(tb.TempDir(), "test.db") }

// Raw opens a database behind the store's back. The caller closes it.
func Raw(tb testing.TB, url string) *sql.DB {
	tb.Helper()
	driver := "pgx"
	if !strings.Contains(url, "://") { // A bot may be writing just then.
		driver, url = "sqlite", url+"?_pragma=busy_timeout(30000)&_txlock=immediate"
	}
	db, err := sql.Open(driver, url)
	if err != nil {
		tb.Fatal(err)
	}
	return db
}
