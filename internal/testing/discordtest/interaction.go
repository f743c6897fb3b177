package discordtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"
)

const (
	kindCommand      = 2
	kindComponent    = 3
	kindAutocomplete = 4
	kindModalSubmit  = 5
)

// Callback is the type of a first response.
type Callback int

// The first responses that Discord knows.
const (
	CallbackMessage     Callback = 4
	CallbackDefer       Callback = 5
	CallbackDeferUpdate Callback = 6
	CallbackUpdate      Callback = 7
	CallbackChoices     Callback = 8
	CallbackModal       Callback = 9
	CallbackLaunch      Callback = 12
)

// Ack is the bot's first response.
type Ack struct {
	Type    Callback
	After   time.Duration // since the user acted
	Choices []Choice      // with CallbackChoices
	Modal   Modal         // with CallbackModal
}

// ErrNoAck tells that the time for a first response ran out.
var ErrNoAck = errors.New("the application did not respond in time")

// Interaction is one thing that a user asked of the bot.
type Interaction struct {
	ID    ID
	Token string

	srv     *Server
	kind    int
	user    *User
	channel *Channel
	created time.Time
	host    *Message // the message whose component was used
	files   []Attachment

	ack       Ack
	original  *Message
	answer    *Message
	sent      []*Message
	followUps int
	calls     bucket
	changed   signal
}

func (in *Interaction) age() time.Duration { return in.srv.cfg.Now().Sub(in.created) }

// Ack waits for the first response, but no longer than Discord would.
func (in *Interaction) Ack(ctx context.Context) (ack Ack, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, in.srv.cfg.AckWindow-in.age(), ErrNoAck)
	defer cancel()
	err = in.srv.await(ctx, &in.changed, "a first response", func() bool {
		ack = in.ack
		return ack.Type != 0
	})
	return ack, err
}

// Answer waits for the first thing that the user can read, a new message or an
// update, never a mere deferral. It gives that message as it is now.
func (in *Interaction) Answer(ctx context.Context) (answer Message, err error) {
	ack, err := in.Ack(ctx)
	if err != nil {
		return answer, err
	}
	if ack.Type == CallbackChoices || ack.Type == CallbackModal || ack.Type == CallbackLaunch {
		return answer, fmt.Errorf("the bot answered with callback %d, which is no message", ack.Type)
	}
	err = in.srv.await(ctx, &in.changed, "an answer", func() bool {
		if in.answer != nil {
			answer = *in.answer
		}
		return in.answer != nil
	})
	return answer, err
}

// FinalAnswer waits past a note that the answer will take a while, or will be private.
func (in *Interaction) FinalAnswer(ctx context.Context) (Message, error) {
	answer, err := in.Answer(ctx)
	for err == nil && (strings.HasPrefix(answer.Content, "⏳") || answer.Content == "…") {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
		if left := in.Messages(); len(left) > 0 {
			answer = left[len(left)-1]
		}
	}
	return answer, err
}

// Messages lists the messages that the bot made in response and has not deleted.
func (in *Interaction) Messages() []Message {
	in.srv.mu.Lock()
	defer in.srv.mu.Unlock()
	var list []Message
	for _, m := range in.sent {
		if in.exists(m) {
			list = append(list, *m)
		}
	}
	return list
}

// Forget drops the interaction with its messages and files, without telling
// the bot, so that a long run does not pile them up.
func (in *Interaction) Forget() {
	in.srv.mu.Lock()
	defer in.srv.mu.Unlock()
	delete(in.srv.interactions, in.Token)
	in.srv.dropFiles(in.files)
	for _, m := range in.sent {
		in.channel.forget(m)
	}
}

// interact starts an interaction. prepare runs under the lock and gives its data.
func (a Actor) interact(kind int, prepare func(*Interaction) (object, error)) (*Interaction, error) {
	s := a.user.srv
	s.mu.Lock()
	defer s.mu.Unlock()
	if a.channel.deleted() || a.channel.archived {
		return nil, errors.New("the channel is deleted or archived")
	}
	in := &Interaction{
		ID: s.newID(), Token: "interaction." + rand.Text(),
		srv: s, kind: kind, user: a.user, channel: a.channel, created: s.cfg.Now(),
	}
	data, err := prepare(in)
	if err == nil && !s.deliver(in, in.wire(data)) {
		err = ErrOffline
	}
	if err != nil {
		s.dropFiles(in.files)
		return nil, err
	}
	s.interactions[in.Token] = in
	return in, nil
}

func (in *Interaction) wire(data object) object {
	ch := in.channel
	wire := object{
		"id": in.ID, "application_id": in.srv.bot.ID, "token": in.Token, "version": 1, "type": in.kind,
		"data": data, "channel_id": ch.ID, "channel": ch.wire(), "locale": in.user.Locale,
		"app_permissions": ch.permissions(), "attachment_size_limit": maxFileBytes,
		"entitlements": []object{}, "context": ch.context(),
	}
	owners := object{"0": ch.guildID()}
	if !ch.hasBot() {
		owners = object{"1": in.user.ID}
	}
	wire["authorizing_integration_owners"] = owners
	if in.host != nil {
		wire["message"] = ch.render(in.host, true)
	}
	g := ch.guild
	if g == nil {
		wire["user"] = in.user.Author
		return wire
	}
	member := g.memberWire(in.user.ID)
	member["user"], member["permissions"] = in.user.Author, g.permissionsOf(in.user.ID)
	wire["member"], wire["guild_id"], wire["guild_locale"] = member, g.ID, g.locale
	wire["guild"] = object{"id": g.ID, "locale": g.locale}
	return wire
}

// context is Discord's number for the kind of place.
func (ch *Channel) context() int {
	switch {
	case ch.guild != nil:
		return contextGuild
	case ch.recipient != nil:
		return contextBotDM
	}
	return contextOtherDM
}

// forcedEphemeral reports whether the user may not show an app's answers to others here.
func (in *Interaction) forcedEphemeral() bool {
	g := in.channel.guild
	return g != nil && !g.hasBot() && g.members[in.user.ID].NoExternalApps
}
