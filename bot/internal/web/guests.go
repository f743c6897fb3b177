package web

import (
	"slices"
	"sync"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	// mostConnections bounds all that a process has open, and mostSockets the pages among them. The
	// rest is left for loading the page.
	mostConnections = 6000
	mostSockets     = 5000
	// mostStrangers is how many sockets may be waiting to show a link. A new one takes the place of
	// the oldest, so that idle sockets cannot keep players out.
	mostStrangers = 500
	// mostBoardsEach is how many boards one player may have open, likewise.
	mostBoardsEach = 8
)

// stranger stands for all who have not shown a link yet.
const stranger chat.UserID = ""

// guests are the open sockets of a process.
type guests struct {
	mu     sync.Mutex
	count  int
	byUser map[chat.UserID][]*session
	closed bool
	all    sync.WaitGroup
}

// admit reports whether there is room for one more. If so, leave must follow.
func (g *guests) admit() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closed || g.count >= mostSockets {
		return false
	}
	g.count++
	g.all.Add(1)
	return true
}

// seat records a session as a user's, and closes the user's oldest one if they have too many.
func (g *guests) seat(s *session, user chat.UserID) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unseat(s)
	most := mostBoardsEach
	if user == stranger {
		most = mostStrangers
	}
	if others := g.byUser[user]; len(others) >= most {
		oldest := others[0]
		g.unseat(oldest)
		oldest.end(errCrowdedOut)
	}
	if g.byUser == nil {
		g.byUser = map[chat.UserID][]*session{}
	}
	s.user, g.byUser[user] = user, append(g.byUser[user], s)
}

func (g *guests) unseat(s *session) {
	if rest := slices.DeleteFunc(g.byUser[s.user], func(other *session) bool { return other == s }); len(rest) > 0 {
		g.byUser[s.user] = rest
	} else {
		delete(g.byUser, s.user)
	}
}

func (g *guests) leave(s *session) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unseat(s)
	g.count--
	g.all.Done()
}

func (g *guests) seated() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.count - len(g.byUser[stranger])
}

func (g *guests) waitForAll() {
	g.mu.Lock()
	g.closed = true
	g.mu.Unlock()
	g.all.Wait()
}
