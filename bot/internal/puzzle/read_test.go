package puzzle

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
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
	"example.com/sudokubot/internal/shortlink"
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
	desk, req := &Service{Lanes: work.New()}, &route.Call{Say: locale.For("en")}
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
		desk, req := &Service{Lanes: work.New()}, &route.Call{Say: locale.For("en")}
		var all sync.WaitGroup
		for _, user := range []string{"ada", "bob", "cy"} {
			all.Go(func() {
				if found, err := desk.Read(work.ForCaller(t.Context(), work.Caller{User: user}), req, Source{Files: slices.Repeat([]chat.Attachment{file}, 2)}); err != nil || found.Trouble == "" {
					t.Errorf("%q, %v", found.Trouble, err)
				}
			})
		}
		all.Wait()
	})
}

func TestShortLinksInFilesAreExpandedWithinOneLimit(t *testing.T) {
	var fetched atomic.Int32
	site := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(out, `{"sudoku": "%081d"}`, 1000+fetched.Add(1))
	}))
	defer site.Close()
	links := func(from, to int) (text string) {
		for i := from; i < to; i++ {
			text += fmt.Sprintf("https://sudoku.coach/en/s/id%d\n", i)
		}
		return text
	}
	wide := "\xff\xfe" + strings.Join(strings.Split(links(0, 2), ""), "\x00") + "\x00"
	say := locale.For("en")
	for name, c := range map[string]struct {
		text    string
		files   []string
		want    int
		trouble string
	}{
		"a file":    {files: []string{links(0, 3)}, want: 3},
		"in UTF-16": {files: []string{wide}, want: 2},
		"too many":  {text: links(0, 4), files: []string{links(4, 8), links(8, 40), links(40, 42)}, want: 10, trouble: say.TooManyShortLinks(10)},
	} {
		fetched.Store(0)
		src := Source{Text: c.text}
		for _, text := range c.files {
			src.Files = append(src.Files, fileOf(1, text))
		}
		desk := &Service{Lanes: work.New(), Links: shortlink.New("", site.URL)}
		found, err := desk.Read(t.Context(), &route.Call{Say: say}, src)
		if err != nil || found.Count() != c.want || int(fetched.Load()) != c.want || found.Trouble != c.trouble {
			t.Errorf("%s: %d puzzles from %d requests, %q, %v", name, found.Count(), fetched.Load(), found.Trouble, err)
		}
	}
}

func TestALongNumberIsAGridOnlyWhereSomeoneAsks(t *testing.T) {
	for unasked, want := range map[bool]int{false: 1, true: 0} {
		var found Found
		reader := textReader{lanes: work.New(), say: locale.For("en"), unasked: unasked, found: &found}
		if err := reader.read(t.Context(), "1234341221434312"); err != nil || len(found.Puzzles) != want || found.Trouble != "" {
			t.Errorf("unasked %t: %d variants, %q, %v", unasked, len(found.Puzzles), found.Trouble, err)
		}
	}
}
