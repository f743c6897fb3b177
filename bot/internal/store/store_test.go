package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/variant"
)

var noon = time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)

const day = 24 * time.Hour

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(variant.Cells{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func failsWith(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
	}
}

func TestManyProcessesMayOpenANewDatabaseAtOnce(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		var group errgroup.Group
		for range 6 {
			group.Go(func() error {
				s, err := store.Open(t.Context(), url)
				if err != nil {
					return err
				}
				return errors.Join(s.SetLanguage(t.Context(), "home", "de"), s.Close())
			})
		}
		check(t, group.Wait())
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		db := storetest.Raw(t, url)
		defer db.Close()
		_, err := db.Exec(`CREATE TABLE schema_version (version BIGINT); INSERT INTO schema_version VALUES (9999)`)
		check(t, err)
		before, _ := os.ReadFile(url)
		_, err = store.Open(t.Context(), url)
		failsWith(t, err, store.ErrNewer)
		if after, _ := os.ReadFile(url); !bytes.Equal(before, after) {
			t.Error("the file has changed")
		}
		if _, err := db.Exec(`SELECT 1 FROM kept`); err == nil {
			t.Error("a table was added")
		}
	})
}

func TestOpenTakesAnyFileNameAndNamesABadOne(t *testing.T) {
	odd := filepath.Join(t.TempDir(), "100% #1.db")
	storetest.Open(t, odd)
	_, err := os.Stat(odd)
	check(t, err)
	missing := filepath.Join(t.TempDir(), "no", "such.db")
	if _, err := store.Open(t.Context(), missing); err == nil || !strings.Contains(err.Error(), missing) {
		t.Errorf("got %v", err)
	}
}

func TestAFailedTransactionLeavesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		regret := errors.New("regret")
		failsWith(t, s.InTx(t.Context(), func(tx *store.Store) error {
			check(t, tx.InTx(t.Context(), func(inner *store.Store) error { return inner.SetLanguage(t.Context(), "home", "de") }))
			return regret
		}), regret)
		settings, err := s.Settings(t.Context(), "home")
		check(t, err)
		same(t, settings, store.Settings{})
	})
}

func TestKeptRowsExpireAfterTheirLastUse(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		data := []byte{0, 255, 'x'}
		key, err := s.Keep(t.Context(), store.Actor{At: noon}, data)
		check(t, err)
		for _, after := range []time.Duration{89 * day, 178 * day} {
			got, err := s.Kept(t.Context(), key, noon.Add(after))
			check(t, err)
			same(t, got, data)
		}
		_, err = s.Kept(t.Context(), key, noon.Add(269*day))
		failsWith(t, err, store.ErrNotFound)
		_, err = s.Keep(t.Context(), store.Actor{At: noon.Add(269 * day)}, data)
		check(t, err)
		_, err = s.Kept(t.Context(), key, noon.Add(269*day))
		check(t, err)
	})
}

func TestChannelsInheritTheirSettings(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		check(t, s.SetChannel(ctx, "home", "", store.ChannelSettings{Posted: store.PostedBoard}))
		check(t, s.SetChannel(ctx, "home", "help", store.ChannelSettings{Posted: store.PostedOpen}))
		check(t, s.SetChannel(ctx, "home", "help", store.ChannelSettings{Pictures: store.PicturesRead, Variants: store.VariantsAnswered}))
		check(t, s.SetChannel(ctx, "away", "general", store.ChannelSettings{Posted: store.PostedNothing}))
		settings, err := s.Settings(ctx, "home")
		check(t, err)
		same(t, settings.In("thread", "help"), store.ChannelSettings{Posted: store.PostedOpen, Pictures: store.PicturesRead, Variants: store.VariantsAnswered})
		same(t, settings.In("general", ""), store.ChannelSettings{Posted: store.PostedBoard, Pictures: store.PicturesIgnored, Variants: store.VariantsIgnored})
	})
}

func TestAResultReplacesThePlayersEarlierOne(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		result := store.Result{Server: "home", Kind: store.NightResult, Event: "7", User: "ada", At: noon, Points: 5, Took: time.Minute}
		check(t, s.RecordResult(t.Context(), result))
		result.Points, result.Place = 9, 1
		check(t, s.RecordResult(t.Context(), result))
		got, err := s.Results(t.Context(), "home", store.NightResult, "7")
		check(t, err)
		same(t, got, []store.Result{result})
		check(t, s.RetractResults(t.Context(), "home", store.NightResult, "7"))
		got, err = s.Results(t.Context(), "home", store.NightResult, "7")
		check(t, err)
		same(t, got, nil)
	})
}

func TestANewFileIsForItsOwnerAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows has no such modes")
	}
	path := storetest.SQLiteURL(t)
	startGame(t, storetest.Open(t, path), noon)
	for _, name := range []string{path, path + "-wal"} {
		file, err := os.Stat(name)
		check(t, err)
		same(t, file.Mode().Perm(), 0o600)
	}
}
