package store_test

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/testing/postgrestest"
)

func wantFault(t *testing.T, s *store.Store, want store.Fault) {
	t.Helper()
	ctx := t.Context()
	if want == store.Locked {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 5*time.Second)
		defer cancel()
	}
	if got := cmp.Or(s.Inspect(ctx), s.Probe(ctx), &store.HealthError{}); got.Fault != want {
		t.Errorf("got %v, want the fault %q", got, want)
	}
}

func TestAHealthyDatabaseIsLeftAsItWas(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		wantFault(t, storetest.Open(t, url), "")
		same(t, everything(t, url), nil)
	})
}

func TestFaultsOfAFileAreNamed(t *testing.T) {
	for want, pragma := range map[store.Fault]string{
		store.Full: "max_page_count = 1", store.ReadOnly: "query_only = 1", store.Locked: "busy_timeout = 0", store.Corrupt: "wal_checkpoint(TRUNCATE)",
	} {
		t.Run(string(want), func(t *testing.T) {
			url := storetest.SQLiteURL(t)
			s := storetest.Open(t, url)
			check(t, s.ExecOnWriter("VACUUM; PRAGMA "+pragma))
			switch want {
			case store.Locked:
				holdLock(t, url, "DELETE FROM games")
			case store.Corrupt:
				data, err := os.ReadFile(url)
				check(t, err)
				copy(data[len(data)-8192:], bytes.Repeat([]byte{0xff}, 8192))
				check(t, os.WriteFile(url, data, 0o600))
			}
			wantFault(t, s, want)
		})
	}
}

func holdLock(t *testing.T, url, statement string) {
	t.Helper()
	db := storetest.Raw(t, url)
	t.Cleanup(func() { db.Close() })
	tx, err := db.BeginTx(t.Context(), nil)
	check(t, err)
	_, err = tx.Exec(statement)
	check(t, err)
}

func TestFaultsOfPostgreSQLAreNamed(t *testing.T) {
	url := postgrestest.URL(t)
	s := storetest.Open(t, url)
	wantFault(t, storetest.Open(t, url+"&default_transaction_read_only=on"), store.ReadOnly)
	holdLock(t, url, "LOCK TABLE games")
	wantFault(t, s, store.Locked)
}
