package play

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/solver/variant"
)

const (
	// rereadEvery bounds how long a contest stays unknown if the news of it is lost.
	rereadEvery = 30 * time.Second
	retryEvery  = time.Second
)

// contest is one that is live or booked in some server.
type contest struct {
	store.Contest
	solution  variant.Grid
	signature game.Signature
	key       game.PuzzleKey
}

// isOver never holds for a round, which gets back the time of an outage. There is news when it closes.
func (c *contest) isOver(now time.Time) bool { return c.IsDaily() && !now.Before(c.Ends) }

func isLive(c contest) bool { return !c.Booked }

// contests is what this process knows to be live in all servers. It follows the store's news, and
// keeps what it has while the database is down.
type contests struct {
	follow sync.Once
	// news is signalled when something has become stale.
	news chan struct{}

	mu sync.Mutex
	// stale are the servers to read again. The empty id stands for all.
	stale map[store.ContestServer]bool

	// reading is held while the database is asked, and guards byServer.
	reading  sync.Mutex
	byServer map[store.ContestServer][]contest
	// rereading is set while what was stale is not yet replaced.
	rereading atomic.Bool
	// distinct has one daily for each puzzle. It is nil until the database has answered once.
	distinct atomic.Pointer[[]contest]
}

const allServers store.ContestServer = ""

// WatchContests keeps up with what is live until ctx ends, so that fair play holds when the
// database goes down, even if nobody has asked this process anything.
func (s *Service) WatchContests(ctx context.Context) {
	reread := time.NewTicker(rereadEvery)
	defer reread.Stop()
	for {
		err := s.catchUp(ctx)
		if err == nil {
			err = s.noteUnchecked(ctx)
		}
		news, retry := s.live.news, (<-chan time.Time)(nil)
		if err != nil {
			news, retry = nil, time.After(retryEvery)
		}
		select {
		case <-news:
		case <-retry:
		case <-reread.C:
			s.live.markStale(allServers)
		case <-ctx.Done():
			return
		}
	}
}

// catchUp reads what has changed, and the servers in doubt. As a rule that is nothing, and then it waits for nobody.
func (s *Service) catchUp(ctx context.Context, inDoubt ...store.ContestServer) (err error) {
	c := &s.live
	c.follow.Do(func() {
		c.news, c.stale = make(chan struct{}, 1), map[store.ContestServer]bool{allServers: true}
		s.Store.Follow(store.ContestTopic, func(note string) { c.markStale(store.ContestServer(note)) })
	})
	for _, server := range inDoubt {
		c.markStale(server)
	}
	if c.isFresh() {
		return nil
	}
	c.reading.Lock()
	defer c.reading.Unlock()
	defer c.rereading.Store(false)
	c.rereading.Store(true)
	for _, server := range c.takeStale() {
		if err == nil {
			err = c.read(ctx, s.Store, server, s.Now())
		}
		if err != nil {
			c.markStale(server)
		}
	}
	if c.byServer != nil {
		c.distinct.Store(new(oneDailyForEachPuzzle(c.byServer)))
	}
	return err
}

// all returns what was last read, and reports whether anything ever was.
func (c *contests) all() (live []contest, known bool) {
	if distinct := c.distinct.Load(); distinct != nil {
		return *distinct, true
	}
	return nil, false
}

func (c *contests) isFresh() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.stale) == 0 && !c.rereading.Load() && c.distinct.Load() != nil
}

func (c *contests) markStale(server store.ContestServer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stale[server] = true
	select {
	case c.news <- struct{}{}:
	default:
	}
}

func (c *contests) takeStale() []store.ContestServer {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer clear(c.stale)
	if c.stale[allServers] {
		return []store.ContestServer{allServers}
	}
	return slices.Collect(maps.Keys(c.stale))
}

func (c *contests) read(ctx context.Context, db *store.Store, server store.ContestServer, now time.Time) error {
	// Booked rounds are read first, so that one which opens just now is not missed.
	booked, err := db.BookedRounds(ctx, server)
	if err != nil {
		return err
	}
	var found []store.Contest
	if server == allServers {
		found, err = db.Contests(ctx, now)
	} else {
		found, err = db.ContestsIn(ctx, server, now)
	}
	found = append(found, booked...)
	read := map[store.ContestServer][]contest{}
	for i := 0; i < len(found) && err == nil; i++ {
		var one contest
		one, err = c.recognise(ctx, found[i])
		read[one.Server] = append(read[one.Server], one)
	}
	switch {
	case err != nil:
		return err
	case server == allServers:
		c.byServer = read
	default:
		c.byServer[server] = read[server]
	}
	return nil
}

// recognise solves a contest's puzzle only the first time that it is read.
func (c *contests) recognise(ctx context.Context, found store.Contest) (contest, error) {
	for _, known := range c.byServer[found.Server] {
		if known.ContestID == found.ContestID && known.Puzzle.Givens == found.Puzzle.Givens {
			known.Contest = found
			return known, nil
		}
	}
	p := found.Puzzle
	solution, err := game.SolutionOf(ctx, p)
	return contest{found, solution, game.SignatureOf(p.Size, solution), game.PuzzleKeyOf(p, solution)}, err
}

// oneDailyForEachPuzzle keeps the daily that ends last, and all rounds. Those that end soonest come
// first, and booked ones last.
func oneDailyForEachPuzzle(byServer map[store.ContestServer][]contest) (distinct []contest) {
	var booked []contest
	dailies := map[game.PuzzleKey]contest{}
	for _, ofServer := range byServer {
		for _, c := range ofServer {
			switch {
			case c.Booked:
				booked = append(booked, c)
			case !c.IsDaily():
				distinct = append(distinct, c)
			case c.Ends.After(dailies[c.key].Ends):
				dailies[c.key] = c
			}
		}
	}
	distinct = slices.AppendSeq(distinct, maps.Values(dailies))
	slices.SortFunc(distinct, func(a, b contest) int { return a.Ends.Compare(b.Ends) })
	return append(distinct, booked...)
}
