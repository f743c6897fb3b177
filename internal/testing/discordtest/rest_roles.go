package discordtest

import (
	"net/http"
	"slices"
)

const (
	guildPath      = "/guilds/{guild_id}"
	memberPath     = guildPath + "/members/{user_id}"
	memberRolePath = memberPath + "/roles/{role_id}"
)

var (
	unknownMember = deny(http.StatusNotFound, 10007, "Unknown Member")
	unknownRole   = deny(http.StatusNotFound, 10011, "Unknown Role")
)

// Role is a role of a guild. A higher Position ranks higher.
type Role struct {
	ID          ID          `json:"id"`
	Position    int         `json:"position"`
	Permissions Permissions `json:"permissions"`
	Managed     bool        `json:"managed"`
}

// SetRole adds a role, or changes the one with its ID.
func (g *Guild) SetRole(r Role) {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	g.roles = append(slices.DeleteFunc(g.roles, func(old Role) bool { return old.ID == r.ID }), r)
}

// SetBotRoles sets the roles that the bot holds.
func (g *Guild) SetBotRoles(roles ...ID) {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	g.members[g.srv.bot.ID] = Member{Roles: roles}
}

// RolesOf lists the roles that a user holds.
func (g *Guild) RolesOf(u *User) []ID {
	g.srv.mu.Lock()
	defer g.srv.mu.Unlock()
	return slices.Clone(g.members[u.ID].Roles)
}

// Allow gives a role permissions in this channel alone.
func (ch *Channel) Allow(role ID, p Permissions) {
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	ch.overwrites = append(ch.overwrites, object{"id": role, "type": 0, "allow": p, "deny": Permissions(0)})
}

func (g *Guild) allRoles() []Role {
	return append([]Role{{ID: g.ID, Permissions: DefaultPermissions}}, g.roles...)
}

// inGuild is the handler of a route below a guild that the bot is in.
func inGuild(handle func(*Guild, *call) (any, *denial)) func(*Server, *call) (any, *denial) {
	return func(s *Server, c *call) (any, *denial) {
		g := s.guilds[c.id("guild_id")]
		if g == nil {
			return nil, noSuchGuild
		}
		return handle(g, c)
	}
}

// get gives the guild an owner who is none of the users.
func (g *Guild) get(*call) (any, *denial) {
	return object{"id": g.ID, "name": g.Name, "owner_id": g.ID, "roles": g.allRoles()}, nil
}

func (g *Guild) listChannels(*call) (any, *denial) {
	channels := []object{}
	for _, ch := range g.channels {
		if ch.parent == nil {
			wire := ch.wire()
			wire["permission_overwrites"] = orEmpty(ch.overwrites)
			channels = append(channels, wire)
		}
	}
	return channels, nil
}

func (g *Guild) getMember(c *call) (any, *denial) {
	user := c.id("user_id")
	if user != g.srv.bot.ID && g.srv.users[user] == nil {
		return nil, unknownMember
	}
	return g.memberWire(user), nil
}

// botManages holds the bot to Discord's rule: it needs Manage Roles, and a role above the one that it hands out.
func (g *Guild) botManages(role Role) bool {
	var granted Permissions
	highest := 0
	for _, own := range g.allRoles() {
		if own.ID == g.ID || slices.Contains(g.members[g.srv.bot.ID].Roles, own.ID) {
			granted, highest = granted|own.Permissions, max(highest, own.Position)
		}
	}
	return granted.has(ManageRoles) && highest > role.Position && !role.Managed
}

// setMemberRole gives or takes.
func (g *Guild) setMemberRole(c *call) (any, *denial) {
	user, id := c.id("user_id"), c.id("role_id")
	switch i := slices.IndexFunc(g.roles, func(r Role) bool { return r.ID == id }); {
	case i < 0:
		return nil, unknownRole
	case g.srv.users[user] == nil:
		return nil, unknownMember
	case !g.botManages(g.roles[i]):
		return nil, missingPermissions
	}
	m := g.members[user]
	m.Roles = slices.DeleteFunc(slices.Clone(m.Roles), func(held ID) bool { return held == id })
	if c.Method == http.MethodPut {
		m.Roles = append(m.Roles, id)
	}
	g.members[user] = m
	return nil, nil
}
