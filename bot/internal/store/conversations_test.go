package store_test

import (
	"testing"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestAConversationOutlastsItsProcessButNotAWeekOrItsOwnersWish(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, first := t.Context(), storetest.Open(t, url)
		open := store.Conversation{Talker: store.Talker{User: "ada", Channel: "help"}, Server: "home", Shown: "a", At: fixtureTime}
		private, others := open, open
		private.Private, private.Turn, others.User = true, 1, "bob"
		for _, c := range []store.Conversation{open, private, others} {
			first.Remember(c)
		}
		exported := 0
		check(t, first.Export(ctx, "ada", func(string, store.Record) error {
			exported++
			return nil
		}))
		same(t, exported, 2)
		open.Shown, open.Turn = "b", 2
		first.Remember(open)
		check(t, first.Close())

		s := storetest.Open(t, url)
		found, err := s.Conversations(ctx, "ada", "help", fixtureTime)
		check(t, err)
		same(t, found, []store.Conversation{open, private})

		s.Remember(open)
		_, err = s.Forget(ctx, "ada", fixtureTime)
		check(t, err)
		found, err = s.Conversations(ctx, "ada", "help", fixtureTime)
		check(t, err)
		same(t, len(found), 0)

		db := storetest.Raw(t, url)
		defer db.Close()
		check(t, s.Expire(ctx, fixtureTime.Add(6*day)))
		same(t, lines(t, db, `SELECT user_id FROM conversations`), []string{"bob"})
		check(t, s.Expire(ctx, fixtureTime.Add(7*day)))
		same(t, lines(t, db, `SELECT user_id FROM conversations`), nil)
	})
}
