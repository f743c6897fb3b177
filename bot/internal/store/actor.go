package store

import (
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// Actor is who does something in a game, where and when.
type Actor struct {
	Server chat.ServerID
	User   chat.User
	// Request stays the same when the same thing is sent twice.
	Request chat.RequestID
	At      time.Time
	// Typed is set for a posted message, which gets no private reply.
	Typed bool
	// Alone is set if nobody else sees the answer.
	Alone bool
}
