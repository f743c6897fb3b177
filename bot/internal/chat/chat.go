// Package chat is the language between the commands and whatever carries them, be it Discord or
// a terminal: requests in, replies out.
package chat

import (
	"context"
	"errors"
	"time"
)

// Handler answers requests. It is safe for concurrent use.
type Handler interface {
	// Commands lists what there is to offer.
	Commands() []Command
	// Plan says at once, without I/O, how a request will be answered. It reports false for one
	// that is not for the bot.
	Plan(Request) (Plan, bool)
}

// Plan is an answer that has not been worked out yet. Its delivery is known up front because a
// slow answer has to be announced, publicly or not, before it is ready.
type Plan struct {
	Delivery Delivery
	// Run works out the reply. A fault comes back as a reply that says so.
	Run func(context.Context) Reply
}

// Delivery says where a reply goes.
type Delivery uint8

// The ways to deliver a reply.
const (
	Public  Delivery = iota // a new message for everyone
	Private                 // a new message for the requester alone
	InPlace                 // replaces the message whose control was used
)

// Sender posts messages that answer no request.
type Sender interface {
	// Post sends a message. A repeat with the same key within a few minutes sends nothing, and
	// returns the first message.
	Post(ctx context.Context, channel ChannelID, key string, message Reply) (MessageID, error)
	// Edit replaces the whole of a message, its files included.
	Edit(ctx context.Context, channel ChannelID, id MessageID, message Reply) error
	// StartThread opens a public thread under a message, or returns the one that is there.
	StartThread(ctx context.Context, channel ChannelID, under MessageID, name string) (ChannelID, error)
	// DirectChannel returns the channel for direct messages to a user.
	DirectChannel(ctx context.Context, user UserID) (ChannelID, error)
	// Remove deletes a message, which may be gone already. Someone else's takes a permission.
	Remove(ctx context.Context, channel ChannelID, id MessageID) error
	// AddToThread puts a thread among those that a user sees.
	AddToThread(ctx context.Context, thread ChannelID, user UserID) error
	// SaveEvent changes an event, or makes one if it has no id and its announcement has no event.
	SaveEvent(ctx context.Context, event Event) (EventID, error)
	// RemoveEvent takes an event off its server's list.
	RemoveEvent(ctx context.Context, server ServerID, id EventID) error
}

// Event is an entry in a server's list of what is coming.
type Event struct {
	ID     EventID
	Server ServerID
	// Announcement is the message, in Channel, to which the event leads.
	Channel           ChannelID
	Announcement      MessageID
	Name, Description string
	Start, End        time.Time
	// Running marks the event as begun, and changes only its end. With Extended it has been marked before.
	Running, Extended bool
}

// Failures that trying again does not mend.
var (
	ErrChannelGone = errors.New("the channel no longer exists")
	ErrMessageGone = errors.New("the message no longer exists")
	ErrForbidden   = errors.New("the bot lacks a permission")
	ErrTooLarge    = errors.New("the file is too large")
)

// Lasting reports whether err is one of the failures that trying again does not mend.
func Lasting(err error) bool {
	return errors.Is(err, ErrChannelGone) || errors.Is(err, ErrMessageGone) || errors.Is(err, ErrForbidden) || errors.Is(err, ErrTooLarge)
}
