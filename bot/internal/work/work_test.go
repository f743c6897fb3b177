package work

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func answer() (int, error) { return 42, nil }

// oneCore returns the lanes of a small machine, whatever this one is.
func oneCore() *Lanes {
	lanes := New()
	lanes.queues[Lookup].capacity, lanes.queues[Short].capacity, lanes.queues[Long].capacity = 4, 1, 1
	return lanes
}

// occupy starts n jobs that never give way, and last until the test ends.
func occupy(t *testing.T, lanes *Lanes, lane Lane, c Caller, n int) {
	for range n {
		go func() {
			_, _ = Do(ForCaller(t.Context(), c), lanes, lane, func() (int, error) { <-t.Context().Done(); return 0, nil })
		}()
		synctest.Wait()
	}
}

// compute runs a job that takes so much time on a core, and returns how long that took in all.
func compute(ctx context.Context, lanes *Lanes, lane Lane, c Caller, needs time.Duration) (time.Duration, error) {
	began := time.Now()
	return Run(ForCaller(ctx, c), lanes, lane, func(ctx context.Context) (time.Duration, error) {
		for ; needs > 0; needs -= time.Millisecond {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
			time.Sleep(time.Millisecond)
		}
		return time.Since(began), nil
	})
}

// hog keeps a lane busy until the returned function is called.
func hog(t *testing.T, lanes *Lanes, lane Lane, server string, users int) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	for i := range 2 * users {
		go func() {
			_, _ = compute(ctx, lanes, lane, Caller{User: fmt.Sprint(server, i/2), Server: server}, time.Hour)
		}()
	}
	return func() { cancel(); time.Sleep(time.Second) }
}

func expect(ctx context.Context, t *testing.T, lanes *Lanes, lane Lane, user string, want error, after time.Duration) {
	t.Helper()
	start := time.Now()
	got, err := Do(forUser(ctx, user), lanes, lane, answer)
	if !errors.Is(err, want) || (got == 42) != (want == nil) || time.Since(start) != after {
		t.Errorf("%v lane: %d, %v after %v; want %v after %v", lane, got, err, time.Since(start), want, after)
	}
}

func TestFullLaneRefusesAtOnceAndAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		places := lanes.queues[Long].places
		occupy(t, lanes, Long, Caller{}, places)
		expect(t.Context(), t, lanes, Long, "ada", ErrBusy, 0)
		expect(t.Context(), t, lanes, Short, "ada", nil, 0)
		expect(t.Context(), t, lanes, Lookup, "ada", nil, 0)
		if got, want := lanes.Loads()[Long], (Load{Lane: Long, Running: 1, Waiting: places - 1, Refused: 1}); got != want {
			t.Errorf("load %+v, want %+v", got, want)
		}
	})
}

func TestNoUserOrServerHoldsAllOfALane(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		occupy(t, lanes, Lookup, Caller{User: "ada", Server: "club"}, 8)
		expect(t.Context(), t, lanes, Lookup, "ada", ErrBusy, 0)
		if running := lanes.Loads()[Lookup].Running; running != 2 {
			t.Errorf("one user runs %d jobs", running)
		}
		occupy(t, lanes, Lookup, Caller{User: "bob", Server: "club"}, 8)
		expect(t.Context(), t, lanes, Lookup, "cy", nil, 0)
	})
}

func TestALongJobGivesWayAndGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes, long := oneCore(), make(chan time.Duration)
		go func() {
			took, _ := compute(t.Context(), lanes, Long, Caller{User: "ada"}, 2*time.Second)
			long <- took
		}()
		time.Sleep(time.Second)
		if took, err := compute(t.Context(), lanes, Long, Caller{User: "bob"}, 200*time.Millisecond); err != nil || took > 200*time.Millisecond+slice {
			t.Errorf("the short job: %v after %v", err, took)
		}
		if took := <-long; took != 2200*time.Millisecond {
			t.Errorf("the long job took %v", took)
		}
	})
}

func TestACrowdThatFillsALaneLetsANewcomerIn(t *testing.T) {
	for _, server := range []string{"crowd", "other"} {
		synctest.Test(t, func(t *testing.T) {
			lanes := oneCore()
			defer hog(t, lanes, Long, "crowd", 20)()
			time.Sleep(5 * time.Second)
			if took, err := compute(t.Context(), lanes, Long, Caller{User: "ada", Server: server}, 50*time.Millisecond); err != nil || took > 60*time.Millisecond {
				t.Errorf("in server %s: %v after %v", server, err, took)
			}
		})
	}
}

func TestASmallServerKeepsAShareBesideALargeOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		defer hog(t, lanes, Long, "crowd", 20)()
		time.Sleep(10 * time.Second)
		if took, err := compute(t.Context(), lanes, Long, Caller{User: "ada", Server: "other"}, time.Second); err != nil || took > 5*time.Second {
			t.Errorf("%v after %v", err, took)
		}
	})
}

func TestACrowdInManyServersLetsAModestJobThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		defer hog(t, lanes, Long, "crowd", 10)()
		for i := range 10 {
			defer hog(t, lanes, Long, fmt.Sprint("server", i, "/"), 1)()
		}
		if took, err := compute(t.Context(), lanes, Long, Caller{User: "ada", Server: "crowd"}, 200*time.Millisecond); err != nil || took > 2500*time.Millisecond {
			t.Errorf("%v after %v", err, took)
		}
	})
}

