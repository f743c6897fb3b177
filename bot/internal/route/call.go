// Package route finds the feature that answers a request, and turns whatever goes wrong into a reply.
package route

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// Call is a request that is being answered.
type Call struct {
	chat.Request
	Say locale.Voice
	// Args are the arguments in the id of a control or form.
	Args Args
	// AnsweredPrivately is set if only the requester will see the answer.
	AnsweredPrivately bool
}

// Actor says who made the call, where and when.
func (c *Call) Actor() store.Actor {
	return store.Actor{
		Server: c.Server, User: c.User, Request: c.ID, At: c.At,
		Typed: c.Kind == chat.Posted, Alone: c.AnsweredPrivately,
	}
}

func (c *Call) caller() work.Caller {
	caller := work.Caller{User: string(c.User.ID), Server: string(c.Server)}
	if c.Meanwhile != nil {
		caller.Waiting = func() { c.Meanwhile(c.Say.Text(locale.Waiting)) }
	}
	return caller
}

// Refuse returns a refusal in the caller's language.
func (c *Call) Refuse(why locale.Phrase) error { return Refusal(c.Say.Text(why)) }

// Handler answers a call. An error means that the fault is ours, unless it is a refusal.
type Handler func(context.Context, *Call) (chat.Reply, error)

// Refusal is what to tell someone whose request cannot be met. It travels as an error so that
// any step of a command can end it, and reaches the requester alone.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// In returns the refusal, which is worded already.
func (r Refusal) In(locale.Voice) string { return string(r) }

// Refused is a Refusal, or one that the rules of a game have made without knowing the language.
type Refused interface {
	error
	In(locale.Voice) string
}
