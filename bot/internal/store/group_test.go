package store_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestAChangeThatFailsInAGroupFailsAlone(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		s, errOdd := storetest.Open(t, url), errors.New("odd")
		var all sync.WaitGroup
		for i := range 100 {
			all.Go(func() {
				err := s.InGroup(t.Context(), func(ctx context.Context, tx *store.Store) error {
					err := tx.RecordResult(ctx, store.Result{Server: "home", Kind: store.PlayResult, Event: "one", User: chat.UserID(fmt.Sprint(i)), At: time.Now(), Hints: i % 2})
					if err == nil && i%2 == 1 {
						return errOdd
					}
					return err
				})
				if (err != nil) != (i%2 == 1) {
					t.Errorf("change %d: %v", i, err)
				}
			})
		}
		all.Wait()
		results, err := s.Results(t.Context(), "home", store.PlayResult, "one")
		check(t, err)
		same(t, len(results), 50)
		for _, r := range results {
			same(t, r.Hints, 0)
		}
	})
}
