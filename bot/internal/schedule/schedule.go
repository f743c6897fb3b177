// Package schedule runs the jobs of the outbox as they fall due. Any number of processes may do so
// on one database, and none leads: a job belongs to whoever holds its lease, which is short and
// renewed while the job runs, so that the work of a killed process is taken up within seconds.
package schedule

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	defaultLease = 3 * time.Second
	// slots is how many jobs of a kind run at once. No kind waits for another, so a slow one, such
	// as dealing puzzles, holds up nothing else.
	slots      = 32
	choreEvery = time.Hour

	pruneKind JobKind = "prune-outbox"
)

// ChannelGap is a pause between two writes to a channel that keeps them under five in five seconds.
const ChannelGap = 1300 * time.Millisecond

// Options are what a Scheduler works with.
type Options struct {
	Queue  Queue
	Sender chat.Sender
	Log    *slog.Logger
	Now    func() time.Time
	Work   map[JobKind]Work
	Chores map[JobKind]Chore
	// Gap is the least time between two writes to a channel, by all processes together.
	Gap time.Duration
}

// Scheduler runs jobs of the outbox in one process.
type Scheduler struct {
	Options
	chores []JobKind
	// lease is how long a job stays with a process that has stopped renewing it.
	lease time.Duration
}

// New returns a scheduler that does nothing until Run or Tick is called.
func New(o Options) *Scheduler {
	s := &Scheduler{Options: o, lease: defaultLease}
	s.Work = map[JobKind]Work{}
	maps.Copy(s.Work, o.Work)
	s.addChore(pruneKind, func(ctx context.Context) error { return s.Queue.PruneOutbox(ctx, s.Now()) })
	for kind, chore := range o.Chores {
		s.addChore(kind, chore)
	}
	return s
}

func (s *Scheduler) addChore(kind JobKind, chore Chore) {
	s.chores = append(s.chores, kind)
	s.Work[kind] = func(ctx context.Context, _ Job, _ chat.Sender) (time.Time, error) {
		return s.Now().Add(choreEvery), chore(ctx)
	}
}

func (s *Scheduler) scheduleChores(ctx context.Context) error {
	for _, kind := range s.chores {
		if err := s.Queue.Schedule(ctx, Job{Kind: kind}, s.Now()); err != nil {
			return err
		}
	}
	return nil
}

// poll is how often to look for work, and how soon to ask the database again.
func (s *Scheduler) poll() time.Duration { return s.lease / 12 }

// Run works until ctx ends, and then releases the jobs that it is running. It keeps going while the database
// is down.
func (s *Scheduler) Run(ctx context.Context) {
	var all sync.WaitGroup
	defer all.Wait()
	for kind := range s.Work {
		all.Go(func() { s.serve(ctx, kind) })
	}
	for s.scheduleChores(ctx) != nil {
		if sleep(ctx, s.lease) != nil {
			return
		}
	}
}

// serve keeps the slots of one kind filled.
func (s *Scheduler) serve(ctx context.Context, kind JobKind) {
	running, finished := map[Job]bool{}, make(chan Job, slots)
	for failing := false; ctx.Err() == nil; {
		if failing && s.Queue.Ping(ctx) == nil {
			// Leases have run out meanwhile. Their holders get the time to renew them.
			_ = sleep(ctx, s.lease/2)
		}
		more, err := s.fill(ctx, kind, running, finished)
		if err != nil && !failing && ctx.Err() == nil {
			s.Log.Warn("scheduled work waits for the database", "kind", kind, "error", err)
		}
		failing = err != nil
		if !more {
			select {
			case job := <-finished:
				delete(running, job)
			case <-time.After(s.poll()):
			case <-ctx.Done():
			}
		}
		for len(finished) > 0 {
			delete(running, <-finished)
		}
	}
	for range running {
		<-finished
	}
}

// fill starts due jobs in the free slots, and reports whether to look again at once.
func (s *Scheduler) fill(ctx context.Context, kind JobKind, running map[Job]bool, finished chan<- Job) (more bool, err error) {
	if len(running) == slots {
		return false, nil
	}
	due, err := s.Queue.DueJobs(ctx, kind, s.Now(), slots-len(running))
	for _, job := range due {
		if running[job.Job] {
			continue
		}
		lease, err := s.claim(ctx, job.Job)
		if errors.Is(err, ErrNotFound) {
			more = true // Another process was quicker, and there may be others behind this one.
			continue
		} else if err != nil {
			return false, err
		}
		running[job.Job] = true
		go func() {
			s.perform(ctx, lease)
			finished <- lease.Job
		}()
	}
	return more, err
}

// Tick runs the jobs that are due, one after another, until none is. It is Run for a clock that
// the caller moves, and returns when a job is next due, or limit if that is sooner.
func (s *Scheduler) Tick(ctx context.Context, limit time.Time) (time.Time, error) {
	if err := s.scheduleChores(ctx); err != nil {
		return limit, err
	}
	for {
		first := DueJob{At: limit}
		for _, kind := range slices.Sorted(maps.Keys(s.Work)) {
			due, err := s.Queue.DueJobs(ctx, kind, limit, 1)
			if err != nil {
				return limit, err
			}
			if len(due) > 0 && (first.Kind == "" || due[0].At.Before(first.At)) {
				first = due[0]
			}
		}
		if first.Kind == "" || first.At.After(s.Now()) {
			return first.At, nil
		}
		lease, err := s.claim(ctx, first.Job)
		if err != nil {
			return limit, err
		}
		s.perform(ctx, lease)
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
