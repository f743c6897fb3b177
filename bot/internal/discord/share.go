package discord

import (
	"sync"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	// The most requests that one user, and one server, may have in hand.
	userShare   = 64
	serverShare = 768
	// maxUploads bounds the bytes of the files in replies, which pile up in an outage.
	maxUploads = 16 << 20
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

// lighten returns the text form of a reply while too many files are waiting to be sent. Replies that have no such
// form get more room, and are then turned away.
func (d *dispatcher) lighten(req chat.Request, reply chat.Reply) (_ chat.Reply, sent func()) {
	var size int64
	for _, f := range reply.Files {
		size += int64(cap(f.Data))
	}
	switch {
	case d.uploads.TryAcquire(size):
		return reply, func() { d.uploads.Release(size) }
	case reply.Fallback != "":
		return reply.WithoutFiles(), func() {}
	case d.spareUploads.TryAcquire(size):
		return reply, func() { d.spareUploads.Release(size) }
	}
	return d.apology(req, Busy), func() {}
}
