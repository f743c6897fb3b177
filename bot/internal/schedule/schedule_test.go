package schedule_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/testing/postgrestest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

// recorder is a chat that has no memory for keys, so that it shows every repeat.
type recorder struct {
	chat.Sender
	mu     sync.Mutex
	writes []string
	refuse error
	// then happens after each write.
	then func()
}

func (r *recorder) write(text string) (chat.MessageID, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.writes = append(r.writes, text); r.then != nil {
		r.then()
	}
	return chat.MessageID(strconv.Itoa(len(r.writes))), r.refuse
}

func (r *recorder) Post(_ context.Context, _ chat.ChannelID, _ string, m chat.Reply) (chat.MessageID, error) {
	return r.write("post " + m.Text)
}

func (r *recorder) Edit(_ context.Context, _ chat.ChannelID, _ chat.MessageID, m chat.Reply) error {
	_, err := r.write("edit " + m.Text)
	return err
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var theJob = schedule.Job{Kind: "test", Server: "home", Key: "1"}

// bench is a scheduler on a clock that the test moves.
type bench struct {
	*schedule.Scheduler
	recorder
	t          *testing.T
	start, now time.Time
}

func newBench(t *testing.T, db *store.Store, work schedule.Work) *bench {
	b := &bench{t: t, start: time.Date(2027, 1, 8, 18, 0, 0, 0, time.UTC)}
	b.now = b.start
	b.Scheduler = schedule.New(schedule.Options{
		Queue: db, Sender: &b.recorder, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return b.now },
		Work: map[schedule.JobKind]schedule.Work{theJob.Kind: work},
	})
	check(t, db.Schedule(t.Context(), theJob, b.now))
	return b
}

func (b *bench) wait(d time.Duration) {
	b.t.Helper()
	for end, last := b.now.Add(d), false; !last; {
		last = b.now.Equal(end)
		next, err := b.Tick(b.t.Context(), end)
		check(b.t, err)
		b.now = next
	}
}

func (b *bench) wantWrites(want ...string) {
	b.t.Helper()
	if !slices.Equal(b.writes, want) {
		b.t.Errorf("wrote %q, want %q", b.writes, want)
	}
}

func TestFailuresAreRetriedEverMoreSlowlyUnlessTheyLast(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		var b *bench
		var runs []time.Duration
		b = newBench(t, db, func(context.Context, schedule.Job, chat.Sender) (time.Time, error) {
			switch runs = append(runs, b.now.Sub(b.start)/time.Second); len(runs) {
			case 2:
				panic("a bug")
			case 4:
				return b.now.Add(time.Minute), chat.ErrForbidden
			case 5:
				return time.Time{}, nil
			}
			return time.Time{}, errors.New("a hiccup")
		})
		b.wait(10 * time.Minute)
		check(t, db.Schedule(t.Context(), theJob, b.now))
		b.wait(time.Minute)
		if want := []time.Duration{0, 1, 3, 7, 67}; !slices.Equal(runs, want) {
			t.Errorf("ran after %d seconds, want %d", runs, want)
		}
	})
}

func TestWakesAreCoalescedAndNoneIsLost(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		var b *bench
		runs := 0
		b = newBench(t, db, func(ctx context.Context, job schedule.Job, send chat.Sender) (time.Time, error) {
			if runs++; runs == 1 {
				check(t, db.Wake(ctx, job, b.now.Add(time.Second)))
			}
			shown := chat.Reply{Text: strconv.Itoa(runs / 3)}
			id, err := send.Post(ctx, "general", "standings", shown)
			return time.Time{}, errors.Join(err, send.Edit(ctx, "general", id, shown))
		})
		b.wait(time.Minute)
		for i := range 5 {
			check(t, db.Wake(t.Context(), theJob, b.now.Add(time.Duration(1+i*i)*time.Second)))
		}
		b.wait(time.Second)
		b.wantWrites("post 0", "edit 1")
		if b.wait(time.Minute); runs != 3 {
			t.Errorf("%d runs, want 3", runs)
		}
	})
}

func TestTheJobOfADeadProcessIsTakenUpWhenItsLeaseEnds(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		b := newBench(t, db, func(ctx context.Context, _ schedule.Job, send chat.Sender) (time.Time, error) {
			_, first := send.Post(ctx, "general", "a", chat.Reply{Text: "a"})
			_, second := send.Post(ctx, "general", "b", chat.Reply{Text: "b"})
			return time.Time{}, errors.Join(first, second)
		})
		dead, err := b.Claim(t.Context(), theJob)
		check(t, err)
		_, err = b.SenderFor(dead).Post(t.Context(), "general", "a", chat.Reply{Text: "a"})
		check(t, err)
		b.wait(schedule.DefaultLease - time.Millisecond)
		b.wantWrites("post a")
		b.wait(time.Millisecond)
		b.wantWrites("post a", "post b")
		if err := db.Renew(t.Context(), dead, b.now); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("renewing a lost lease: %v", err)
		}
	})
}

func TestADeletedMessageIsAskedForOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		var b *bench
		b = newBench(t, db, func(ctx context.Context, _ schedule.Job, send chat.Sender) (time.Time, error) {
			id, err := send.Post(ctx, "general", "a", chat.Reply{Text: "a"})
			b.refuse = chat.ErrMessageGone
			for _, text := range []string{"b", "c"} {
				if err := send.Edit(ctx, "general", id, chat.Reply{Text: text}); !errors.Is(err, chat.ErrMessageGone) {
					t.Errorf("got %v", err)
				}
			}
			return time.Time{}, err
		})
		b.wait(time.Minute)
		b.wantWrites("post a", "edit b")
	})
}

func TestTurnsInAChannelAreAGapApart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		const start = 1e9
		for i, turn := range []struct {
			channel   chat.ChannelID
			ask, want int64
		}{{"a", 0, 0}, {"a", 0, 2}, {"b", 1, 1}, {"a", 1, 4}, {"a", 9, 9}} {
			got, err := db.TakeTurn(t.Context(), turn.channel, time.Unix(start+turn.ask, 0), 2*time.Second)
			if err != nil || got.Unix()-start != turn.want {
				t.Errorf("turn %d is at %v, %v", i, got.Unix()-start, err)
			}
		}
	})
}

func TestProcessesShareManyPostsWhileSlowJobsHang(t *testing.T) {
	posts := 100
	if sharedtest.Full() {
		posts = 1000
	}
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
		db, sent, done := storetest.Open(t, url), new(recorder), make(chan struct{}, 2*posts)
		check(t, db.InTx(ctx, func(tx *store.Store) (err error) {
			for i := range posts {
				server := chat.ServerID(strconv.Itoa(i))
				err = errors.Join(err, tx.Schedule(ctx, schedule.Job{Kind: "slow", Server: server}, time.Unix(1, 0)),
					tx.Schedule(ctx, schedule.Job{Kind: "post", Server: server}, time.Unix(2, 0)))
			}
			return err
		}))
		work := map[schedule.JobKind]schedule.Work{
			"slow": func(ctx context.Context, _ schedule.Job, _ chat.Sender) (time.Time, error) {
				<-ctx.Done()
				return time.Time{}, ctx.Err()
			},
			"post": func(ctx context.Context, job schedule.Job, send chat.Sender) (time.Time, error) {
				_, err := send.Post(ctx, chat.ChannelID(job.Server), "daily", chat.Reply{Text: string(job.Server)})
				done <- struct{}{}
				return time.Time{}, err
			},
		}
		var processes sync.WaitGroup
		began := time.Now()
		for range 3 {
			s := schedule.New(schedule.Options{Queue: storetest.Open(t, url), Sender: sent, Log: slog.New(slog.DiscardHandler), Now: time.Now, Work: work, Gap: schedule.ChannelGap})
			s.SetLease(12 * time.Second) // so that a loaded machine does not pass for a dead one
			processes.Go(func() { s.Run(ctx) })
		}
		for range posts {
			select {
			case <-done:
			case <-ctx.Done():
			}
		}
		t.Logf("%d posts took %v", posts, time.Since(began))
		stop()
		processes.Wait()
		var want []string
		for i := range posts {
			want = append(want, fmt.Sprint("post ", i))
		}
		if !slices.Equal(slices.Sorted(slices.Values(sent.writes)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%d writes, want each of %d once", len(sent.writes), posts)
		}
	})
}

func TestAnOutageRightAfterAPostDoesNotRepeatIt(t *testing.T) {
	const lease = 240 * time.Millisecond
	cable, url := postgrestest.LayCable(t, postgrestest.Plugged)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	sent := &recorder{then: sync.OnceFunc(func() {
		cable.Set(postgrestest.Refusing)
		time.AfterFunc(4*lease, func() { cable.Set(postgrestest.Plugged) })
	})}
	runs := 0
	s := schedule.New(schedule.Options{Queue: storetest.Open(t, url), Sender: sent, Log: slog.New(slog.DiscardHandler), Now: time.Now, Work: map[schedule.JobKind]schedule.Work{
		theJob.Kind: func(ctx context.Context, _ schedule.Job, send chat.Sender) (time.Time, error) {
			_, err := send.Post(ctx, "general", "daily", chat.Reply{Text: "daily"})
			if runs++; runs > 1 && err == nil {
				stop()
			}
			return time.Now(), err
		},
	}})
	s.SetLease(lease)
	check(t, s.Queue.Schedule(ctx, theJob, time.Now()))
	if s.Run(ctx); runs < 2 || len(sent.writes) != 1 {
		t.Errorf("%d runs wrote %q", runs, sent.writes)
	}
}
