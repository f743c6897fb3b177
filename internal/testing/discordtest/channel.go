package discordtest

import (
	"context"
	"maps"
	"slices"
)

const (
	channelDM            = 1
	channelGroupDM       = 3
	channelPublicThread  = 11
	channelPrivateThread = 12
)

// Channel is a text channel, a thread or a DM.
type Channel struct {
	ID   ID
	Name string

	srv              *Server
	kind             int
	guild            *Guild   // nil in a DM
	recipient        *User    // only in a DM
	parent           *Channel // only in a thread
	granted          Permissions
	archived, locked bool
	messages         map[ID]*Message
	nonces           map[string]ID
	members          []ID // of a thread
	overwrites       []object
	writes           bucket
	changed          signal
}

func (s *Server) addChannel(ch *Channel) *Channel {
	ch.srv, ch.messages, ch.nonces = s, map[ID]*Message{}, map[string]ID{}
	s.channels[ch.ID] = ch
	if ch.guild != nil {
		ch.guild.channels = append(ch.guild.channels, ch)
	}
	ch.announce("CREATE")
	s.changed.notify()
	return ch
}

func (ch *Channel) announce(change string) {
	switch {
	case ch.parent != nil:
		ch.guild.announce("THREAD_"+change, ch.wire())
	case ch.guild != nil:
		ch.guild.announce("CHANNEL_"+change, ch.wire())
	}
}

// AddThread makes a public thread in a guild's channel.
func (ch *Channel) AddThread(name string) *Channel {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	return ch.addThread(ch.srv.newID(), name, channelPublicThread)
}

func (ch *Channel) addThread(id ID, name string, kind int) *Channel {
	return ch.srv.addChannel(&Channel{ID: id, Name: name, kind: kind, guild: ch.guild, parent: ch})
}

// Threads lists the channel's threads, oldest first.
func (ch *Channel) Threads() []*Channel {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	return ch.threads()
}

func (ch *Channel) threads() []*Channel {
	if ch.guild == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(ch.guild.channels), func(t *Channel) bool { return t.parent != ch })
}

// Archive archives a thread. A new message reopens it.
func (ch *Channel) Archive() { ch.update(func() { ch.archived = true }) }

// Lock archives a thread for good.
func (ch *Channel) Lock() { ch.update(func() { ch.archived, ch.locked = true, true }) }

// SetBotPermissions sets what the bot may do in a guild's channel and its threads.
func (ch *Channel) SetBotPermissions(p Permissions) { ch.update(func() { ch.granted = p }) }

func (ch *Channel) update(change func()) {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	change()
	ch.announce("UPDATE")
}

// Delete deletes the channel and its threads.
func (ch *Channel) Delete() {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	for _, gone := range append(ch.threads(), ch) {
		delete(ch.srv.channels, gone.ID)
		if g := ch.guild; g != nil {
			g.channels = slices.DeleteFunc(g.channels, func(c *Channel) bool { return c == gone })
		}
	}
	ch.announce("DELETE")
}

// DeleteMessage deletes a message, as a moderator would.
func (ch *Channel) DeleteMessage(id ID) {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	if m := ch.messages[id]; m != nil {
		ch.remove(m)
	}
}

// Messages lists the channel as it is now, oldest first, ephemeral messages included.
func (ch *Channel) Messages() []Message {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	return ch.list()
}

func (ch *Channel) list() []Message {
	list := make([]Message, 0, len(ch.messages))
	for _, id := range slices.Sorted(maps.Keys(ch.messages)) {
		list = append(list, *ch.messages[id])
	}
	return list
}

// WaitMessage waits for a message that matches, be it old, new or edited, and
// gives the oldest. match must not call the server.
func (ch *Channel) WaitMessage(ctx context.Context, match func(Message) bool) (found Message, err error) {
	err = ch.srv.await(ctx, &ch.changed, "a message", func() bool {
		list := ch.list()
		i := slices.IndexFunc(list, match)
		if i >= 0 {
			found = list[i]
		}
		return i >= 0
	})
	return found, err
}

// WaitReply waits for the bot's first message after m.
func (ch *Channel) WaitReply(ctx context.Context, m Message) (Message, error) {
	return ch.WaitMessage(ctx, func(r Message) bool { return r.ID > m.ID && r.Author.ID == ch.srv.bot.ID })
}

func (ch *Channel) deleted() bool { return ch.srv.channels[ch.ID] == nil }

func (ch *Channel) hasBot() bool { return ch.recipient != nil || ch.guild != nil && ch.guild.hasBot() }

func (ch *Channel) guildID() ID {
	if ch.guild == nil {
		return 0
	}
	return ch.guild.ID
}

func (ch *Channel) visible() bool { return ch.hasBot() && ch.permissions().has(ViewChannel) }

func (ch *Channel) sendPermission() Permissions {
	if ch.parent != nil {
		return SendMessagesInThreads
	}
	return SendMessages
}

// permissions is what the bot may do here once the implicit denials are applied.
func (ch *Channel) permissions() Permissions {
	if ch.guild == nil {
		return DefaultPermissions
	}
	p := ch.granted
	if ch.parent != nil {
		p = ch.parent.granted
	}
	switch {
	case !p.has(ViewChannel):
		return 0
	case !p.has(ch.sendPermission()):
		return p &^ (AttachFiles | EmbedLinks)
	}
	return p
}

func (ch *Channel) wire() object {
	wire := object{"id": ch.ID, "type": ch.kind, "flags": 0}
	if ch.recipient != nil {
		wire["recipients"] = []Author{ch.recipient.Author}
	}
	if ch.guild == nil {
		return wire
	}
	wire["guild_id"], wire["name"] = ch.guild.ID, ch.Name
	if ch.parent != nil {
		wire["parent_id"] = ch.parent.ID
		wire["thread_metadata"] = object{"archived": ch.archived, "locked": ch.locked}
	}
	return wire
}
