package work

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func answer() (int, error) { return 42, nil }

// occupy starts n jobs that last until the test ends.
func occupy(t *testing.T, lanes *Lanes, lane Lane, user string, n int) {
	for range n {
		go func() {
			_, _ = Do(For(t.Context(), user), lanes, lane, func() (int, error) { <-t.Context().Done(); return 0, nil })
		}()
	}
	synctest.Wait()
}

func expect(ctx context.Context, t *testing.T, lanes *Lanes, lane Lane, user string, want error, after time.Duration) {
	t.Helper()
	start := time.Now()
	got, err := Do(For(ctx, user), lanes, lane, answer)
	if !errors.Is(err, want) || (got == 42) != (want == nil) || time.Since(start) != after {
		t.Errorf("%v lane: %d, %v after %v; want %v after %v", lane, got, err, time.Since(start), want, after)
	}
}

func TestFullLaneRefusesAtOnceAndAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := New()
		q := lanes.queues[Long]
		occupy(t, lanes, Long, "", q.running+q.waiting)
		expect(t.Context(), t, lanes, Long, "ada", ErrBusy, 0)
		expect(t.Context(), t, lanes, Short, "ada", nil, 0)
		expect(t.Context(), t, lanes, Lookup, "ada", nil, 0)
		want := Load{Lane: Long, Running: max(1, runtime.GOMAXPROCS(0)-1), Waiting: q.waiting, Refused: 1}
		if got := lanes.Loads()[Long]; got != want {
			t.Errorf("load %+v, want %+v", got, want)
		}
	})
}

func TestCapIsForEachUser(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := New()
		lanes.queues[Short] = newQueue(limits{running: 3, perUser: 2, wait: time.Second})
		occupy(t, lanes, Short, "ada", 2)
		expect(t.Context(), t, lanes, Short, "ada", ErrBusy, 0)
		expect(t.Context(), t, lanes, Short, "bob", nil, 0)
	})
}

func TestWaitingEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := New()
		q := lanes.queues[Long]
		occupy(t, lanes, Long, "", q.running)
		expect(t.Context(), t, lanes, Long, "ada", ErrBusy, q.wait)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		expect(ctx, t, lanes, Long, "ada", context.DeadlineExceeded, time.Second)
		expect(ctx, t, lanes, Lookup, "ada", context.DeadlineExceeded, 0)
		if _, kept := q.byUser["ada"]; kept || lanes.Loads()[Long].Waiting != 0 {
			t.Errorf("left behind: %v", q.byUser)
		}
	})
}

func TestPanicPassesTheTurnOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := New()
		q := newQueue(limits{running: 1, waiting: 1, perUser: 1, wait: time.Minute})
		lanes.queues[Long] = q
		go func() {
			defer func() {
				if recover() == nil {
					t.Error("the panic was swallowed")
				}
			}()
			_, _ = Do(For(t.Context(), "ada"), lanes, Long, func() (int, error) { time.Sleep(time.Second); panic("broken") })
		}()
		synctest.Wait()
		expect(t.Context(), t, lanes, Long, "bob", nil, time.Second)
		synctest.Wait()
		if load := lanes.Loads()[Long]; load != (Load{Lane: Long}) || len(q.byUser) != 0 {
			t.Errorf("left behind: %+v, %v", load, q.byUser)
		}
	})
}
