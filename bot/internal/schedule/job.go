package schedule

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	jobTimeout     = 10 * time.Minute
	longestBackoff = 2 * time.Minute
	// stopGrace is how long a process that stops may take to write down what it has done.
	stopGrace = 2 * time.Second
)

func (s *Scheduler) claim(ctx context.Context, job Job) (Lease, error) {
	return s.Queue.Claim(ctx, job, rand.Text(), s.Now(), s.Now().Add(s.lease))
}

// perform runs a job under its lease, and notes when it is next due.
func (s *Scheduler) perform(ctx context.Context, lease Lease) {
	leased, stop := context.WithTimeout(ctx, jobTimeout)
	renewing := make(chan struct{})
	go func(lease Lease) {
		defer close(renewing)
		for sleep(leased, s.lease/4) == nil {
			if errors.Is(s.Queue.Renew(leased, lease, s.Now().Add(s.lease)), ErrNotFound) {
				stop()
			}
		}
	}(lease)
	next, err := s.work(leased, lease)
	stop()
	<-renewing

	log := s.Log.With("kind", lease.Kind, "server", lease.Server, "key", lease.Key)
	switch {
	case err == nil:
		lease.Attempts = 0
	case chat.Lasting(err):
		log.Warn("a scheduled post cannot be made", "error", err)
		lease.Attempts = 0
	case ctx.Err() != nil:
		next = s.Now() // for the next process
	default:
		log.Warn("a scheduled job failed, and will be tried again", "attempts", lease.Attempts, "error", err)
		retry := s.Now().Add(min(s.lease/6<<min(lease.Attempts, 16), longestBackoff))
		if !next.After(s.Now()) || retry.Before(next) {
			next = retry
		}
	}
	if err := s.persist(ctx, func(ctx context.Context) error { return s.Queue.Release(ctx, lease, s.Now(), next) }); err != nil {
		log.Warn("a scheduled job is left to its lease", "error", err)
	}
}

// ErrRefused means that the chat service will not take a post as things stand.
var ErrRefused = errors.New("the post was refused")

// Do runs a job once, outside the outbox, for someone who waits to hear how it went.
func (s *Scheduler) Do(ctx context.Context, job Job) error {
	_, err := s.work(ctx, Lease{Job: job})
	if err != nil {
		s.Log.Warn("a post could not be made", "kind", job.Kind, "server", job.Server, "error", err)
	}
	if chat.Lasting(err) {
		return errors.Join(ErrRefused, err)
	}
	return err
}

func (s *Scheduler) work(ctx context.Context, lease Lease) (next time.Time, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return s.Work[lease.Kind](ctx, lease.Job, &sender{Scheduler: s, job: lease})
}

// persist stores the outcome of something that cannot be undone. It waits while the database is down, and goes
// on for a moment after ctx has ended.
func (s *Scheduler) persist(ctx context.Context, write func(context.Context) error) error {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(stopGrace, cancel) })()
	for {
		if err := write(longer); !errors.Is(err, ErrUnavailable) || sleep(ctx, s.poll()) != nil {
			return err
		}
	}
}
