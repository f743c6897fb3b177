// Package work admits jobs to the CPU, so that under overload people get a quick
// refusal instead of silence, and quick jobs never queue behind slow ones.
package work

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"
)

// ErrBusy means that a job was not run: its lane is full, its user has too many
// jobs there, or its turn did not come in time.
var ErrBusy = errors.New("too busy")

// A Lane is a class of jobs of similar cost. No lane waits for another.
type Lane int

// The lanes, from quickest to slowest.
const (
	Lookup Lane = iota // lookups and boards
	Short              // reading a picture, dealing a puzzle
	Long               // deep chains
	laneCount
)

// String returns the lane's name in logs and metrics.
func (l Lane) String() string { return [laneCount]string{"lookup", "short", "long"}[l] }

// Lanes is the set of lanes of one process. It is safe for concurrent use.
type Lanes struct {
	queues [laneCount]*queue
}

// New sizes the lanes for this machine. Long jobs leave one core free.
func New() *Lanes {
	cores := runtime.GOMAXPROCS(0)
	return &Lanes{queues: [laneCount]*queue{
		Lookup: newQueue(limits{running: 2 * cores, waiting: 512 * cores, perUser: 8, wait: 5 * time.Second}),
		Short:  newQueue(limits{running: cores, waiting: 32 * cores, perUser: 3, wait: 20 * time.Second}),
		Long:   newQueue(limits{running: max(1, cores-1), waiting: 8 * cores, perUser: 2, wait: time.Minute}),
	}}
}

type userKey struct{}

// For returns a context whose jobs count towards a user's cap. The bot's own jobs have no cap.
func For(ctx context.Context, user string) context.Context {
	return context.WithValue(ctx, userKey{}, user)
}

// Do runs job on the caller's goroutine once its turn comes: first come, first
// served. Otherwise it returns [ErrBusy], or the error of ctx. A job must not
// call Do for its own lane.
func Do[T any](ctx context.Context, lanes *Lanes, lane Lane, job func() (T, error)) (T, error) {
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	q := lanes.queues[lane]
	user, _ := ctx.Value(userKey{}).(string)
	if !q.join(user) {
		return none, ErrBusy
	}
	defer q.leave(user)
	if err := q.awaitTurn(ctx); err != nil {
		return none, err
	}
	defer func() { <-q.turns }()
	return job()
}

// Load is the state of a lane, for metrics.
type Load struct {
	Lane             Lane
	Running, Waiting int
	Refused          uint64 // since the start
}

// Loads returns the state of every lane, indexed by lane.
func (l *Lanes) Loads() []Load {
	loads := make([]Load, laneCount)
	for lane, q := range l.queues {
		q.mu.Lock()
		running := len(q.turns)
		loads[lane] = Load{Lane: Lane(lane), Running: running, Waiting: q.joined - running, Refused: q.refused}
		q.mu.Unlock()
	}
	return loads
}

type limits struct {
	running, waiting int
	perUser          int // running and waiting together
	wait             time.Duration
}

type queue struct {
	limits
	turns chan struct{} // holds a token for each running job

	mu      sync.Mutex
	joined  int            // running and waiting
	byUser  map[string]int // only users who have a job here
	refused uint64
}

func newQueue(l limits) *queue {
	return &queue{limits: l, turns: make(chan struct{}, l.running), byUser: map[string]int{}}
}

func (q *queue) join(user string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.joined == q.running+q.waiting || (user != "" && q.byUser[user] == q.perUser) {
		q.refused++
		return false
	}
	q.joined++
	q.byUser[user]++
	return true
}

func (q *queue) leave(user string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.joined--
	if q.byUser[user]--; q.byUser[user] == 0 {
		delete(q.byUser, user)
	}
}

func (q *queue) awaitTurn(ctx context.Context) error {
	select {
	case q.turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(q.wait):
		q.mu.Lock()
		defer q.mu.Unlock()
		q.refused++
		return ErrBusy
	}
}
