package settings

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
)

// IsHost reports whether the requester may run nights, and the queue of dailies.
func (c *Cache) IsHost(ctx context.Context, req chat.Request) bool {
	if req.Server == "" || req.Visiting {
		return false
	}
	if req.User.ManagesServer || req.User.ManagesEvents {
		return true
	}
	// The @everyone role has the server's id, and is not listed among a member's roles.
	role := c.At(ctx, req).HostRole
	return req.User.HasRole(role) || string(role) == string(req.Server)
}
