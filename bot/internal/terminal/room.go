// Package terminal carries the bot's commands in a terminal instead of Discord: for trying the
// bot out, and for tests that read as conversations.
package terminal

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// Room is a simulated chat service. The id of a person or a channel is its name.
type Room struct {
	// Handler answers what people type. It may be swapped between lines.
	Handler chat.Handler
	// Now tells the time of each request.
	Now func() time.Time
	// Forgiving offers a message that got no answer once more, as a mention, and says so.
	Forgiving bool
	// WithoutContent keeps messages back as Discord does from a bot without the Message Content Intent.
	WithoutContent bool
	// Locale is the language that people start with.
	Locale string
	// PowerfulRoles are those that grant permissions.
	PowerfulRoles []chat.RoleID
	// Save keeps a file that the bot sent, and returns what to show for it.
	Save func(chat.File) string

	out      io.Writer
	mu       sync.Mutex // scheduled posts arrive while people type
	people   map[string]*person
	messages []*message
	keys     map[string]chat.MessageID
	requests int
}

// NewRoom returns an empty room that prints what the bot says to out.
func NewRoom(out io.Writer) *Room {
	return &Room{
		Now: time.Now, Save: func(f chat.File) string { return f.Name },
		out: out, people: map[string]*person{}, keys: map[string]chat.MessageID{},
	}
}

const homeChannel chat.ChannelID = "general"

type person struct {
	chat.User
	locale  string
	server  chat.ServerID
	channel chat.ChannelID
	// form is open on their screen, and formHost carries the control that opened it.
	form     *chat.Form
	formHost *message
}

type message struct {
	chat.Message
	channel chat.ChannelID
	// onlyFor is who alone sees it, if it is private.
	onlyFor chat.UserID
	// answers is whom the bot wrote it for, if anyone.
	answers   chat.UserID
	byCommand bool
	rows      []chat.Row
	thread    chat.ChannelID
}

// person returns who goes by a name. The first to speak manages the server.
func (r *Room) person(name string) *person {
	if r.people[name] == nil {
		r.people[name] = &person{
			User:   chat.User{ID: chat.UserID(name), Name: name, ManagesServer: len(r.people) == 0},
			locale: r.Locale, server: "home", channel: homeChannel,
		}
	}
	return r.people[name]
}

func (r *Room) add(m *message) *message {
	m.ID = chat.MessageID(fmt.Sprint(len(r.messages) + 1))
	r.messages = append(r.messages, m)
	return m
}

func (r *Room) find(id chat.MessageID) (*message, error) {
	for _, m := range r.messages {
		if m.ID == id {
			return m, nil
		}
	}
	return nil, chat.ErrMessageGone
}

// Post implements chat.Sender.
func (r *Room) Post(_ context.Context, channel chat.ChannelID, key string, reply chat.Reply) (chat.MessageID, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if id, sent := r.keys[key]; sent && key != "" {
		return id, nil
	}
	m := r.add(&message{channel: channel})
	r.keys[key] = m.ID
	return m.ID, r.show(m, reply)
}

// Edit implements chat.Sender.
func (r *Room) Edit(_ context.Context, _ chat.ChannelID, id chat.MessageID, reply chat.Reply) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, err := r.find(id)
	if err != nil {
		return err
	}
	return r.show(m, reply)
}

// StartThread implements chat.Sender. The thread under message 7 is the channel "thread7".
func (r *Room) StartThread(_ context.Context, _ chat.ChannelID, under chat.MessageID, name string) (chat.ChannelID, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, err := r.find(under)
	if err != nil {
		return "", err
	}
	if m.thread == "" {
		m.thread = chat.ChannelID("thread" + under)
		_, err = fmt.Fprintf(r.out, "bot> (opens #%s, %q)\n", m.thread, name)
	}
	return m.thread, err
}

// DirectChannel implements chat.Sender.
func (r *Room) DirectChannel(_ context.Context, user chat.UserID) (chat.ChannelID, error) {
	return directChannel(user), nil
}

func directChannel(user chat.UserID) chat.ChannelID { return chat.ChannelID("dm-" + user) }
