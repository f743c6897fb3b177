package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"time"
)

const (
	eventsPath = "/guilds/{guild_id}/scheduled-events"
	eventPath  = eventsPath + "/{guild_scheduled_event_id}"
)

// The states of an event that the bot uses.
const (
	EventScheduled = 1
	EventActive    = 2
)

var (
	noSuchGuild  = deny(http.StatusNotFound, 10004, "Unknown Guild")
	unknownEvent = deny(http.StatusNotFound, 10070, "Unknown Guild Scheduled Event")
)

// Event is a guild's scheduled event, of the kind that has no channel.
type Event struct {
	ID          ID        `json:"id"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Start       time.Time `json:"scheduled_start_time"`
	End         time.Time `json:"scheduled_end_time"`
	Status      int       `json:"status"`
	Place       struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

// Events lists the guild's scheduled events, oldest first.
func (g *Guild) Events() []Event {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	return slices.Clone(g.events)
}

// Members lists those who were added to a thread.
func (ch *Channel) Members() []ID {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	return slices.Clone(ch.members)
}

func (s *Server) addThreadMember(c *call) (any, *denial) {
	ch, d := s.writableChannelOf(c)
	switch user := c.id("user_id"); {
	case d != nil:
		return nil, d
	case ch.parent == nil:
		return nil, wrongChannelType
	case ch.archived:
		return nil, threadArchived
	case s.users[user] == nil:
		return nil, unknownUser
	case !slices.Contains(ch.members, user):
		ch.members = append(ch.members, user)
	}
	return nil, nil
}

// eventGuildOf takes a permission in any channel for one in the guild.
func (s *Server) eventGuildOf(c *call) (*Guild, *denial) {
	g := s.guilds[c.id("guild_id")]
	if g == nil {
		return nil, noSuchGuild
	}
	if c.Method != http.MethodGet && !slices.ContainsFunc(g.channels, func(ch *Channel) bool { return ch.granted.has(CreateEvents) }) {
		return nil, missingPermissions
	}
	return g, nil
}

func (s *Server) listEvents(c *call) (any, *denial) {
	g, d := s.eventGuildOf(c)
	if d != nil {
		return nil, d
	}
	return orEmpty(slices.Clone(g.events)), nil
}

// revise returns the event as a request's body changes it.
func (s *Server) revise(old Event, c *call) (Event, *denial) {
	e := old
	d := decode(c.body, &e)
	switch {
	case d != nil:
	case !e.Start.Equal(old.Start) && (old.Status != EventScheduled || !e.Start.After(s.cfg.Now())):
		d = invalid("scheduled_start_time", "must be in the future, and the event must not have begun")
	case !e.End.After(e.Start):
		d = invalid("scheduled_end_time", "must be after the start")
	}
	return e, cmp.Or(d, checkLength("name", e.Name, 1, 100), checkLength("description", e.Description, 0, 1000),
		checkLength("entity_metadata.location", e.Place.Location, 1, 100))
}

func (s *Server) createEvent(c *call) (any, *denial) {
	g, denied := s.eventGuildOf(c)
	e, malformed := s.revise(Event{ID: s.newID(), Status: EventScheduled}, c)
	if d := cmp.Or(denied, malformed); d != nil {
		return nil, d
	}
	g.events = append(g.events, e)
	return e, nil
}

// changeEvent edits or deletes.
func (s *Server) changeEvent(c *call) (any, *denial) {
	g, d := s.eventGuildOf(c)
	if d != nil {
		return nil, d
	}
	i := slices.IndexFunc(g.events, func(e Event) bool { return e.ID == c.id("guild_scheduled_event_id") })
	if i < 0 {
		return nil, unknownEvent
	}
	if c.Method == http.MethodDelete {
		g.events = slices.Delete(g.events, i, i+1)
		return nil, nil
	}
	e, d := s.revise(g.events[i], c)
	if d == nil {
		g.events[i] = e
	}
	return e, d
}
