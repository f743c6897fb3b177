package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

func fileOf(size int64, text string) chat.Attachment {
	return chat.Attachment{Size: size, Fetch: func(_ context.Context, limit int64) ([]byte, error) {
		if int64(len(text)) > limit {
			return nil, chat.ErrTooLarge
		}
		return []byte(text), nil
	}}
}

func TestAFullFileIsCountedThoughItsSizeWasUnderstated(t *testing.T) {
	const lines = maxTextFile / 82
	var text strings.Builder
	for n := range lines {
		fmt.Fprintf(&text, "%06d%s\n", n, strings.Repeat("0", 73)+"12")
	}
	desk, req := &Desk{Lanes: work.New()}, &route.Call{Say: locale.For("en")}
	found, err := desk.Read(t.Context(), req, Source{Files: []chat.Attachment{fileOf(1, text.String())}})
	if err != nil || found.Trouble != "" || found.Count() != lines || len(found.Puzzles) != mostKept {
		t.Errorf("%d puzzles, %d kept, %q, %v", found.Count(), len(found.Puzzles), found.Trouble, err)
	}
}

func TestLargeFilesAreFetchedOneAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var fetching atomic.Int32
		file := chat.Attachment{ContentType: "image/png", Size: 30 << 20, Fetch: func(context.Context, int64) ([]byte, error) {
			defer fetching.Add(-1)
			if n := fetching.Add(1); n > 1 {
				t.Errorf("%d at once", n)
			}
			time.Sleep(time.Second)
			return nil, nil
		}}
		desk, req := &Desk{Lanes: work.New()}, &route.Call{Say: locale.For("en")}
		var all sync.WaitGroup
		for _, user := range []string{"ada", "bob", "cy"} {
			all.Go(func() {
				if found, err := desk.Read(work.For(t.Context(), user), req, Source{Files: slices.Repeat([]chat.Attachment{file}, 2)}); err != nil || found.Trouble == "" {
					t.Errorf("%q, %v", found.Trouble, err)
				}
			})
		}
		all.Wait()
	})
}
