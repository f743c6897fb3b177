package shortlink

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
)

const (
	timeout       = 5 * time.Second
	largestAnswer = 512 << 10 // bytes
	mostRedirects = 3
	mostAtOnce    = 8 // requests; more fail at once, so that a slow site holds up little

	cacheBytes = 8 << 20
	entryBytes = 200 // what an entry costs beside its texts
	// A puzzle seldom changes under its link, but one that is missing may be published soon.
	keepFound, keepMissing = 24 * time.Hour, time.Minute
)

type fetcher struct {
	client  http.Client
	running chan struct{}
	calls   singleflight.Group

	mu    sync.Mutex
	cache map[string]entry
	// order holds the cache's keys, the oldest first.
	order []string
	bytes int
}

// An entry without a link says that there is no such puzzle.
type entry struct {
	long    string
	expires time.Time
}

func newFetcher() *fetcher {
	return &fetcher{
		client:  http.Client{Timeout: timeout, CheckRedirect: stayOnSite},
		running: make(chan struct{}, mostAtOnce),
		cache:   map[string]entry{},
	}
}

func stayOnSite(next *http.Request, before []*http.Request) error {
	if first := before[0].URL; next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(before) > mostRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

// get asks once for all who want the same puzzle, and goes on if the first of them leaves.
func (f *fetcher) get(ctx context.Context, source string, convert converter) (string, error) {
	if known, ok := f.recall(source); ok && known.long == "" {
		return "", ErrNotFound
	} else if ok {
		return known.long, nil
	}
	call := f.calls.DoChan(source, func() (any, error) {
		long, err := f.request(context.WithoutCancel(ctx), source, convert)
		if err == nil {
			f.remember(source, entry{long, time.Now().Add(keepFound)})
		} else if errors.Is(err, ErrNotFound) {
			f.remember(source, entry{"", time.Now().Add(keepMissing)})
		}
		return long, err
	})
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case result := <-call:
		long, _ := result.Val.(string)
		return long, result.Err
	}
}

func (f *fetcher) request(ctx context.Context, source string, convert converter) (string, error) {
	select {
	case f.running <- struct{}{}:
		defer func() { <-f.running }()
	default:
		return "", ErrUnavailable
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, source, nil)
	if err != nil {
		return "", ErrUnavailable
	}
	request.Header.Set("User-Agent", "sudokubot")
	response, err := f.client.Do(request)
	if err != nil {
		return "", ErrUnavailable
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode == http.StatusNotFound || response.StatusCode == http.StatusGone {
		return "", ErrNotFound
	}
	stored, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer+1))
	if err != nil || response.StatusCode != http.StatusOK || len(stored) > largestAnswer {
		return "", ErrUnavailable
	}
	return convert(stored)
}

func (f *fetcher) recall(source string) (entry, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	known, ok := f.cache[source]
	return known, ok && time.Now().Before(known.expires)
}

func (f *fetcher) remember(source string, e entry) {
	f.mu.Lock()
	defer f.mu.Unlock()
	old, ok := f.cache[source]
	if !ok {
		f.order, f.bytes = append(f.order, source), f.bytes+len(source)+entryBytes
	}
	f.cache[source], f.bytes = e, f.bytes+len(e.long)-len(old.long)
	for f.bytes > cacheBytes {
		oldest := f.order[0]
		f.order, f.bytes = f.order[1:], f.bytes-len(oldest)-entryBytes-len(f.cache[oldest].long)
		delete(f.cache, oldest)
	}
}