func TestASlowLookupMovesToTheLongLane(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		defer hog(t, lanes, Lookup, "crowd", 1)()
		time.Sleep(2 * lookupTime)
		if loads := lanes.Loads(); loads[Lookup].Running != 0 || loads[Lookup].Moved != 2 || loads[Long].Running != 1 {
			t.Errorf("loads %+v", loads)
		}
		before := lanes.Loads()[Lookup].Spent
		if _, err := compute(t.Context(), lanes, Lookup, Caller{User: "crowd0"}, time.Second); err != nil || lanes.Loads()[Lookup].Spent != before {
			t.Errorf("the same user's next lookup began in the lookup lane: %v", err)
		}
	})
}

func TestALookupThatIsALittleSlowNeedsNoPlaceInAFullLongLane(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		occupy(t, lanes, Long, Caller{}, lanes.queues[Long].places)
		for needs, want := range map[time.Duration]error{2 * lookupTime: nil, time.Second: ErrBusy} {
			if _, err := compute(t.Context(), lanes, Lookup, Caller{User: needs.String()}, needs); !errors.Is(err, want) {
				t.Errorf("a job of %v ended with %v", needs, err)
			}
		}
	})
}

func TestAQuickLookupOfAUserWithALongJobStaysQuick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		defer hog(t, lanes, Long, "early", 1)()
		time.Sleep(20 * time.Second)
		defer hog(t, lanes, Long, "late", 1)()
		time.Sleep(time.Second)
		if took, err := compute(t.Context(), lanes, Lookup, Caller{User: "early0", Server: "early"}, time.Millisecond); err != nil || took > lookupTime {
			t.Errorf("%v after %v", err, took)
		}
	})
}

func TestWhoeverWaitsLongIsTold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		var told atomic.Int32
		ada := Caller{User: "ada", Waiting: func() { told.Add(1) }}
		if _, err := compute(t.Context(), lanes, Long, ada, 6*time.Second); err != nil || told.Load() != 0 {
			t.Errorf("alone: %v, told %d times", err, told.Load())
		}
		defer hog(t, lanes, Long, "crowd", 3)()
		if _, err := compute(t.Context(), lanes, Long, ada, 6*time.Second); err != nil || told.Load() == 0 {
			t.Errorf("beside another: %v, told %d times", err, told.Load())
		}
	})
}

func TestWaitingEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		q := lanes.queues[Long]
		occupy(t, lanes, Long, Caller{}, 1)
		expect(t.Context(), t, lanes, Long, "ada", ErrBusy, q.wait)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		expect(ctx, t, lanes, Long, "bob", context.DeadlineExceeded, time.Second)
		expect(ctx, t, lanes, Lookup, "bob", context.DeadlineExceeded, 0)
		if q.accounts[owner{id: "ada"}] != nil || lanes.Loads()[Long].Waiting != 0 {
			t.Errorf("left behind: %v", q.accounts)
		}
	})
}

func TestClosingEndsAllButLookups(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		time.AfterFunc(time.Second, lanes.Close)
		if _, err := compute(t.Context(), lanes, Lookup, Caller{User: "ada"}, time.Minute); !errors.Is(err, ErrBusy) {
			t.Errorf("a slow job ended with %v", err)
		}
		expect(t.Context(), t, lanes, Short, "ada", ErrBusy, 0)
		expect(t.Context(), t, lanes, Lookup, "ada", nil, 0)
	})
}

func TestAJobWithinAJobSharesItsTurn(t *testing.T) {
	lanes := oneCore()
	got, err := Run(t.Context(), lanes, Long, func(ctx context.Context) (int, error) { return Do(ctx, lanes, Long, answer) })
	if got != 42 || err != nil {
		t.Errorf("%d, %v", got, err)
	}
}

func TestPanicPassesTheTurnOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := oneCore()
		go func() {
			defer func() {
				if recover() == nil {
					t.Error("the panic was swallowed")
				}
			}()
			_, _ = Do(forUser(t.Context(), "ada"), lanes, Long, func() (int, error) { time.Sleep(time.Second); panic("broken") })
		}()
		synctest.Wait()
		expect(t.Context(), t, lanes, Long, "bob", nil, time.Second)
		synctest.Wait()
		if load := lanes.Loads()[Long]; load != (Load{Lane: Long, Spent: time.Second}) {
			t.Errorf("left behind: %+v", load)
		}
	})
}

func TestMemoryIsNeverGivenOutTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes := New()
		lanes.pools[Reading].capacity = 100
		var held atomic.Int64
		done := make(chan error)
		for i := range int64(20) {
			go func() {
				_, err := Holding(forUser(t.Context(), fmt.Sprint(i)), lanes, Reading, 5*i+5, func() (int, error) {
					defer held.Add(-5*i - 5)
					if now := held.Add(5*i + 5); now > 100 {
						t.Errorf("%d bytes of 100 are held", now)
					}
					time.Sleep(time.Second)
					return 0, nil
				})
				done <- err
			}()
		}
		for range 20 {
			if err := <-done; err != nil {
				t.Error(err)
			}
		}
		if _, err := Holding(t.Context(), lanes, Reading, 101, answer); !errors.Is(err, ErrTooLarge) {
			t.Errorf("more than there is: %v", err)
		}
	})
}

func TestTheLimitFitsTheContainer(t *testing.T) {
	if small, large := limitWithin(256<<20, true), limitWithin(8<<30, true); small > 180<<20 || large != usualLimit || limitWithin(0, false) != usualLimit {
		t.Errorf("limits of %d and %d", small, large)
	}
}

func forUser(ctx context.Context, user string) context.Context {
	return ForCaller(ctx, Caller{User: user})
}
