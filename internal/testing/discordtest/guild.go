package discordtest

// User is a person, or another bot. Set its fields before it first acts.
type User struct {
	Author
	Locale string // en-US at first
	// RefusesDMs makes the bot's direct messages to this user fail.
	RefusesDMs bool

	srv *Server
	dm  *Channel
}

// AddUser makes a user, who is an ordinary member of every guild.
func (s *Server) AddUser(name string) *User {
	s.mu.Lock()
	defer s.mu.Unlock()
	u := &User{Author: newAuthor(s.newID(), name, false), Locale: "en-US", srv: s}
	s.users[u.ID] = u
	return u
}

// DM is the user's private channel with the bot.
func (u *User) DM() *Channel {
	u.srv.mu.Lock()
	defer u.srv.mu.Unlock()
	return u.openDM()
}

func (u *User) openDM() *Channel {
	if u.dm == nil {
		u.dm = u.srv.addChannel(&Channel{ID: u.srv.newID(), kind: channelDM, recipient: u})
	}
	return u.dm
}

// AddGroupDM makes a private channel among users, where only commands that they installed work.
func (s *Server) AddGroupDM() *Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addChannel(&Channel{ID: s.newID(), kind: channelGroupDM})
}

// Guild is a server.
type Guild struct {
	ID   ID
	Name string

	srv      *Server
	locale   string
	members  map[ID]Member
	channels []*Channel
	events   []Event
	roles    []Role
}

// Member is what a user is in one guild.
type Member struct {
	Nick        string
	Roles       []ID
	Permissions Permissions // on top of DefaultPermissions
	// NoExternalApps makes all answers ephemeral where the bot is not in the guild.
	NoExternalApps bool
}

// AddGuild makes a guild and adds the bot to it.
func (s *Server) AddGuild(name string) *Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &Guild{ID: s.newGuildID(), Name: name, srv: s, locale: "en-US", members: map[ID]Member{}}
	g.addBot()
	return g
}

// AddBot brings the bot back after RemoveBot.
func (g *Guild) AddBot() {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	g.addBot()
}

func (g *Guild) addBot() {
	g.srv.guilds[g.ID] = g
	g.srv.dispatch("GUILD_CREATE", g.ID, intentGuilds, always(g.wire()))
}

// RemoveBot takes the bot out of the guild. Only commands that users can
// install on their own accounts still work there.
func (g *Guild) RemoveBot() {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	delete(g.srv.guilds, g.ID)
	g.srv.dispatch("GUILD_DELETE", g.ID, intentGuilds, always(object{"id": g.ID}))
}

// SetLocale sets the guild's preferred locale.
func (g *Guild) SetLocale(locale string) {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	g.locale = locale
	g.announce("GUILD_UPDATE", g.wire())
}

// NewRole gives the ID of a new role.
func (g *Guild) NewRole() ID {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	return g.srv.newID()
}

// SetMember sets the user's nickname, roles and permissions in the guild.
func (g *Guild) SetMember(u *User, m Member) {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	g.members[u.ID] = m
}

// AddChannel makes a text channel in which the bot has DefaultPermissions.
func (g *Guild) AddChannel(name string) *Channel {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	return g.srv.addChannel(&Channel{ID: g.srv.newID(), Name: name, guild: g, granted: DefaultPermissions})
}

func (g *Guild) hasBot() bool { return g.srv.guilds[g.ID] != nil }

func (g *Guild) announce(event string, payload object) {
	if g.hasBot() {
		g.srv.dispatch(event, g.ID, intentGuilds, always(payload))
	}
}

func (g *Guild) wire() object {
	channels, threads := []object{}, []object{}
	for _, ch := range g.channels {
		if ch.parent == nil {
			channels = append(channels, ch.wire())
		} else {
			threads = append(threads, ch.wire())
		}
	}
	return object{
		"id": g.ID, "name": g.Name, "preferred_locale": g.locale, "unavailable": false,
		"joined_at": g.ID.Time(), "channels": channels, "threads": threads,
	}
}

// memberWire describes a member without the user, as messages do.
func (g *Guild) memberWire(user ID) object {
	m := g.members[user]
	wire := object{"roles": orEmpty(m.Roles), "joined_at": g.ID.Time(), "nick": nil}
	if m.Nick != "" {
		wire["nick"] = m.Nick
	}
	return wire
}

func (g *Guild) permissionsOf(user ID) Permissions {
	return g.members[user].Permissions | DefaultPermissions
}
