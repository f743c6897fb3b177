// Package work admits jobs to the CPU and to memory. Those who have had least go first, a long job
// gives way to short ones, and under overload people get a quick refusal instead of silence.
package work

import (
	"context"
	"errors"
	"runtime"
	"time"
)

// ErrBusy means that a job was not run to its end: its lane is full, its user has too many
// jobs there, or its turn did not come in time.
var ErrBusy = errors.New("too busy")

// A Lane is a class of jobs of similar cost. No lane waits for another.
type Lane int

// The lanes, from quickest to slowest.
const (
	Lookup Lane = iota // lookups and boards
	Short              // reading a picture, dealing a puzzle
	Long               // deep chains, and lookups that turn out slow
	laneCount
)

// String returns the lane's name in logs and metrics.
func (l Lane) String() string { return [laneCount]string{"lookup", "short", "long"}[l] }

// Lanes is the set of lanes of one process. It is safe for concurrent use.
type Lanes struct {
	queues [laneCount]*queue
	pools  [poolCount]*pool
	// closed ends when all but lookups are to be given up.
	closed context.Context
	close  context.CancelFunc
}

// New sizes the lanes for this machine and for the process's memory limit. Each of the slow
// lanes leaves one core free.
func New() *Lanes {
	cores := int64(runtime.GOMAXPROCS(0))
	l := &Lanes{pools: newPools(), queues: [laneCount]*queue{
		Lookup: newQueue(limits{capacity: 2 * cores, places: 1024, perUser: 8, wait: 5 * time.Second, light: 0.02}),
		Short:  newQueue(limits{capacity: max(1, cores-1), places: 64, perUser: 3, wait: 20 * time.Second, light: 0.5}),
		Long:   newQueue(limits{capacity: max(1, cores-1), places: int(max(4, memoryLimit()/limitPerLongJob)), perUser: 2, wait: time.Minute, light: 0.5, headStart: lookupTime}),
	}}
	l.closed, l.close = context.WithCancel(context.Background())
	return l
}

// Close ends the slow jobs, and any to come, with [ErrBusy]. Lookups go on.
func (l *Lanes) Close() { l.close() }

// Caller is who a job is done for. The bot's own jobs have none.
type Caller struct {
	User, Server string
	// Waiting, if set, is called on a goroutine of its own when a job has waited long.
	Waiting func()
}

type callerKey struct{}

// ForCaller returns a context whose jobs count towards the shares of a user and a server.
func ForCaller(ctx context.Context, c Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// CallerOf returns who the work of a context is done for.
func CallerOf(ctx context.Context) Caller {
	c, _ := ctx.Value(callerKey{}).(Caller)
	return c
}

// Run runs job on the caller's goroutine once its turn comes. Otherwise it returns [ErrBusy], or
// the error of ctx.
//
// The job gives way to others inside the Err method of the context that it gets, so it should call
// that about once a millisecond, holding no lock. A context derived from it does not give way.
// Work that the job starts with that context is part of the job.
func Run[T any](ctx context.Context, lanes *Lanes, lane Lane, job func(context.Context) (T, error)) (T, error) {
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	if ctx.Value(turnKey{}) != nil {
		return job(ctx)
	}
	t := newTurn(ctx, lanes)
	defer t.end()
	if !t.enter(lane) {
		return none, t.whyEnded()
	}
	result, err := job(t)
	if err != nil && t.Context.Err() != nil {
		err = t.whyEnded()
	}
	return result, err
}

// Do is [Run] for a job that is always quick, and so never gives way.
func Do[T any](ctx context.Context, lanes *Lanes, lane Lane, job func() (T, error)) (T, error) {
	return Run(ctx, lanes, lane, func(context.Context) (T, error) { return job() })
}

// Load is the state of a lane, for metrics.
type Load struct {
	Lane             Lane
	Running, Waiting int
	// These count since the start. Jobs are moved from the lookup lane to the long one.
	Spent          time.Duration
	Refused, Moved uint64
}

// Loads returns the state of every lane, indexed by lane.
func (l *Lanes) Loads() []Load {
	loads := make([]Load, laneCount)
	for lane, q := range l.queues {
		q.mu.Lock()
		loads[lane] = Load{Lane: Lane(lane), Running: int(q.held), Waiting: len(q.waiting), Spent: q.spent, Refused: q.refused, Moved: q.moved.Load()}
		q.mu.Unlock()
	}
	return loads
}
