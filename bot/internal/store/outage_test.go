package store_test

import (
	"errors"
	"net/url"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/testing/postgrestest"
)

func awaitReturn(t *testing.T, s *store.Store) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if err := s.Ping(t.Context()); !errors.Is(err, store.ErrUnavailable) || time.Now().After(deadline) {
			check(t, err)
			return
		}
	}
}

func TestAStoreOutlastsOutages(t *testing.T) {
	for name, outage := range map[string]postgrestest.CableState{"refusing": postgrestest.Refusing, "silent": postgrestest.Silent} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cable, url := postgrestest.LayCable(t, outage)
			s := storetest.Open(t, url)
			failsWith(t, s.SetLanguage(t.Context(), "home", "de"), store.ErrUnavailable)
			cable.Set(postgrestest.Plugged)
			awaitReturn(t, s)
			check(t, s.SetLanguage(t.Context(), "home", "de"))

			failsWith(t, s.InTx(t.Context(), func(tx *store.Store) error {
				check(t, tx.SetLanguage(t.Context(), "home", "en"))
				cable.Set(outage)
				return nil
			}), store.ErrUnavailable)
			// Were each of these to wait for its timeout, the test would never end.
			for range 2000 {
				failsWith(t, s.Ping(t.Context()), store.ErrUnavailable)
			}
			cable.Set(postgrestest.Plugged)
			awaitReturn(t, s)
			settings, err := s.Settings(t.Context(), "home")
			check(t, err)
			same(t, settings.Language, "de")
		})
	}
}

func TestAWrongDatabaseNameIsNoOutage(t *testing.T) {
	address, err := url.Parse(postgrestest.URL(t))
	check(t, err)
	address.Path = "/no_such_database"
	if _, err := store.Open(t.Context(), address.String()); err == nil || errors.Is(err, store.ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}
