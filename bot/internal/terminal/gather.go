package terminal

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
)

// Remove implements chat.Sender.
func (r *Room) Remove(_ context.Context, channel chat.ChannelID, id chat.MessageID) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := slices.IndexFunc(r.messages, func(m *message) bool { return m.ID == id })
	if i < 0 {
		return nil
	}
	whose := cmp.Or(r.messages[i].Author, "the bot")
	r.messages[i] = &message{} // It keeps its place, by which the next is numbered.
	return r.print(fmt.Sprintf("removes a message of %s in #%s", whose, channel), nil)
}

// AddToThread implements chat.Sender.
func (r *Room) AddToThread(_ context.Context, thread chat.ChannelID, user chat.UserID) error {
	return r.note("adds %s to #%s", user, thread)
}

// SaveEvent implements chat.Sender.
func (r *Room) SaveEvent(_ context.Context, e chat.Event) (chat.EventID, error) {
	id := cmp.Or(e.ID, chat.EventID("event"+e.Announcement))
	if e.Extended {
		return id, r.note("%s now ends at %s", id, e.End.UTC().Format("15:04 MST"))
	}
	if e.Running {
		return id, r.note("%s has begun", id)
	}
	return id, r.note("lists %s, %q, for %s", id, e.Name, e.Start.UTC().Format("Mon 2006-01-02 15:04 MST"))
}

// RemoveEvent implements chat.Sender.
func (r *Room) RemoveEvent(_ context.Context, _ chat.ServerID, id chat.EventID) error {
	return r.note("removes %s", id)
}

func (r *Room) note(format string, args ...any) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.print(fmt.Sprintf(format, args...), nil)
}
