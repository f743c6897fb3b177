package work

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// slice is how long a job runs before it looks whether another should.
	slice = 2 * time.Millisecond
	// lookupTime is how long a job may run in the lookup lane. Then it goes on in the long one.
	lookupTime  = 5 * time.Millisecond
	graceSlices = 8
	// longWait is the total wait after which the caller is told that the job is waiting.
	longWait = 5 * time.Second
)

type turnKey struct{}

// turn is the context of a job, and its place in a queue.
type turn struct {
	context.Context
	cancel context.CancelCauseFunc
	lanes  *Lanes
	caller Caller
	born   time.Time
	// due is when the present slice ends, counted from born.
	due atomic.Int64

	mu     sync.Mutex
	ticket *ticket
	waited time.Duration
	// slices counts those in the lookup lane. A pause of the whole process is only one.
	slices int
	// unwatch stops the watch for the closing of the lanes.
	unwatch func() bool
}

func newTurn(ctx context.Context, lanes *Lanes) *turn {
	t := &turn{lanes: lanes, caller: CallerOf(ctx), born: time.Now()}
	t.Context, t.cancel = context.WithCancelCause(ctx)
	return t
}

func (t *turn) Value(key any) any {
	if key == (turnKey{}) {
		return t
	}
	return t.Context.Value(key)
}

// Err gives way if the job's slice is over, and returns when it is the job's turn again.
func (t *turn) Err() error {
	if time.Since(t.born) >= time.Duration(t.due.Load()) && t.Context.Err() == nil {
		t.giveWay()
	}
	return t.Context.Err()
}

func (t *turn) giveWay() {
	t.mu.Lock()
	defer t.mu.Unlock()
	k := t.ticket
	if k == nil || t.Context.Err() != nil { // It may have ended while another goroutine gave way.
		return
	}
	if q := k.queue; q == t.lanes.queues[Lookup] {
		t.moveIfSlow()
	} else {
		q.offer(k)
		t.await(0)
	}
	runtime.Gosched() // Without this, goroutines outside the lanes would wait until the runtime stops this one.
	t.startSlice()
}

// moveIfSlow takes a lookup to the long lane. On a loaded machine any lookup may seem slow, so a user
// may have as many there as among the lookups, and a light user's is not at once refused for lack of room.
func (t *turn) moveIfSlow() {
	lookups, long := t.ticket.queue, t.lanes.queues[Long]
	ran, light := lookups.ran(t.ticket)
	t.slices++
	if ran < lookupTime || t.slices < 2 || (light && t.slices < graceSlices && long.isFull()) {
		return
	}
	lookups.moved.Add(1)
	lookups.leave(t.ticket)
	t.join(long, 1, lookups.perUser, 0)
}

func (t *turn) enter(lane Lane) bool {
	q := t.lanes.queues[lane]
	defer t.startSlice()
	if long := t.lanes.queues[Long]; lane == Lookup && long.leansOn(t.caller.User) {
		return t.join(long, 1, q.perUser, long.wait) // This user's next lookup is likely as slow as the last.
	}
	return t.join(q, 1, q.perUser, q.wait)
}

func (t *turn) startSlice() { t.due.Store(int64(time.Since(t.born) + slice)) }

// join takes a place in a queue and waits for its turn. If that fails, the context has ended.
func (t *turn) join(q *queue, weight int64, perUser int, limit time.Duration) bool {
	refuse := func() { t.cancel(ErrBusy) }
	t.ticket = nil
	if q != t.lanes.queues[Lookup] {
		if t.lanes.closed.Err() != nil {
			refuse()
			return false
		}
		t.unwatch = context.AfterFunc(t.lanes.closed, refuse)
	}
	t.ticket = q.join(t.caller, weight, perUser, refuse)
	if t.ticket == nil {
		refuse()
		return false
	}
	return t.await(limit)
}

// await waits until the ticket is served, but no longer than a limit other than zero.
func (t *turn) await(limit time.Duration) bool {
	select {
	case <-t.ticket.served:
		return true
	default:
	}
	began := time.Now()
	defer func() { t.waited += time.Since(began) }()
	if t.caller.Waiting != nil && t.waited < longWait {
		defer time.AfterFunc(longWait-t.waited, t.caller.Waiting).Stop()
	}
	var tooLate <-chan time.Time
	if limit > 0 {
		tooLate = time.After(limit)
	}
	select {
	case <-t.ticket.served:
		return true
	case <-tooLate:
		t.ticket.queue.countRefusal()
		t.cancel(ErrBusy)
	case <-t.Done():
	}
	return false
}

func (t *turn) whyEnded() error {
	if errors.Is(context.Cause(t.Context), ErrBusy) {
		return ErrBusy
	}
	return t.Context.Err()
}

func (t *turn) end() {
	t.cancel(nil)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.unwatch != nil {
		t.unwatch()
	}
	if t.ticket != nil {
		t.ticket.queue.leave(t.ticket)
		t.ticket = nil
	}
}
