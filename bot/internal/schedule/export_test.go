package schedule

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// The tests run on the real store, which imports this package, so they live outside it.

const DefaultLease, Slots = defaultLease, slots

func (s *Scheduler) SetLease(d time.Duration)      { s.lease = d }
func (s *Scheduler) SenderFor(l Lease) chat.Sender { return &sender{Scheduler: s, job: l} }

func (s *Scheduler) Claim(ctx context.Context, job Job) (Lease, error) { return s.claim(ctx, job) }
