package discord

import (
	"sync"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	// The most requests that one user, and one server, may have in hand.
	userShare   = 64
	serverShare = 768
)

// shares keeps a user or a server from having all the requests that are in hand.
type shares struct {
	mu      sync.Mutex
	users   map[chat.UserID]int
	servers map[chat.ServerID]int
}

func newShares() *shares {
	return &shares{users: map[chat.UserID]int{}, servers: map[chat.ServerID]int{}}
}

func (s *shares) take(req chat.Request) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.users[req.User.ID] >= userShare || s.servers[req.Server] >= serverShare {
		return false
	}
	tally(s.users, req.User.ID, +1)
	tally(s.servers, req.Server, +1)
	return true
}

func (s *shares) giveBack(req chat.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	tally(s.users, req.User.ID, -1)
	tally(s.servers, req.Server, -1)
}

func tally[ID ~string](counts map[ID]int, id ID, change int) {
	counts[id] += change
	if id == "" || counts[id] == 0 {
		delete(counts, id)
	}
}
