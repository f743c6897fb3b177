package terminal

import (
	"context"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
)

// Role implements chat.Roles. Any name is a role, and who manages the server owns it.
func (r *Room) Role(_ context.Context, _ chat.ServerID, role chat.RoleID) (chat.RoleFacts, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	everyone := strings.TrimPrefix(string(role), "@") == "everyone" // On Discord, nobody can be given it.
	facts := chat.RoleFacts{Plain: !everyone && !slices.Contains(r.PowerfulRoles, role), BotMayGive: true}
	for _, p := range r.people {
		if p.ManagesServer {
			facts.Owner = p.ID
		}
	}
	return facts, nil
}

// SetRole implements chat.Roles.
func (r *Room) SetRole(_ context.Context, _ chat.ServerID, user chat.UserID, role chat.RoleID, held bool) error {
	if held {
		return r.note("gives %s the role %s", user, role)
	}
	return r.note("takes the role %s from %s", role, user)
}
