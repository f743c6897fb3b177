package discord

import (
	"sync"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// directory keeps the few facts about servers that a posted message does not carry.
type directory struct {
	botID   string
	mu      sync.RWMutex
	servers map[chat.ServerID]server
}

type server struct {
	// met is set once the server has been listed or announced.
	met     bool
	locale  string
	botRole chat.RoleID
	parents map[chat.ChannelID]chat.ChannelID // of the active threads
}

// place is what is known of a channel. Whatever is not known is empty.
type place struct {
	locale  string
	botRole chat.RoleID
	parent  chat.ChannelID
}

func newDirectory(botID string) *directory {
	return &directory{botID: botID, servers: map[chat.ServerID]server{}}
}

func (d *directory) find(id chat.ServerID, channel chat.ChannelID) place {
	d.mu.RLock()
	defer d.mu.RUnlock()
	s := d.servers[id]
	return place{locale: s.locale, botRole: s.botRole, parent: s.parents[channel]}
}

func (d *directory) edit(id chat.ServerID, change func(*server)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.servers[id]
	change(&s)
	d.servers[id] = s
}

func (d *directory) putServer(g *guild) {
	d.edit(g.ID, func(s *server) {
		s.locale = g.Locale
		for _, role := range g.Roles {
			if role.Tags.BotID == d.botID {
				s.botRole = role.ID
			}
		}
		if g.Threads != nil {
			s.parents = nil
			s.note(g.Threads...)
		}
	})
}

func (d *directory) putRole(change *roleChange) {
	if change.Role.Tags.BotID == d.botID {
		d.edit(change.GuildID, func(s *server) { s.botRole = change.Role.ID })
	}
}

func (d *directory) removeServer(id chat.ServerID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.servers, id)
}

func (d *directory) putThreads(serverID string, threads ...*discordgo.Channel) {
	d.edit(chat.ServerID(serverID), func(s *server) { s.note(threads...) })
}

func (d *directory) removeThread(c *discordgo.Channel) {
	d.edit(chat.ServerID(c.GuildID), func(s *server) { delete(s.parents, chat.ChannelID(c.ID)) })
}

func (s *server) note(threads ...*discordgo.Channel) {
	if s.parents == nil {
		s.parents = map[chat.ChannelID]chat.ChannelID{}
	}
	for _, thread := range threads {
		id := chat.ChannelID(thread.ID)
		s.parents[id] = chat.ChannelID(thread.ParentID)
		if thread.ThreadMetadata != nil && thread.ThreadMetadata.Archived {
			delete(s.parents, id)
		}
	}
}
