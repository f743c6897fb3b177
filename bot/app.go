// Package bot wires the sudoku bot together and runs it, on Discord or in a terminal.
package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/shortlink"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
)

// surroundings are all that differs between serving, trying out and testing.
type surroundings struct {
	databaseURL string
	log         *slog.Logger
	now         func() time.Time
	// settingsWait, if set, is how long a lookup waits for its server's settings.
	settingsWait time.Duration
	// deal makes new puzzles. Without it they are random.
	deal func(context.Context, generate.Options) (grid.Grid, error)
	// seed gives the seeds of new variants. Without it they are random.
	seed  func() uint64
	links *shortlink.Expander
	roles chat.Roles
	// sender carries scheduled posts, at least channelGap apart in each channel.
	sender     chat.Sender
	channelGap time.Duration
	// webURL is the public address of the web board, if there is one. With activity it also opens inside Discord.
	webURL   string
	activity bool
}

// app is the whole bot, but for what carries its messages.
type app struct {
	handler   chat.Handler
	store     *store.Store
	lanes     *work.Lanes
	games     *play.Service
	scheduler *schedule.Scheduler
}

func newApp(ctx context.Context, s surroundings) (*app, error) {
	db, err := store.Open(ctx, s.databaseURL)
	if err != nil {
		return nil, err
	}
	if err := db.Ping(ctx); err != nil {
		s.log.Warn("starting without the database: lookups work, and games will once it is back", "error", err)
	}
	if s.seed == nil {
		s.seed = rand.Uint64
	}
	if s.deal == nil {
		s.deal = dealAtRandom
	}
	a := &app{store: db, lanes: work.New()}
	router, games := newRouter(s, db, a.lanes)
	a.games = games
	jobs, chores := router.Jobs()
	a.handler, a.scheduler = router, schedule.New(schedule.Options{
		Queue: db, Sender: s.sender, Gap: s.channelGap, Log: s.log, Now: s.now, Work: jobs, Chores: chores,
	})
	games.DoNow = a.scheduler.Do
	return a, nil
}

func dealAtRandom(ctx context.Context, wish generate.Options) (grid.Grid, error) {
	return generate.Puzzle(ctx, rand.Uint64(), wish)
}

// runJobs does what falls due, until ctx ends or stop is called. stop waits for the jobs in hand.
func (a *app) runJobs(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { a.scheduler.Run(ctx) })
	running.Go(func() { a.games.WatchContests(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (a *app) Close() error { return a.store.Close() }
