// Package postgrestest gives tests empty databases on the PostgreSQL whose URL is in
// SUDOKUBOT_TEST_POSTGRES. Without it, they skip.
package postgrestest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
)

// URL names a new schema.
func URL(tb testing.TB) string {
	tb.Helper()
	base := os.Getenv("SUDOKUBOT_TEST_POSTGRES")
	if base == "" {
		tb.Skip("skipped: SUDOKUBOT_TEST_POSTGRES holds no URL")
	}
	address, err := url.Parse(base)
	if err != nil {
		tb.Fatal(err)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	execute(tb, base, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { execute(tb, base, "DROP SCHEMA "+schema+" CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	query.Set("connect_timeout", "30") // A busy machine is no outage.
	address.RawQuery = query.Encode()
	return address.String()
}

func execute(tb testing.TB, url, statement string) {
	tb.Helper()
	db, err := sql.Open("pgx", url)
	if err != nil {
		tb.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(statement); err != nil {
		tb.Fatal(err)
	}
}
