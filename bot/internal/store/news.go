package store

import (
	"sync"

	"example.com/sudokubot/bot/internal/chat"
)

// Topic names what open boards follow.
type Topic string

// GameTopic gets a note for each turn of a game.
func GameTopic(server chat.ServerID, id GameID) Topic {
	return Topic("game/" + string(server) + "/" + string(id))
}

// NightTopic gets a note for each change of a night.
func NightTopic(id NightID) Topic { return Topic("night/" + string(id.Server) + "/" + id.ID) }

// PlayerTopic gets a note when a player's links to the web board change.
func PlayerTopic(user chat.UserID) Topic { return Topic("player/" + string(user)) }

// Follower is called with each note of a topic, and must not wait for anything. An empty note
// says that what is stored may have changed.
type Follower func(note string)

// news carries notes to followers: at once within this process, and to others by a relay. A note
// can be lost with its process, so followers also look for themselves now and then.
type news struct {
	mu        sync.RWMutex
	followers map[Topic]map[*Follower]bool
	// relay is nil for a database that has only one process.
	relay *relay
}

// Follow calls hear for each note of a topic, from any process, until stop is called.
func (s *Store) Follow(topic Topic, hear Follower) (stop func()) {
	n := &s.news
	n.relay.listen()
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.followers == nil {
		n.followers = map[Topic]map[*Follower]bool{}
	}
	if n.followers[topic] == nil {
		n.followers[topic] = map[*Follower]bool{}
	}
	n.followers[topic][&hear] = true
	return func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.followers[topic], &hear)
		if len(n.followers[topic]) == 0 {
			delete(n.followers, topic)
		}
	}
}

// Publish tells the followers of a topic. Call it after the change is committed.
func (s *Store) Publish(topic Topic, note string) {
	s.news.deliver(topic, note)
	s.news.relay.send(topic, note)
}

func (n *news) deliver(topic Topic, note string) {
	n.mu.RLock()
	defer n.mu.RUnlock()
	for hear := range n.followers[topic] {
		(*hear)(note)
	}
}

// deliverToAll makes up for notes that may have been missed.
func (n *news) deliverToAll() {
	n.mu.RLock()
	defer n.mu.RUnlock()
	for _, followers := range n.followers {
		for hear := range followers {
			(*hear)("")
		}
	}
}
