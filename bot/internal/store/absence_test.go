package store_test

import (
	"slices"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestServersWithDataAreListedOnce(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		s := storetest.Open(t, url)
		g := startGame(t, s, noon)
		for _, server := range []chat.ServerID{"", "away", "zoo"} {
			g.Server = server
			_, err := s.StartGame(t.Context(), g)
			check(t, err)
		}
		check(t, s.NoteRemoval(t.Context(), "zoo", noon))
		got, err := s.ServersWithData(t.Context())
		if want := []chat.ServerID{"away", "home", "zoo"}; err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	})
}
