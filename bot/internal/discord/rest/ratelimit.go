package rest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/discord/retry"
)

// Discord allows 50 requests in any second, which the rate and the burst must not pass together.
const (
	globalRate  = 40
	globalBurst = 10
)

// Discord bans an address that gets 10,000 refusals in ten minutes. These allow 8,000.
const (
	refusalRate  = 10
	refusalBurst = 2000
)

// limiter keeps calls within Discord's rate limits. It remembers a bucket only while that is in
// use or exhausted, so its size does not grow with the number of interactions.
type limiter struct {
	pace, refusals *rate.Limiter

	mu          sync.Mutex
	buckets     map[string]*bucket
	pausedUntil time.Time // by a global 429, or too many refusals
}

// bucket lets one call through at a time, since only its answer says whether another may follow.
type bucket struct {
	busy       chan struct{}
	emptyUntil time.Time // guarded by busy
	users      int       // guarded by limiter.mu
}

// claim is one call's right to use a bucket.
type claim struct {
	limiter *limiter
	bucket  *bucket
	key     string
	global  bool
}

func newLimiter() *limiter {
	return &limiter{
		pace:     rate.NewLimiter(globalRate, globalBurst),
		refusals: rate.NewLimiter(refusalRate, refusalBurst),
		buckets:  map[string]*bucket{},
	}
}

func (l *limiter) acquire(ctx context.Context, call Call) (claim, error) {
	c := claim{limiter: l, key: cmp.Or(call.Bucket, call.Method+call.Path), global: call.Secret == ""}
	l.mu.Lock()
	c.bucket = l.buckets[c.key]
	if c.bucket == nil {
		c.bucket = &bucket{busy: make(chan struct{}, 1)}
		l.buckets[c.key] = c.bucket
	}
	c.bucket.users++
	l.mu.Unlock()
	select {
	case c.bucket.busy <- struct{}{}:
		return c, nil
	case <-ctx.Done():
		c.leave()
		return claim{}, ctx.Err()
	}
}

func (c claim) release() {
	emptyFor := time.Until(c.bucket.emptyUntil)
	<-c.bucket.busy
	if emptyFor > 0 {
		time.AfterFunc(emptyFor, c.leave)
		return
	}
	c.leave()
}

func (c claim) leave() {
	c.limiter.mu.Lock()
	defer c.limiter.mu.Unlock()
	c.bucket.users--
	if c.bucket.users == 0 {
		delete(c.limiter.buckets, c.key)
	}
}

// wait blocks until a request may be sent.
func (c claim) wait(ctx context.Context) error {
	if err := retry.Sleep(ctx, time.Until(c.bucket.emptyUntil)); err != nil || !c.global {
		return err
	}
	for {
		if err := retry.Sleep(ctx, c.limiter.paused()); err != nil {
			return err
		}
		// A pause may begin while the call waits for its place.
		if c.limiter.pace.Wait(ctx) != nil {
			return cmp.Or(ctx.Err(), context.DeadlineExceeded) // It gives up when it sees that coming.
		}
		if c.limiter.paused() <= 0 {
			return nil
		}
	}
}

// Paused returns how much longer all calls with the bot's token are held back.
func (r *Client) Paused() time.Duration { return r.limits.paused() }

func (l *limiter) paused() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.pausedUntil)
}

func (l *limiter) pause(until time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until.After(l.pausedUntil) {
		l.pausedUntil = until
	}
}

// observe learns from an answer, and reports whether it was a 429.
func (c claim) observe(header http.Header, err error) bool {
	if header.Get("X-RateLimit-Remaining") == "0" {
		c.bucket.emptyUntil = inSeconds(headerSeconds(header, "X-RateLimit-Reset-After"))
	}
	refusal, ok := errors.AsType[*apiError](err)
	if !ok {
		return false
	}
	switch refusal.Status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		c.limiter.pause(time.Now().Add(c.limiter.refusals.Reserve().Delay()))
	}
	if refusal.Status != http.StatusTooManyRequests {
		return false
	}
	c.bucket.emptyUntil = inSeconds(cmp.Or(refusal.RetryAfter, headerSeconds(header, "Retry-After"), 1))
	if refusal.Global || header.Get("X-RateLimit-Global") != "" {
		c.limiter.pause(c.bucket.emptyUntil)
	}
	return true
}

// headerSeconds is zero if the header is absent or not a number.
func headerSeconds(header http.Header, name string) float64 {
	seconds, _ := strconv.ParseFloat(header.Get(name), 64)
	return seconds
}

func inSeconds(seconds float64) time.Time {
	return time.Now().Add(time.Duration(seconds * float64(time.Second)))
}
