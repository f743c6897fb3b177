package store_test

import (
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestGamesDoNotShowThatTheBotHasJoinedAServer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		startGame(t, s, noon)
		for range 2 {
			check(t, s.NoteMember(t.Context(), "club"))
		}
		check(t, s.SetLanguage(t.Context(), "zoo", "de"))
		got, err := s.JoinedServers(t.Context())
		check(t, err)
		same(t, got, []chat.ServerID{"club", "zoo"})
	})
}
