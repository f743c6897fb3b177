package rest

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/discord/retry"
)

const (
	// Discord allows 50 requests in any second, which the rate and the burst must not pass together.
	globalRate  = 40
	globalBurst = 10
	// Discord bans an address that gets 10,000 refusals in ten minutes. These allow 8,000.
	refusalRate  = 10
	refusalBurst = 2000

	rememberedBuckets = 4096
	// resetMargin makes up for the library rounding a wait down.
	resetMargin = 2 * time.Millisecond
)

// bucket is one of the library's rate limiters. Each serves one route, since a limiter never
// forgets. Calls queue at turn, since they could not be cancelled in the library's own queue.
type bucket struct {
	*discordgo.RateLimiter
	turn chan struct{}
}

func newBucket() bucket { return bucket{discordgo.NewRatelimiter(), make(chan struct{}, 1)} }

func (b bucket) wait(ctx context.Context) error {
	if wait := b.GetWaitTime(b.GetBucket(""), 1); wait > 0 {
		return retry.Sleep(ctx, wait+resetMargin)
	}
	return ctx.Err()
}

// botLimits are the limits on all calls with the bot's token.
type botLimits struct {
	buckets        *lru.Cache[string, bucket]
	pace, refusals *rate.Limiter

	mu          sync.Mutex
	pausedUntil time.Time // by a global 429, or too many refusals
}

func newBotLimits() *botLimits {
	buckets, _ := lru.New[string, bucket](rememberedBuckets) // It fails only for a size below 1.
	return &botLimits{
		buckets:  buckets,
		pace:     rate.NewLimiter(globalRate, globalBurst),
		refusals: rate.NewLimiter(refusalRate, refusalBurst),
	}
}

func (l *botLimits) bucket(name string) bucket {
	l.mu.Lock()
	defer l.mu.Unlock()
	b, known := l.buckets.Get(name)
	if !known {
		b = newBucket()
		l.buckets.Add(name, b)
	}
	return b
}

func (l *botLimits) wait(ctx context.Context) error {
	for {
		if err := retry.Sleep(ctx, l.paused()); err != nil {
			return err
		}
		if l.pace.Wait(ctx) != nil {
			return cmp.Or(ctx.Err(), context.DeadlineExceeded) // It gives up when it sees that coming.
		}
		if l.paused() <= 0 { // A pause may begin while the call waits for its place.
			return nil
		}
	}
}

// Paused returns how much longer all calls with the bot's token are held back.
func (r *Client) Paused() time.Duration { return r.limits.paused() }

func (l *botLimits) paused() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.pausedUntil)
}

func (l *botLimits) pause(length time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until := time.Now().Add(length); until.After(l.pausedUntil) {
		l.pausedUntil = until
	}
}
