package discord

import (
	"context"
	"sync"
	"time"
)

// noteTimeout bounds how long a note can hold up the reply that follows it.
const noteTimeout = 5 * time.Second

// meanwhile shows at most one note while a reply is worked out, and none after it.
type meanwhile struct {
	mu   sync.Mutex // held while a note, or a deferral, is on its way
	over bool
}

// by returns a chat.Request's Meanwhile. A note that is lost is not missed.
func (m *meanwhile) by(ctx context.Context, show func(context.Context, string)) func(string) {
	return func(text string) {
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.over {
			return
		}
		m.over = true
		ctx, cancel := context.WithTimeout(ctx, noteTimeout)
		defer cancel()
		show(ctx, text)
	}
}

func (m *meanwhile) end() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.over = true
}
