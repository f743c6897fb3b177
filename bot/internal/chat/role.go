package chat

import (
	"context"
	"slices"
)

// Roles looks at a server's roles, and gives them to members.
type Roles interface {
	// Role asks the chat service, and no cache. A role that is gone has the zero facts.
	Role(ctx context.Context, server ServerID, role RoleID) (RoleFacts, error)
	// SetRole gives a role or takes it away. It does nothing if the member or the role is gone.
	SetRole(ctx context.Context, server ServerID, user UserID, role RoleID, held bool) error
}

// RoleFacts are what decides who may hand out a role.
type RoleFacts struct {
	// Plain is set if the role grants no permission, in the server or in any channel, and can be handed out.
	Plain bool
	// BotMayGive is set if the bot may manage roles, and has one above it.
	BotMayGive bool
	// Above are the roles that rank higher, and Owner owns the server.
	Above []RoleID
	Owner UserID
}

// ManagedBy reports whether a member could hand out the role themselves.
func (f RoleFacts) ManagedBy(u User) bool {
	return u.ID == f.Owner || (u.ManagesRoles && slices.ContainsFunc(f.Above, u.HasRole))
}
