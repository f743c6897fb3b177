package shortlink

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/sudokubot/solver/notation"
)

const (
	bare    = `{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],ca:[{v:'title: Fïr'}]}`
	classic = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
)

// standIn serves both sites, and counts its requests and those that reach another server.
func standIn(t *testing.T) (e *Expander, asked, strayed *atomic.Int32) {
	asked, strayed = new(atomic.Int32), new(atomic.Int32)
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Add(1) }))
	long, _ := notation.LongLink(bare)
	answers := map[string]string{
		"/api/puzzle/bare": bare, "/api/puzzle/ann/f%C3%AFr": strings.TrimPrefix(long, "https://sudokupad.app/"),
		"/api/puzzle/page": "<html>", "/api/puzzle/huge": "{" + strings.Repeat(" ", largestAnswer),
		"/beapi/get-sudoku/Ab1":  `{"sudoku":"` + classic + `","blocked":false}`,
		"/beapi/get-sudoku/own":  `{"sudoku":"` + classic + `","custom_constraints":[{"name":"Doublers"}]}`,
		"/beapi/get-sudoku/gone": `{"sudoku":"` + classic + `","blocked":true}`,
	}
	moves := map[string]string{"/api/puzzle/moved": "/api/puzzle/bare", "/api/puzzle/away": other.URL, "/api/puzzle/loop": "/api/puzzle/loop"}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		if to, ok := moves[r.URL.Path]; ok {
			http.Redirect(w, r, to, http.StatusFound)
		} else if answer, ok := answers[r.URL.EscapedPath()]; ok {
			_, _ = w.Write([]byte(answer))
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(other.Close)
	t.Cleanup(site.Close)
	return New(site.URL+"/", site.URL), asked, strayed
}

func TestShortLinksBecomePuzzles(t *testing.T) {
	e, _, _ := standIn(t)
	for _, text := range []string{
		"https://sudokupad.app/bare", "Try <https://sudokupad.app/ann/f%C3%AFr?setting-nogrid=1>!", "see sudokupad.app/moved.",
		"[this](https://app.crackingthecryptic.com/sudoku/bare)", "**https://sudokupad.app/?puzzleid=bare**",
	} {
		long, err := e.Expand(t.Context(), text)
		var titles []string
		for p, err := range notation.Read(strings.NewReader(long)) {
			if err == nil {
				titles = append(titles, p.Position().Title)
			}
		}
		if err != nil || len(titles) != 1 || titles[0] != "Fïr" {
			t.Errorf("%s gives %s, %v", text, long, err)
		}
	}
	long, _ := e.Expand(t.Context(), "https://sudoku.coach/de/s/Ab1, please")
	for p, err := range notation.Read(strings.NewReader(long)) {
		if err != nil || p.Position().Givens[0] != 5 {
			t.Errorf("%s is read with %v", long, err)
		}
	}
}

func TestALinkThatFailsStaysAsItIs(t *testing.T) {
	e, _, strayed := standIn(t)
	for text, want := range map[string]error{
		"sudokupad.app/none": ErrNotFound, "sudoku.coach/en/s/gone": ErrNotFound, "sudokupad.app/page": ErrUnavailable,
		"sudokupad.app/huge": ErrUnavailable, "sudokupad.app/away": ErrUnavailable, "sudokupad.app/loop": ErrUnavailable,
	} {
		if got, err := e.Expand(t.Context(), text); got != text || !errors.Is(err, want) {
			t.Errorf("%s gives %s, %v", text, got, err)
		}
	}
	if strayed.Load() != 0 {
		t.Error("a redirect to another server was followed")
	}
}

func TestNothingElseIsAskedFor(t *testing.T) {
	e, asked, _ := standIn(t)
	long, _ := notation.LongLink(bare)
	for _, text := range []string{long, "https://sudokupad.app/", "https://sudokupad.app/a/%2E%2E/b", "https://notsudokupad.app/bare", classic} {
		if got, err := e.Expand(t.Context(), text); got != text || err != nil || asked.Load() != 0 {
			t.Errorf("%s gives %s, %v, after %d requests", text, got, err, asked.Load())
		}
	}
	const both = "sudokupad.app/bare sudoku.coach/en/s/Ab1"
	for _, off := range []*Expander{nil, New("", "")} {
		if got, err := off.Expand(t.Context(), both); got != both || err != nil {
			t.Errorf("switched off, it gives %s, %v", got, err)
		}
	}
	if got, _ := New("", e.coach).Expand(t.Context(), both); !strings.HasPrefix(got, "sudokupad.app/bare ") || asked.Load() != 1 {
		t.Errorf("with one site, it gives %s after %d requests", got, asked.Load())
	}
}

func TestRequestsAreCachedAndLimited(t *testing.T) {
	e, asked, _ := standIn(t)
	text := "sudokupad.app/bare"
	for i := range 2 * MostLinks {
		text += fmt.Sprintf(" sudokupad.app/none%d", i)
	}
	for range 2 {
		if _, err := e.Expand(t.Context(), text); !errors.Is(err, ErrNotFound) || asked.Load() != MostLinks {
			t.Errorf("%v after %d requests", err, asked.Load())
		}
	}
}

func TestTheCacheDropsItsOldestAndWhatHasExpired(t *testing.T) {
	f := newFetcher()
	for i := range 20 {
		f.remember(fmt.Sprint(i), entry{strings.Repeat("x", cacheBytes/10), time.Now().Add(time.Duration(18-i) * time.Hour)})
	}
	for key, want := range map[string]bool{"0": false, "15": true, "19": false} {
		if _, ok := f.recall(key); ok != want || f.bytes > cacheBytes {
			t.Errorf("entry %s is known: %t, with %d bytes", key, ok, f.bytes)
		}
	}
}

func TestASettersOwnRulesAreNotDropped(t *testing.T) {
	e, _, _ := standIn(t)
	long, _ := e.Expand(t.Context(), "https://sudoku.coach/en/collections/odd/s/own")
	for p, err := range notation.Read(strings.NewReader(long)) {
		if understood, _ := notation.Understand(t.Context(), p.Position()); err != nil || !understood.Unread {
			t.Errorf("%s is read as a classic, with %v", long, err)
		}
	}
}
