// Package retry holds the waits between one try and the next.
package retry

import (
	"context"
	"math/rand/v2"
	"time"
)

// Backoff is a wait that doubles with each failure.
type Backoff struct{ First, Longest time.Duration }

// After returns the wait after so many failures in a row. It is cut by up to half at random, so
// that those who failed together do not return together.
func (b Backoff) After(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	wait := min(b.First<<min(failures-1, 20), b.Longest)
	return wait - rand.N(wait/2+1) //nolint:gosec // Jitter needs no secrecy.
}

// Sleep waits, or returns the error of ctx if that ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
